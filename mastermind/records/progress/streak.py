"""Counts the days in a row on which the player won a daily, without reading the whole history.

The streak that was last counted is stored. A later count skips the days that this streak covers.
"""

import datetime
from typing import NamedTuple

from mastermind.game.rules import Level
from mastermind.records.daily import MOST_DAYS_AHEAD, daily_id, days_after
from mastermind.records.fields import Fields
from mastermind.records.storage.saved import Saved

_KEY = "streak"


class Streak(NamedTuple):
    """A run of `length` consecutive dates with a won daily, ending on the date `last`."""

    length: int = 0
    last: datetime.date = datetime.date.min

    @property
    def before_first(self) -> datetime.date:
        return days_after(self.last, -self.length)


def daily_streak(saved: Saved, today: datetime.date) -> Streak:
    """Returns the current streak. A streak is broken only once a whole day passes without a win."""
    known = saved.store.value(_KEY, _read) or Streak()
    ends = (days_after(today, ahead) for ahead in range(-1, MOST_DAYS_AHEAD + 1))
    streak = max(_run_up_to(last, known, saved) for last in ends)
    return streak if streak.length else Streak()


def remember_streak(saved: Saved, today: datetime.date) -> None:
    streak = daily_streak(saved, today)
    if streak.length:
        saved.store.put(_KEY, _read, {"length": streak.length, "last": streak.last.isoformat()})


def forget_streak(saved: Saved) -> None:
    """Removes the cached streak. Call this when one of its wins may have stopped counting."""
    saved.store.put(_KEY, _read, None)


def _run_up_to(last: datetime.date, known: Streak, saved: Saved) -> Streak:
    day, walked = last, 0
    while day > datetime.date.min:
        if known.before_first < day <= known.last:
            day = known.before_first
        elif _is_won(day, saved):
            day, walked = days_after(day, -1), walked + 1
        else:
            break
    if not saved.store.is_complete:
        _ask_for_dailies([days_after(day, -back) for back in range(1, 2 * walked)], saved)
    return Streak((last - day).days, last)


def _ask_for_dailies(days: list[datetime.date], saved: Saved) -> None:
    """Reads the dailies of these days, only so that the page is asked for their keys.

    Asking for many days at once takes fewer round trips to the page than asking day by day.
    """
    for day in days:
        for level in Level:
            saved.find(daily_id(level, day))


def _is_won(day: datetime.date, saved: Saved) -> bool:
    dailies = [saved.find(daily_id(level, day)) for level in Level]
    return any(daily and daily.extends_streak for daily in dailies)


def _read(fields: Fields) -> Streak:
    return Streak(fields.take("length", int, range(1, 100_000)), fields.date("last"))
