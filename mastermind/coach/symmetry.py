"""Renames positions, so that those which are really the same are solved only once.

Reordering the holes or renaming the colors does not change how hard a position is. For example, the
opening 6465 is as good as 1123. A frame is one such renaming, and the standard frame is the one
that turns the guesses into the lowest numbers.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.game.rules import COLORS, HOLES, Code


class Frame(NamedTuple):
    """A renaming: it lists the original holes and colors, each in their new order."""

    holes: tuple[int, ...]
    colors: tuple[int, ...]

    def apply(self, code: Code) -> Code:
        return tuple(self.colors.index(code[hole]) + 1 for hole in self.holes)

    def apply_to_rows(self, rows: Rows) -> Rows:
        return tuple((self.apply(guess), feedback) for guess, feedback in rows)

    def undo(self, code: Code) -> Code:
        return tuple(self.colors[code[self.holes.index(hole)] - 1] for hole in range(HOLES))


def standard_frame(guesses: Sequence[Code]) -> Frame:
    """Returns the frame in which these guesses have the lowest numbers.

    The same frame is also a standard one for the first few of the guesses alone.
    """

    def frame(holes: tuple[int, ...]) -> Frame:
        pegs = [guess[hole] for guess in guesses for hole in holes]
        return Frame(holes, tuple(dict.fromkeys([*pegs, *COLORS])))

    frames = map(frame, permutations(range(HOLES)))
    return min(frames, key=lambda frame: list(map(frame.apply, guesses)))
