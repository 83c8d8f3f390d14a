"""All that a screen is drawn from."""

import datetime
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Stack
from mastermind.page.tasks import runs
from mastermind.records.storage.saved import Saved

T = TypeVar("T")

# The build draws its screens on this day. The page hides what depends on the date in them.
NO_DAY = datetime.date.min


class Scene:
    def __init__(self, stack: Stack, saved: Saved, moment: Moment) -> None:
        self.stack = stack
        self.saved = saved
        self.moment = moment
        self.today: datetime.date = moment.date
        self.tasks: list[runs.Run[Any]] = []

    def task(self, work: Callable[..., runs.Slices[T]], *arguments: Hashable) -> runs.Run[T]:
        """Long work, as far as it has got. It goes on for as long as the screen asks for it."""
        self.tasks.append(runs.run_of(work, arguments))
        return self.tasks[-1]
