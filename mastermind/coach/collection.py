"""Ready-made riddles, which are served with their colors and holes shuffled.

`collection.json` has a list of riddles, called a *shelf*, for each level and difficulty. Each entry
is a secret followed by the guesses. The riddle of the day has shelves of its own.

`python build.py riddles` refills all shelves except those for the riddle of the day. Those shelves
and the shuffling must never change, or a date would get another riddle: see docs/formats.md.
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
    """Returns the riddle of the day for this date.

    It comes from a stored list of riddles for that weekday's difficulty. Each week moves one entry
    further down the list, so riddles seldom repeat. Two days in a row can have the same difficulty,
    so Tuesday, Thursday and Saturday read half a list further on than the other days.
    """
    shelf, day = _shelves()[f"day {days_difficulty(date)}"], date.toordinal()
    at = day // 7 + date.weekday() % 2 * (len(shelf) // 2)
    return shuffled(shelf[at % len(shelf)], DAYS_LEVEL, f"day:{date}")


def from_shelf(level: Level, difficulty: int, seed: str, entry: int | None = None) -> Riddle:
    """Returns a stored riddle of this level and difficulty, with its colors and holes shuffled.

    `entry` is its index in the stored list, and wraps around at the end. If it is None, the seed
    picks one.
    """
    shelf = _shelves()[f"{level.value} {difficulty}"]
    at = _number(seed) if entry is None else entry
    return shuffled(shelf[at % len(shelf)], level, seed)


def distinct_entries(level: Level, difficulty: int) -> list[int]:
    """Returns the indexes of stored riddles that are sure to differ, however they are shuffled.

    Shuffling colors and holes does not change the feedback of a riddle's rows. So of the riddles
    that have the same feedback, only one is taken.
    """
    by_feedback = {}
    for at, entry in enumerate(_shelves()[f"{level.value} {difficulty}"]):
        secret, *guesses = (tuple(map(int, code)) for code in entry.split())
        by_feedback[tuple(sorted(feedback(secret, guess) for guess in guesses))] = at
    return sorted(by_feedback.values())


def shuffled(entry: str, level: Level, seed: str) -> Riddle:
    """Turns a stored entry into a riddle, with colors and holes shuffled as the seed decides."""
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
