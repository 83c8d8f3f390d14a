"""Runs the coach's work in slices: a round's review, a verdict in practice, or a riddle's steps."""

from collections.abc import Generator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.steps import Walk, walk
from mastermind.coach.review import Turn, coachs_round, review_turn
from mastermind.coach.search import Work
from mastermind.game.round import Round
from mastermind.game.rules import Level
from mastermind.page.tasks.runs import Slices
from mastermind.records.record import Record

T = TypeVar("T")

_WORK_PER_SLICE = 15_000
_REMEMBERED_ROUNDS = 40


class Reviewed(NamedTuple):
    """A round's review. `coachs` is the round that the coach would play against the same secret."""

    turns: list[Turn]
    coachs: Round


class Verdict(NamedTuple):
    """What the coach thinks of a guess in practice.

    `now` is the review of the newest guess. `before` is the review of the guess that the player
    made at that turn in the original round. It is None for any turn but the one being practiced.
    """

    now: Turn
    before: Turn | None


def review(round: Round, given: int) -> Slices[Reviewed]:
    """Yields the review of the round. The first `given` guesses were filled in, and are skipped."""
    turns: list[Turn] = []
    for number in range(given + 1, len(round.guesses) + 1):
        turns.append((yield from reviewed(round, number)))
        yield number / (len(round.guesses) + 1)
    yield Reviewed(turns, (yield from sliced(coachs_round(round))))


def steps(level: Level, rows: Rows) -> Slices[Walk]:
    yield (yield from sliced(walk(level, rows)))


def verdict(record: Record) -> Slices[Verdict]:
    yield (yield from _judged(record))


def verdicts(*records: Record) -> Slices[list[Verdict]]:
    judged = []
    for record in records:
        judged.append((yield from _judged(record)))
    yield judged


def _judged(record: Record) -> Generator[None, object, Verdict]:
    round, before = record.round, None
    if record.original and record.turn == record.given + 1:
        original = replace(round, guesses=(*round.guesses[:-1], record.original), gave_up=False)
        before = yield from reviewed(original, record.turn)
    return Verdict((yield from reviewed(round, record.turn)), before)


def reviewed(round: Round, number: int) -> Generator[None, object, Turn]:
    turns = _turns_reviewed_so_far(round)
    if number not in turns:
        turns[number] = yield from sliced(review_turn(round, number))
        yield
    return turns[number]


def sliced(work: Work[T]) -> Generator[None, object, T]:
    """Runs one of the coach's searches, pausing after each slice, and returns its result."""
    try:
        while True:
            spent = 0
            while spent < _WORK_PER_SLICE:
                spent += next(work)
            yield
    except StopIteration as end:
        result: T = end.value
        return result


@lru_cache(_REMEMBERED_ROUNDS)
def _turns_reviewed_so_far(round: Round) -> dict[int, Turn]:
    return {}
