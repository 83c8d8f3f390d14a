"""The draft: the row that the player is editing, with their pencil marks and notes.

`web/src/state/row.js` makes the same edits to the row in JavaScript, so that a peg shows at once.
The two files must agree.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, get_args

from mastermind.game.rules import COLORS, HOLES, MOST_GUESSES, Code

EMPTY = 0
MarkName = Literal["none", "out", "sure"]
MARKS: tuple[MarkName, ...] = get_args(MarkName)


class Count(NamedTuple):
    """The least and the most times that a color can occur in a riddle's secret."""

    color: Annotated[int, COLORS]
    least: Annotated[int, range(HOLES + 1)]
    most: Annotated[int, range(HOLES + 1)]


@dataclass(frozen=True, slots=True)
class Draft:
    """The row being edited, with the player's marks. The `selected` hole counts from 0.

    `marks` has a mark for each color of the palette. `peg_marks` has one for each peg of the
    earlier guesses, row by row.

    A riddle also has `notes`, the (hole, color) pairs that are crossed out, with holes counted from
    1, and the `counts` that its hints have found. Two earlier copies of its marks and notes are
    saved: `cleared` is from before the player cleared them, for Undo. `hinted` is from when the
    latest hint was asked for, so that seeing the same hint again is not counted twice.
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
        """Fills the row with this guess.

        The last hole is selected, as if the guess had been typed, so that Backspace removes the
        pegs from the end.
        """
        return replace(self, pegs=guess, selected=HOLES - 1)

    def cycle_mark(self, color: int) -> "Draft":
        return replace(self, marks=_cycled(self.marks, color - 1))

    def cycle_peg_mark(self, row: int, hole: int) -> "Draft":
        """Moves a peg of an earlier guess on to its next mark. Rows and holes count from 1."""
        return replace(self, peg_marks=_cycled(self.peg_marks, (row - 1) * HOLES + hole - 1))

    def peg_mark(self, row: int, hole: int) -> MarkName:
        return self.peg_marks[(row - 1) * HOLES + hole - 1]

    def is_crossed_out(self, hole: int, color: int) -> bool:
        """Returns whether a color is crossed out under this hole (from 1), or marked as out."""
        return (hole, color) in self.notes or self.marks[color - 1] == "out"

    def toggle_note(self, hole: int, color: int) -> "Draft":
        if self.marks[color - 1] != "out":
            return replace(self, notes=self.notes ^ {(hole, color)})
        # The color is marked as out of every hole. Replace that mark with a note under each of the
        # other holes, so that only this hole changes.
        everywhere = {(each, color) for each in range(1, HOLES + 1)}
        notes = (self.notes | everywhere) - {(hole, color)}
        return replace(self.with_mark(color, "none"), notes=notes)

    def with_mark(self, color: int, mark: MarkName) -> "Draft":
        return replace(self, marks=(*self.marks[: color - 1], mark, *self.marks[color:]))

    def only_notes(self) -> "Draft":
        """Returns a draft with only the marks on colors, the notes and the counts of this one."""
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
