"""The riddles of a sheet, each with its steps."""

import datetime

from mastermind.coach.collection import Riddle, distinct_entries
from mastermind.coach.reasoning.steps import Walk, walk
from mastermind.coach.riddles import of_difficulty
from mastermind.game.rules import Level
from mastermind.page.tasks.review import sliced
from mastermind.page.tasks.runs import Slices

_TO_A_SHEET = 6
# Each day begins this many sheets further on, past those that a teacher is likely to have seen.
_SHEETS_TO_A_DAY = 2


def worked_riddles(
    level: Level, difficulty: int, day: datetime.date, number: int
) -> Slices[list[tuple[Riddle, Walk]]]:
    """Each sheet takes the next six entries of the shelf, so it shares none with the one before."""
    entries = distinct_entries(level, difficulty)
    first = (day.toordinal() * _SHEETS_TO_A_DAY + number) * _TO_A_SHEET
    worked = []
    for at in range(first, first + _TO_A_SHEET):
        riddle = of_difficulty(level, difficulty, f"sheet:{day}:{at}", entries[at % len(entries)])
        worked.append((riddle, (yield from sliced(walk(level, riddle.rows)))))
        yield len(worked) / _TO_A_SHEET
    yield worked
