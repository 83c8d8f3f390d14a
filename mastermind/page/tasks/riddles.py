"""The riddles of a sheet, each with its steps."""

from itertools import count

from mastermind.coach.collection import Riddle
from mastermind.coach.reasoning.steps import Walk, walk
from mastermind.coach.riddles import of_difficulty
from mastermind.game.rules import Feedback, Level
from mastermind.page.tasks.review import sliced
from mastermind.page.tasks.runs import Slices

_TO_A_SHEET = 6


def worked_riddles(level: Level, difficulty: int, seed: str) -> Slices[list[tuple[Riddle, Walk]]]:
    """Two riddles with the same feedback are most likely one, in other colors."""
    drawn = (of_difficulty(level, difficulty, f"sheet:{seed}:{at}") for at in count())
    worked: dict[tuple[Feedback, ...], tuple[Riddle, Walk]] = {}
    while len(worked) < _TO_A_SHEET:
        riddle = next(drawn)
        steps = yield from sliced(walk(level, riddle.rows))
        worked[tuple(feedback for _, feedback in riddle.rows)] = riddle, steps
        yield len(worked) / _TO_A_SHEET
    yield list(worked.values())
