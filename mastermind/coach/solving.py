"""Finds the codes that fit some guesses and their feedback, and suggests the next guess.

This helps someone who plays on a physical board, where the program does not know the secret.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from mastermind.coach.advice import advise
from mastermind.coach.codes import FEEDBACKS, Rows, members, space_of
from mastermind.coach.conflict import smallest_conflict
from mastermind.coach.search import finish
from mastermind.game.rules import HOLES, Code, Feedback, Level, as_level, legal_code
from mastermind.text import excerpt, listing, say

_MOST_ROWS = 10_000


class Solution(NamedTuple):
    """The codes that fit every row, in order, and the coach's next guess."""

    codes: tuple[Code, ...]
    best: Code

    @property
    def left(self) -> int:
        return len(self.codes)


def solve(level: Level | str, rows: Iterable[tuple[Sequence[int], Sequence[int]]]) -> Solution:
    """Returns the codes that fit all the rows, and the coach's next guess.

    A row is a guess with its numbers of dark and light feedback pegs. If no code fits, it raises a
    `ValueError` that names the rows which disagree.
    """
    level = as_level(level)
    known = checked_rows(level, rows)
    space = space_of(level)
    codes = tuple(space.codes[rank] for rank in members(space.possible(known)))
    return Solution(codes, finish(advise(level, known)).guess)


def require_few(row_count: int) -> None:
    if row_count > _MOST_ROWS:
        raise ValueError(say("solve.too_many", limit=_MOST_ROWS))


def checked_rows(level: Level, rows: Iterable[tuple[Sequence[int], Sequence[int]]]) -> Rows:
    """Validates rows that come from outside the program, and returns them as tuples.

    If a row is malformed, or no code fits them all, it raises a `ValueError` that names the rows
    and the cause.
    """
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise ValueError(say("solve.not_rows", value=excerpt(rows)))
    given = list(islice(rows, _MOST_ROWS + 1))
    require_few(len(given))
    known = tuple(_checked_row(level, number, row) for number, row in enumerate(given, 1))
    if numbers := smallest_conflict(level, known):
        raise ValueError(say("solve.impossible", count=len(numbers), rows=listing(numbers)))
    return known


def _checked_row(level: Level, number: int, row: object) -> tuple[Code, Feedback]:
    try:
        guess, counts = _pair(row, "solve.not_a_row")
        code, feedback = legal_code(level, guess), _pair(counts, "solve.not_feedback")
        for count in feedback:
            if count not in range(HOLES + 1):
                raise ValueError(say("solve.not_a_count", value=excerpt(count), holes=HOLES))
    except ValueError as error:
        # Add the row's number to the same error instead of raising a new one, because callers catch
        # its subclasses `MalformedCodeError` and `IllegalMoveError`.
        error.args = (say("solve.bad_row", turn=number, cause=error),)
        raise
    if feedback not in FEEDBACKS:
        raise ValueError(say("solve.impossible", count=1, rows=number))
    return code, Feedback(*map(int, feedback))


def _pair(value: object, complaint: str) -> tuple[Any, Any]:
    # Sets and mappings are refused: a set has no order, and a mapping would give only its keys.
    if isinstance(value, Iterable) and not isinstance(value, str | set | frozenset | Mapping):
        match tuple(value):
            case first, second:
                return first, second
    raise ValueError(say(complaint, value=excerpt(value)))
