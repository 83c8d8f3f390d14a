"""The row being edited, and the player's pencil marks. `row.js` mirrors the edits."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, get_args

from mastermind.game.rules import COLORS, HOLES, MOST_GUESSES, Code

EMPTY = 0
MarkName = Literal["none", "out", "sure"]
MARKS: tuple[MarkName, ...] = get_args(MarkName)


class Count(NamedTuple):
    """How often a color can be in a riddle's secret."""

    color: Annotated[int, COLORS]
    least: Annotated[int, range(HOLES + 1)]
    most: Annotated[int, range(HOLES + 1)]


@dataclass(frozen=True, slots=True)
class Draft:
    """Holes count from 0. `marks` are on the colors; `peg_marks` on the sent pegs, row by row.

    A riddle also has `notes`, which cross a color out under a hole, and the `counts` that its hints
    have found. It remembers two earlier states of all these marks: the one that was `cleared`,
    for Undo, and the one from which the latest hint began, so that the hint counts only once.
    """

    pegs: Code = (EMPTY,) * HOLES
    selected: int = 0
    marks: tuple[MarkName, ...] = (MARKS[0],) * len(COLORS)
    peg_marks: tuple[MarkName, ...] = (MARKS[0],) * HOLES * MOST_GUESSES
    notes: frozenset[tuple[int, int]] = frozenset()
    counts: tuple[Count, ...] = ()
    cleared: "Draft | None" = None
    hinted: "Draft | None" = None

    @property
    def is_full(self) -> bool:
        return EMPTY not in self.pegs

    def select(self, hole: int) -> "Draft":
        return replace(self, selected=max(0, min(HOLES - 1, hole)))

    def place(self, color: int) -> "Draft":
        filled = self._with_peg(self.selected, color)
        if self.selected == HOLES - 1 and not filled.is_full:
            return filled.select(filled.pegs.index(EMPTY))
        return filled.select(self.selected + 1)

    def delete(self) -> "Draft":
        return self._with_peg(self.selected, EMPTY)

    def backspace(self) -> "Draft":
        stepped = self.select(self.selected - 1) if self.pegs[self.selected] == EMPTY else self
        return stepped.delete()

    def swap(self, source: int, target: int) -> "Draft":
        swapped = self._with_peg(source, self.pegs[target])._with_peg(target, self.pegs[source])
        return swapped.select(target)

    def copy(self, guess: Code) -> "Draft":
        """Ends on the last hole, as if typed, so that Backspace empties the row."""
        return replace(self, pegs=guess, selected=HOLES - 1)

    def cycle_mark(self, color: int) -> "Draft":
        return replace(self, marks=_cycled(self.marks, color - 1))

    def cycle_peg_mark(self, row: int, hole: int) -> "Draft":
        """Rows and holes count from 1 here, as in `peg_mark`."""
        return replace(self, peg_marks=_cycled(self.peg_marks, (row - 1) * HOLES + hole - 1))

    def peg_mark(self, row: int, hole: int) -> MarkName:
        return self.peg_marks[(row - 1) * HOLES + hole - 1]

    def is_crossed_out(self, hole: int, color: int) -> bool:
        """In a riddle: by its note under this hole, counted from 1, or by the color's mark."""
        return (hole, color) in self.notes or self.marks[color - 1] == "out"

    def toggle_note(self, hole: int, color: int) -> "Draft":
        if self.marks[color - 1] != "out":
            return replace(self, notes=self.notes ^ {(hole, color)})
        # The color was out everywhere, and stays so under the other holes.
        everywhere = {(each, color) for each in range(1, HOLES + 1)}
        notes = (self.notes | everywhere) - {(hole, color)}
        return replace(self.with_mark(color, "none"), notes=notes)

    def with_mark(self, color: int, mark: MarkName) -> "Draft":
        return replace(self, marks=(*self.marks[: color - 1], mark, *self.marks[color:]))

    def only_notes(self) -> "Draft":
        """Everything that the player has marked, without the row."""
        return Draft(marks=self.marks, notes=self.notes, counts=self.counts)

    @property
    def has_notes(self) -> bool:
        return self.only_notes() != Draft()

    def without_notes(self) -> "Draft":
        cleared = self.only_notes() if self.has_notes else self.cleared
        return Draft(self.pegs, self.selected, cleared=cleared, hinted=self.hinted)

    def with_notes_restored(self) -> "Draft":
        if self.cleared is None:
            return self
        return replace(self.cleared, pegs=self.pegs, selected=self.selected, hinted=self.hinted)

    def next_row(self) -> "Draft":
        return replace(self, pegs=(EMPTY,) * HOLES, selected=0)

    def _with_peg(self, hole: int, color: int) -> "Draft":
        return replace(self, pegs=(*self.pegs[:hole], color, *self.pegs[hole + 1 :]))


def _cycled(marks: tuple[MarkName, ...], at: int) -> tuple[MarkName, ...]:
    return (*marks[:at], MARKS[(MARKS.index(marks[at]) + 1) % len(MARKS)], *marks[at + 1 :])
