"""Finds the rows that disagree, when no code fits them all."""

from functools import lru_cache

from mastermind.coach.codes import CodeSet, Rows, narrowing_rows, space_of
from mastermind.game.rules import Level

# If there are more rows than this, the search skips each row that rules out no code beyond what the
# rows above it rule out.
_MOST_ROWS_SEARCHED = 20


@lru_cache(8)
def smallest_conflict(level: Level, rows: Rows) -> tuple[int, ...]:
    """Returns the numbers of the fewest rows that contradict each other, so that no code fits.

    The result is empty if some code fits all the rows.
    """
    space = space_of(level)
    if space.possible(rows):
        return ()
    is_long = len(rows) > _MOST_ROWS_SEARCHED
    numbered = narrowing_rows(space, rows) if is_long else dict(enumerate(rows, 1))
    fitting = {number: space.possible((row,)) for number, row in numbered.items()}
    found = (_ruling_out(space.all, fitting, most) for most in range(1, len(fitting) + 1))
    return tuple(sorted(next(numbers for numbers in found if numbers is not None)))


def _ruling_out(codes: CodeSet, fitting: dict[int, CodeSet], most: int) -> list[int] | None:
    """Returns the numbers of up to `most` rows that together rule out all these codes, or None.

    `fitting` maps each row's number to the codes that fit that row. Any answer must include a row
    that rules out the first of the codes, so only such rows are tried as the next choice.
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
