"""The id and the secret of the daily puzzle, which follow from the date and the level.

The formula must never change, since everyone has to get the same secret on the same date. It is
published in docs/formats.md.
"""

import datetime
import hashlib

from mastermind.game.rules import Code, Level, code_at

FIRST_DAY = datetime.date(2026, 1, 1)
# In a time zone further east, the date can be up to this many days ahead of the player's.
MOST_DAYS_AHEAD = 2


def daily_id(level: Level, date: datetime.date) -> str:
    return f"daily-{date.isoformat()}-{level.value}"


def days_riddle_id(date: datetime.date) -> str:
    return f"riddle-{date.isoformat()}"


def daily_secret(level: Level, date: datetime.date) -> Code:
    digest = hashlib.sha256(f"mastermind:{daily_id(level, date)}".encode()).digest()
    return code_at(level, int.from_bytes(digest, "big"))


def days_after(date: datetime.date, days: int) -> datetime.date:
    """Adds days to a date, stopping at the year 1 or 9999 instead of raising an error."""
    last = datetime.date.max.toordinal()
    return datetime.date.fromordinal(min(max(1, date.toordinal() + days), last))
