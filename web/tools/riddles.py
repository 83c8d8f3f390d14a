"""Fills the shelves of `collection.json` anew, except those of the day's riddle."""

import json
from itertools import count
from pathlib import Path

from mastermind.coach import collection
from mastermind.coach.collection import DAYS_LEVEL, shuffled
from mastermind.coach.difficulty import difficulty_of
from mastermind.coach.reasoning.proof import Cases, prove
from mastermind.coach.reasoning.techniques import BY_NAME
from mastermind.coach.riddles import GRADES, riddle
from mastermind.coach.search import finish
from mastermind.game.notation import format_code
from mastermind.game.rules import DIFFICULTIES, Level

_TO_A_SHELF = 52
_SHUFFLES_TRIED = 4
# Narrower than the measure, so that each difficulty also feels harder than the one before.
_STEPS = {1: range(3, 7), 2: range(6, 10), 3: range(7, 11), 4: range(10, 16), 5: range(10, 17)}
_MOST_SUPPOSITIONS = 2


def write_collection() -> None:
    path = Path(collection.__file__).with_name(collection.FILE)
    shelves = json.loads(path.read_bytes()) if path.exists() else {}
    wanted = [(level.value, level) for level in Level]
    for name, level in wanted if shelves else [*wanted, ("day", DAYS_LEVEL)]:
        for difficulty, shelf in _shelves(level, first_seed=10**6 * (name == "day")).items():
            shelves[f"{name} {difficulty}"] = shelf
    text = json.dumps(shelves, indent=1, sort_keys=True) + "\n"
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {path}")


def _shelves(level: Level, first_seed: int) -> dict[int, list[str]]:
    shelves: dict[int, list[str]] = {difficulty: [] for difficulty in DIFFICULTIES}
    for seed in count(first_seed):
        if all(len(shelf) == _TO_A_SHELF for shelf in shelves.values()):
            break
        rows, secret = riddle(level, seed, GRADES[seed % len(GRADES)])
        entry = " ".join(map(format_code, [secret, *(guess for guess, _ in rows)]))
        difficulty = difficulty_of(level, rows)
        if len(shelves[difficulty]) < _TO_A_SHELF and _is_typical(entry, level, difficulty):
            shelves[difficulty].append(entry)
    return shelves


def _is_typical(entry: str, level: Level, difficulty: int) -> bool:
    """However it is shuffled."""
    for seed in range(_SHUFFLES_TRIED):
        rows = shuffled(entry, level, str(seed)).rows
        steps = finish(prove(level, rows)).deductions
        supposed = [step.argument for step in steps if step.technique not in BY_NAME]
        is_plain = len(supposed) <= _MOST_SUPPOSITIONS and Cases not in map(type, supposed)
        if not is_plain or len(steps) not in _STEPS[difficulty]:
            return False
        if difficulty_of(level, rows) != difficulty:
            return False
    return True
