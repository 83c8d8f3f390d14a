"""Explains why a code cannot be the secret, by finding a row that it contradicts."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind.game.rules import Code, Feedback, feedback
from mastermind.text import pictures, say


class Clash(NamedTuple):
    """A row that rules out a code. `row` counts from 1.

    The row earned the feedback `earned`, but would have earned `would_earn` if the code were the
    secret.
    """

    row: int
    would_earn: Feedback
    earned: Feedback

    @property
    def sentence(self) -> str:
        would, did = pictures.feedback(*self.would_earn), pictures.feedback(*self.earned)
        return say("clash", row=self.row, would=would, did=did)


def first_clash(code: Code, rows: Sequence[tuple[Code, Feedback]]) -> Clash | None:
    for number, (guess, earned) in enumerate(rows, 1):
        if (would_earn := feedback(code, guess)) != earned:
            return Clash(number, would_earn, earned)
    return None
