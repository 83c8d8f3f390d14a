"""Writes and reads links to a riddle. A link has the level and the rows: see docs/formats.md."""

import hashlib
import re
from collections.abc import Sequence

from mastermind.game.notation import format_code
from mastermind.game.rules import HOLES, Code, Feedback, Level
from mastermind.records.fields import DataError
from mastermind.records.kinds import Kind
from mastermind.text import say

OURS = "r[0-9]+-"
MOST_RIDDLE_ROWS = 6

_ID_DIGITS = 16
_LEVELS = "|".join(level.value for level in Level)
_ROW = f"-[1-8]{{{HOLES}}}[0-4]{{2}}"
_LINK = re.compile(f"r1-({_LEVELS})((?:{_ROW}){{1,{MOST_RIDDLE_ROWS}}})(?!-?[a-z0-9])")
_NEWER = re.compile(f"r[2-9]-({_LEVELS})-")


def write_riddle_link(level: Level, rows: Sequence[tuple[Code, Feedback]]) -> str:
    written = (f"{format_code(guess)}{dark}{light}" for guess, (dark, light) in rows)
    return "-".join(["r1", level.value, *written])


def riddle_id(level: Level, rows: Sequence[tuple[Code, Feedback]]) -> str:
    """Returns an id made from the level and rows, so it is the same however a riddle is opened."""
    name = hashlib.sha256(write_riddle_link(level, rows).encode()).hexdigest()
    return f"{Kind.RIDDLE.value}-{name[:_ID_DIGITS]}"


def read_riddle_link(text: str) -> tuple[Level, tuple[tuple[Code, Feedback], ...]]:
    if found := _LINK.match(text.lower()):
        level, digits = Level(found[1]), [tuple(map(int, row)) for row in found[2].split("-")[1:]]
        if all(max(row[:HOLES]) <= level.colors for row in digits):
            return level, tuple((row[:HOLES], Feedback(*row[HOLES:])) for row in digits)
    raise DataError(say("link.newer" if _NEWER.match(text.lower()) else "link.damaged"))
