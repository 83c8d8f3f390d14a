"""Renames colors and reorders holes, so that equivalent games are solved only once.

Such a renaming does not change how hard a game is. For example, the opening 6465 is as good as
1123. A *frame* is one renaming, and the *standard frame* is the one that turns the guesses into the
lowest numbers.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.game.rules import COLORS, HOLES, Code


class Frame(NamedTuple):
    """One way to reorder the holes and rename the colors of a code.

    `holes` and `colors` list the original holes and colors in their new order. For example, if
    `colors` begins with 6, then color 6 is renamed to 1.
    """

    holes: tuple[int, ...]
    colors: tuple[int, ...]

    def apply(self, code: Code) -> Code:
        return tuple(self.colors.index(code[hole]) + 1 for hole in self.holes)

    def apply_to_rows(self, rows: Rows) -> Rows:
        return tuple((self.apply(guess), feedback) for guess, feedback in rows)

    def undo(self, code: Code) -> Code:
        return tuple(self.colors[code[self.holes.index(hole)] - 1] for hole in range(HOLES))


def standard_frame(guesses: Sequence[Code]) -> Frame:
    """Returns the renaming of colors and holes that turns these guesses into the lowest numbers.

    For example, 6465 becomes 1123. Earlier guesses take priority, so the renaming also gives the
    lowest numbers for the first few guesses alone.
    """

    def frame(holes: tuple[int, ...]) -> Frame:
        pegs = [guess[hole] for guess in guesses for hole in holes]
        return Frame(holes, tuple(dict.fromkeys([*pegs, *COLORS])))

    frames = map(frame, permutations(range(HOLES)))
    return min(frames, key=lambda frame: list(map(frame.apply, guesses)))
