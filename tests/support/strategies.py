"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

levels = st.sampled_from(["easy", "medium", "hard"])
kinds = st.sampled_from(["plain", "daily"])
colors, holes = st.integers(1, 8), st.integers(0, 3)


def event(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields})


# A method of `Draft`, with its arguments.
edits = st.one_of(
    st.tuples(st.just("place"), colors),
    st.tuples(st.just("select"), st.integers(-1, 4)),
    st.tuples(st.just("swap"), holes, holes),
    st.sampled_from([("backspace",), ("delete",)]),
)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)
