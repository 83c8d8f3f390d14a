"""Positions that differ only in the order of the holes and the names of the colors are one."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.game.rules import COLORS, HOLES, Code


class Frame(NamedTuple):
    """The holes and the colors, each in their new order."""

    holes: tuple[int, ...]
    colors: tuple[int, ...]

    def apply(self, code: Code) -> Code:
        return tuple(self.colors.index(code[hole]) + 1 for hole in self.holes)

    def apply_to_rows(self, rows: Rows) -> Rows:
        return tuple((self.apply(guess), feedback) for guess, feedback in rows)

    def undo(self, code: Code) -> Code:
        return tuple(self.colors[code[self.holes.index(hole)] - 1] for hole in range(HOLES))


def standard_frame(guesses: Sequence[Code]) -> Frame:
    """The frame in which these guesses read lowest. It suits their beginning as well."""

    def frame(holes: tuple[int, ...]) -> Frame:
        pegs = [guess[hole] for guess in guesses for hole in holes]
        return Frame(holes, tuple(dict.fromkeys([*pegs, *COLORS])))

    frames = map(frame, permutations(range(HOLES)))
    return min(frames, key=lambda frame: list(map(frame.apply, guesses)))
