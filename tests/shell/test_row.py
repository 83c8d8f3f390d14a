"""`state/row.js` edits a row just as `Draft` does."""

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.game.draft import Draft
from tests.support.shell import ShellTab
from tests.support.strategies import colors, event, holes

edits = st.one_of(
    event("place", color=colors),
    event("place", color=colors, hole=holes),
    event("select", hole=st.integers(-1, 4)),
    event("swap", source=holes, target=holes),
    event("delete"),
    event("backspace"),
)


def edited(draft, type, **fields):
    if type == "place" and "hole" in fields:
        return draft.select(fields["hole"]).place(fields["color"])
    return getattr(draft, type)(**fields)


@settings(max_examples=60)
@given(st.lists(edits, min_size=8, max_size=25))
def test_the_page_and_the_engine_edit_a_row_alike(moves):
    tab, draft = ShellTab(loading=True).press("level-hard"), Draft()
    for move in moves:
        row, draft = tab.act(**move).row, edited(draft, **move)
        assert (tuple(row["pegs"]), row["selected"]) == (draft.pegs, draft.selected)
    row = tab.loaded().row
    assert (tuple(row["pegs"]), row["selected"]) == (draft.pegs, draft.selected)
