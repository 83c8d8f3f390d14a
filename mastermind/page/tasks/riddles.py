"""Picks the riddles for a printed sheet, and works out the steps that solve each one."""

import datetime

from mastermind.coach.collection import Riddle, distinct_entries
from mastermind.coach.reasoning.steps import Walk, walk
from mastermind.coach.riddles import of_difficulty
from mastermind.game.rules import Level
from mastermind.page.tasks.review import sliced
from mastermind.page.tasks.runs import Slices

_TO_A_SHEET = 6
# Each day's first sheet lies this many sheets further on in the collection than the day before's,
# to skip the riddles that a teacher has probably seen already.
_SHEETS_TO_A_DAY = 2


def worked_riddles(
    level: Level, difficulty: int, day: datetime.date, number: int
) -> Slices[list[tuple[Riddle, Walk]]]:
    """Yields the six riddles of a sheet, each with the steps that solve it.

    Each sheet takes the next six riddles of this level and difficulty from the collection, so it
    shares none with the sheet before it.
    """
    entries = distinct_entries(level, difficulty)
    first = (day.toordinal() * _SHEETS_TO_A_DAY + number) * _TO_A_SHEET
    worked = []
    for at in range(first, first + _TO_A_SHEET):
        riddle = of_difficulty(level, difficulty, f"sheet:{day}:{at}", entries[at % len(entries)])
        worked.append((riddle, (yield from sliced(walk(level, riddle.rows)))))
        yield len(worked) / _TO_A_SHEET
    yield worked
