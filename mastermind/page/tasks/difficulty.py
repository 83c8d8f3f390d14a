"""Measures the difficulty that is shown for a riddle, by working out the riddle's solution."""

import datetime
from functools import lru_cache

from mastermind.coach.codes import Rows
from mastermind.coach.collection import DAYS_LEVEL, days_riddle
from mastermind.coach.difficulty import difficulty_of
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import finish
from mastermind.game.rules import Level
from mastermind.page.tasks.runs import Slices
from mastermind.records.record import Record

_REMEMBERED_RIDDLES = 2000


@lru_cache(_REMEMBERED_RIDDLES)
def measured(level: Level, rows: Rows) -> int:
    return difficulty_of(finish(prove(Position(level, rows))))


def of_record(riddle: Record) -> int:
    """Returns the riddle's difficulty, and measures it only if the record does not have it.

    The record has it if the game picked the riddle for its difficulty, from the ladder.
    """
    return riddle.difficulty or measured(riddle.round.level, riddle.round.rows[: riddle.given])


def of_the_day(day: datetime.date) -> Slices[int]:
    yield measured(DAYS_LEVEL, days_riddle(day).rows)


def of_each(*riddles: Record) -> Slices[list[int]]:
    difficulties = []
    for riddle in riddles:
        difficulties.append(of_record(riddle))
        if not riddle.difficulty:
            yield None
    yield difficulties
