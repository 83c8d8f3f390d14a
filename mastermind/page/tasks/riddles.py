"""The riddles of a sheet, each with its steps."""

from mastermind.coach.collection import Riddle
from mastermind.coach.reasoning.steps import Explanation, walk
from mastermind.coach.riddles import of_difficulty
from mastermind.game.rules import Level
from mastermind.page.tasks import Slices
from mastermind.page.tasks.review import sliced

_TO_A_SHEET = 6


def worked_riddles(
    level: Level, difficulty: int, seed: str
) -> Slices[list[tuple[Riddle, Explanation]]]:
    worked = []
    for at in range(_TO_A_SHEET):
        riddle = of_difficulty(level, difficulty, f"sheet:{seed}:{at}")
        worked.append((riddle, (yield from sliced(walk(level, riddle.rows))).explanation))
        yield (at + 1) / _TO_A_SHEET
    yield worked
