"""Defines `Scene`, which holds everything that a screen is drawn from.

That is the tab's stack of open screens, the saved data, and the request's `Moment`, with its date.
"""

import datetime
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Stack
from mastermind.page.tasks import runs
from mastermind.records.storage.saved import Saved

T = TypeVar("T")

# This value means that the date is unknown. A screen drawn with it leaves out whatever depends on
# the date, so it is right on any day. It is used for the screens that the build draws in advance,
# and for the screen that `landing.py` saves for a visit on a later day.
NO_DAY = datetime.date.min


class Scene:
    def __init__(self, stack: Stack, saved: Saved, moment: Moment) -> None:
        self.stack = stack
        self.saved = saved
        self.moment = moment
        self.today: datetime.date = moment.date
        self.tasks: list[runs.Run[Any]] = []

    @property
    def knows_date(self) -> bool:
        return self.today != NO_DAY

    def task(self, work: Callable[..., runs.Slices[T]], *arguments: Hashable) -> runs.Run[T]:
        """Asks for long work, such as a review, and returns its progress and any result so far.

        The work continues in the background for as long as each redraw of the screen asks for it.
        """
        self.tasks.append(runs.run_of(work, arguments))
        return self.tasks[-1]
