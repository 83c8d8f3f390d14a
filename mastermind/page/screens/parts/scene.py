"""All that a screen is drawn from."""

import datetime
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Stack
from mastermind.page.tasks import runs
from mastermind.records.storage.saved import Saved

T = TypeVar("T")

# A screen that is drawn for this day leaves out all that depends on the date, so that it is true on
# any day. The build draws its screens so, and Python the view for the next morning.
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
        """Long work, as far as it has got. It goes on for as long as the screen asks for it."""
        self.tasks.append(runs.run_of(work, arguments))
        return self.tasks[-1]
