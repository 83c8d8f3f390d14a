"""All that a screen is drawn from."""

import datetime
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from mastermind.page import tasks
from mastermind.page.messages import Moment
from mastermind.page.places import Stack
from mastermind.records.saved_rounds import SavedRounds

T = TypeVar("T")

# The build draws its screens on this day. The page hides what depends on the date in them.
NO_DAY = datetime.date.min


class Scene:
    def __init__(self, stack: Stack, saved: SavedRounds, moment: Moment) -> None:
        self.stack, self.saved, self.moment = stack, saved, moment
        self.today: datetime.date = moment.date
        self.tasks: list[tasks.Run[Any]] = []

    def task(self, work: Callable[..., tasks.Slices[T]], *arguments: Hashable) -> tasks.Run[T]:
        """Long work, as far as it has got. It goes on for as long as the screen asks for it."""
        self.tasks.append(tasks.run_of(work, arguments))
        return self.tasks[-1]
