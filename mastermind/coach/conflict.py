"""Finds the rows that disagree, when no code fits them all."""

from functools import lru_cache

from mastermind.coach.codes import CodeSet, Rows, narrowing_rows, space_of
from mastermind.game.rules import Level

# Among more rows than this, the search looks only at those that narrow the codes down.
_MOST_ROWS_SEARCHED = 20


@lru_cache(8)
def smallest_conflict(level: Level, rows: Rows) -> tuple[int, ...]:
    """The numbers of as few rows as possible that no code fits together. Empty if a code fits."""
    space = space_of(level)
    if space.possible(rows):
        return ()
    is_long = len(rows) > _MOST_ROWS_SEARCHED
    numbered = narrowing_rows(space, rows) if is_long else dict(enumerate(rows, 1))
    fitting = {number: space.possible((row,)) for number, row in numbered.items()}
    found = (_ruling_out(space.all, fitting, most) for most in range(1, len(fitting) + 1))
    return tuple(sorted(next(numbers for numbers in found if numbers is not None)))


def _ruling_out(codes: CodeSet, fitting: dict[int, CodeSet], most: int) -> list[int] | None:
    """At most so many rows that together rule out all these codes, if there are such rows.

    `fitting` has the codes that fit each row. One of the chosen rows must rule out the first of
    the codes, so only those rows are tried.
    """
    if not codes:
        return []
    if not most:
        return None
    first, untried = codes & -codes, dict(fitting)
    for number, fits in fitting.items():
        if not fits & first:
            del untried[number]
            if (others := _ruling_out(codes & fits, untried, most - 1)) is not None:
                return [number, *others]
    return None
