"""The daily puzzle. Its secrets are fixed for ever: see docs/formats.md."""

import datetime
import hashlib
from collections.abc import Iterable

from mastermind.game.rules import Code, Level, code_at

# Someone who flew west may hold a win for a date that has not begun where they are now.
_MOST_DAYS_AHEAD = 2


def daily_id(level: Level, date: datetime.date) -> str:
    return f"daily-{date.isoformat()}-{level.value}"


def daily_secret(level: Level, date: datetime.date) -> Code:
    digest = hashlib.sha256(f"mastermind:{daily_id(level, date)}".encode()).digest()
    return code_at(level, int.from_bytes(digest, "big"))


def daily_streak(won_on: Iterable[datetime.date], today: datetime.date) -> int:
    """Consecutive dates with a win. The streak lives until a whole date has passed without one."""
    days = {date.toordinal() - today.toordinal() for date in won_on}
    last = max(days & set(range(-1, _MOST_DAYS_AHEAD + 1)), default=None)
    length = 0
    while last is not None and last - length in days:
        length += 1
    return length
