"""What an event leads to."""

from typing import NamedTuple

from mastermind.page.effects import Effect
from mastermind.page.places import Stack


class Outcome(NamedTuple):
    """`spoken` is for screen readers, since the screen shows it; `hint` is for everybody."""

    stack: Stack
    spoken: str = ""
    hint: str = ""
    effects: tuple[Effect, ...] = ()

    def then(self, later: "Outcome") -> "Outcome":
        spoken = " ".join(filter(None, (self.spoken, later.spoken)))
        return Outcome(later.stack, spoken, later.hint or self.hint, self.effects + later.effects)
