"""`loop/row.js` edits a row just as `Draft` does."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.game.draft import Draft
from tests.support.shell import ShellTab

colors, holes = st.integers(1, 8), st.integers(0, 3)
edits = st.one_of(
    st.tuples(st.just("place"), colors),
    st.tuples(st.just("place"), colors, holes),
    st.tuples(st.just("select"), st.integers(-1, 4)),
    st.tuples(st.just("swap"), holes, holes),
    st.sampled_from([("remove",), ("backspace",)]),
)


def edited(draft, name, *values):
    if name == "place" and len(values) == 2:
        return draft.select(values[1]).place(values[0])
    return getattr(draft, "delete" if name == "remove" else name)(*values)


@settings(max_examples=60)
@given(st.lists(edits, min_size=8, max_size=25))
def test_the_page_and_the_engine_edit_a_row_alike(moves):
    tab, draft = ShellTab(loading=True).press("level-hard"), Draft()
    for move in moves:
        row, draft = tab.edit(*move).row, edited(draft, *move)
        assert (tuple(row["pegs"]), row["selected"]) == (draft.pegs, draft.selected)
    row = tab.loaded().row
    assert (tuple(row["pegs"]), row["selected"]) == (draft.pegs, draft.selected)
