"""The daily puzzle. Its secrets are fixed for ever: see docs/formats.md."""

import datetime
import hashlib

from mastermind.game.rules import Code, Level, code_at

FIRST_DAY = datetime.date(2026, 1, 1)
# Somewhere further east it may already be this much later.
MOST_DAYS_AHEAD = 2


def daily_id(level: Level, date: datetime.date) -> str:
    return f"daily-{date.isoformat()}-{level.value}"


def days_riddle_id(date: datetime.date) -> str:
    return f"riddle-{date.isoformat()}"


def daily_secret(level: Level, date: datetime.date) -> Code:
    digest = hashlib.sha256(f"mastermind:{daily_id(level, date)}".encode()).digest()
    return code_at(level, int.from_bytes(digest, "big"))


def days_after(date: datetime.date, days: int) -> datetime.date:
    """Stops at the ends of the calendar."""
    last = datetime.date.max.toordinal()
    return datetime.date.fromordinal(min(max(1, date.toordinal() + days), last))
