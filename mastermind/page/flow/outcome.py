"""The results of handling an event: the new stack of screens, messages, and effects like sounds."""

from typing import NamedTuple

from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.places import Board, Stack, with_top_board


class Outcome(NamedTuple):
    """The result of an event: the tab's new stack of screens, and what to tell the player.

    `spoken` is only for screen readers, because other players can see the change on the screen.
    `toast` is a short message that is shown to everybody.
    """

    stack: Stack
    spoken: str = ""
    toast: str = ""
    effects: tuple[Effect, ...] = ()

    def then(self, later: "Outcome") -> "Outcome":
        spoken = " ".join(filter(None, (self.spoken, later.spoken)))
        return Outcome(later.stack, spoken, later.toast or self.toast, self.effects + later.effects)


class Moved(NamedTuple):
    """The result of a move: like `Outcome`, but with only the new board and not the whole stack."""

    board: Board
    spoken: str = ""
    toast: str = ""
    effects: tuple[Effect, ...] = ()

    def on(self, stack: Stack) -> Outcome:
        return Outcome(with_top_board(stack, self.board), self.spoken, self.toast, self.effects)
