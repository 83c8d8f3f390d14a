"""Ready-made riddles, which are served with their colors and holes shuffled.

`collection.json` has a list, called a *shelf*, for each level and difficulty. An entry is a secret
followed by the guesses. `python build.py riddles` refills the shelves, except those of the day's
riddle. Those and the shuffle must never change, or a date would get another riddle: see
docs/formats.md.
"""

import datetime
import hashlib
import json
import pkgutil
from functools import cache
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.game.rules import HOLES, Code, Level, days_difficulty, feedback

DAYS_LEVEL = Level.MEDIUM
FILE = "collection.json"


class Riddle(NamedTuple):
    rows: Rows
    secret: Code


def days_riddle(date: datetime.date) -> Riddle:
    """Takes the next entry of the day's shelf each week, so that entries seldom repeat.

    Two neighboring weekdays can share a shelf, so every other day starts halfway along it.
    """
    shelf, day = _shelves()[f"day {days_difficulty(date)}"], date.toordinal()
    at = day // 7 + date.weekday() % 2 * (len(shelf) // 2)
    return shuffled(shelf[at % len(shelf)], DAYS_LEVEL, f"day:{date}")


def from_shelf(level: Level, difficulty: int, seed: str, entry: int | None = None) -> Riddle:
    """Without an `entry`, the seed picks one. Entries past the shelf's end wrap around."""
    shelf = _shelves()[f"{level.value} {difficulty}"]
    at = _number(seed) if entry is None else entry
    return shuffled(shelf[at % len(shelf)], level, seed)


def distinct_entries(level: Level, difficulty: int) -> list[int]:
    """The positions of entries on a shelf of which no two can be one riddle in other colors.

    A shuffle keeps the feedback of each row, so entries with different feedback are different.
    """
    by_feedback = {}
    for at, entry in enumerate(_shelves()[f"{level.value} {difficulty}"]):
        secret, *guesses = (tuple(map(int, code)) for code in entry.split())
        by_feedback[tuple(sorted(feedback(secret, guess) for guess in guesses))] = at
    return sorted(by_feedback.values())


def shuffled(entry: str, level: Level, seed: str) -> Riddle:
    """The entry with its colors swapped and its holes reordered, as the seed decides."""
    holes = sorted(range(HOLES), key=lambda hole: _number(f"{seed}:hole:{hole}"))
    colors = sorted(range(1, level.colors + 1), key=lambda color: _number(f"{seed}:color:{color}"))
    codes = (tuple(colors[int(code[hole]) - 1] for hole in holes) for code in entry.split())
    secret, *guesses = codes
    return Riddle(tuple((guess, feedback(secret, guess)) for guess in guesses), secret)


def _number(text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"mastermind:riddle:{text}".encode()).digest(), "big")


@cache
def _shelves() -> dict[str, list[str]]:
    shelves: dict[str, list[str]] = json.loads(pkgutil.get_data(__name__, FILE) or b"")
    return shelves
