"""Help for someone at a wooden board, who has guesses and feedback but no secret."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind.coach.advice import advise
from mastermind.coach.codes import FEEDBACKS, Rows, members, space_of
from mastermind.coach.search import finish
from mastermind.game.rules import Code, Feedback, Level, as_level, legal_code
from mastermind.text import listing, say


class Solution(NamedTuple):
    """The codes that fit every row, in order, and the coach's next guess."""

    codes: tuple[Code, ...]
    best: Code

    @property
    def left(self) -> int:
        return len(self.codes)


def solve(level: Level | str, rows: Iterable[tuple[Sequence[int], Sequence[int]]]) -> Solution:
    """A row is a guess with its dark and light counts. A `ValueError` names rows that disagree."""
    level = as_level(level)
    known = tuple((legal_code(level, guess), Feedback(*feedback)) for guess, feedback in rows)
    for number, (_, feedback) in enumerate(known, 1):
        if feedback not in FEEDBACKS:
            raise ValueError(say("solve.impossible", count=1, rows=number))
    space = space_of(level)
    codes = space.possible(known)
    if not codes:
        numbers = _disagreeing(level, known)
        raise ValueError(say("solve.impossible", count=len(numbers), rows=listing(numbers)))
    best = finish(advise(level, known)).guess
    return Solution(tuple(space.codes[rank] for rank in members(codes)), best)


def _disagreeing(level: Level, rows: Rows) -> list[int]:
    """The numbers of rows that no code fits together, with none to spare."""
    kept = dict(enumerate(rows, 1))
    for number in reversed(list(kept)):
        others = {other: row for other, row in kept.items() if other != number}
        if not space_of(level).possible(tuple(others.values())):
            kept = others
    return list(kept)
