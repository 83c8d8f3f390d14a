"""Regenerates the riddles in `collection.json`, except those that serve as the day's riddle.

The file has one list of riddles, called a shelf, for each level and difficulty.
"""

import json
from itertools import count
from pathlib import Path

from mastermind.coach import collection
from mastermind.coach.collection import shuffled
from mastermind.coach.difficulty import difficulty_of
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.riddles import GRADES, riddle, suits
from mastermind.coach.search import finish
from mastermind.game.notation import format_code
from mastermind.game.rules import DIFFICULTIES, Level

_TO_A_SHELF = 52
_SHUFFLES_TRIED = 4
# How many steps a riddle may take. Each difficulty is a little longer than the one before.
_STEPS = {1: range(3, 8), 2: range(4, 9), 3: range(5, 11), 4: range(6, 12), 5: range(7, 14)}
# These limits keep a riddle's explanation short, in all and in any one step. A line is a
# possibility that a step tries, or one consequence of it, as in `difficulty.py`.
_MOST_LINES = 22
_MOST_LINES_OF_A_TABLE = 7


def write_collection() -> None:
    path = Path(collection.__file__).with_name(collection.FILE)
    shelves = json.loads(path.read_bytes())
    for level in Level:
        for difficulty, shelf in _shelves(level).items():
            shelves[f"{level.value} {difficulty}"] = shelf
    text = json.dumps(shelves, indent=1, sort_keys=True) + "\n"
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")


def _shelves(level: Level) -> dict[int, list[str]]:
    shelves: dict[int, list[str]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for seed in count():
        if all(len(shelf) == _TO_A_SHELF for shelf in shelves.values()):
            break
        rows, secret = riddle(level, seed, GRADES[seed % len(GRADES)])
        steps = finish(prove(Position(level, rows)))
        difficulty = difficulty_of(steps)
        lines = [sum(1 + len(way.consequences) for way in step.ways) for step in steps]
        is_short = sum(lines) <= _MOST_LINES and max(lines) <= _MOST_LINES_OF_A_TABLE
        is_typical = len(steps) in _STEPS[difficulty] and is_short
        if len(shelves[difficulty]) < _TO_A_SHELF and is_typical:
            entry = " ".join(map(format_code, [secret, *(guess for guess, _ in rows)]))
            shuffles = (shuffled(entry, level, str(each)) for each in range(_SHUFFLES_TRIED))
            if all(suits(level, each.rows, difficulty) for each in shuffles):
                shelves[difficulty].append(entry)
    return shelves
