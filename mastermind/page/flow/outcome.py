"""What an event leads to."""

from typing import NamedTuple

from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.places import Board, Stack, with_top_board


class Outcome(NamedTuple):
    """`spoken` is for screen readers, since the screen shows it; `toast` is for everybody."""

    stack: Stack
    spoken: str = ""
    toast: str = ""
    effects: tuple[Effect, ...] = ()

    def then(self, later: "Outcome") -> "Outcome":
        spoken = " ".join(filter(None, (self.spoken, later.spoken)))
        return Outcome(later.stack, spoken, later.toast or self.toast, self.effects + later.effects)


class Moved(NamedTuple):
    """The outcome of a move, which changes nothing in the stack but its board."""

    board: Board
    spoken: str = ""
    toast: str = ""
    effects: tuple[Effect, ...] = ()

    def on(self, stack: Stack) -> Outcome:
        return Outcome(with_top_board(stack, self.board), self.spoken, self.toast, self.effects)
