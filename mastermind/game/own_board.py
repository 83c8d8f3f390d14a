"""The player's own board, on which the player gives the feedback and the game knows no secret.

It serves two tools. In "Crack my code" the coach guesses a code that the player has in mind. In the
solver the player enters the guesses too, from a board game or a printed puzzle.
"""

from dataclasses import dataclass, field, replace
from enum import Enum

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, Code, Feedback

MOST_ROWS = 20

Row = tuple[Code, Feedback]


class Tool(Enum):
    CRACK = "crack"
    SOLVER = "solver"


@dataclass(frozen=True, slots=True)
class OwnBoard:
    """The state of a board in "Crack my code" or the solver. Rows count from 1.

    `entered` is a code that the player has submitted from the `draft`. In the solver that is a
    guess which still needs its feedback. In "Crack my code" it is the player's own code, entered to
    find which feedback they gave wrongly. `retyping` is the number of a row whose pegs are being
    typed again, or 0. `removed_from` has all the rows that the board had before a removal, so that
    Undo can bring them back.
    """

    rows: tuple[Row, ...] = ()
    draft: Draft = field(default_factory=Draft)
    entered: Code | None = None
    retyping: int = 0
    removed_from: tuple[Row, ...] = ()

    @property
    def turn(self) -> int:
        """Returns the number of the row that is being edited."""
        return self.retyping or len(self.rows) + 1

    @property
    def is_full(self) -> bool:
        return len(self.rows) >= MOST_ROWS

    @property
    def winning_row(self) -> int:
        """Returns the number of the first row whose feedback is four black, or 0 if none is."""
        return next((at for at, (_, (dark, _)) in enumerate(self.rows, 1) if dark == HOLES), 0)

    def with_row(self, number: int, row: Row) -> "OwnBoard":
        """Replaces the row with this number, or adds it if it is the next one."""
        rows = (*self.rows[: number - 1], row, *self.rows[number:])
        return replace(self, rows=rows, removed_from=())

    def with_code_sent(self, code: Code) -> "OwnBoard":
        if not self.retyping:
            return replace(self, entered=code, draft=Draft())
        corrected = self.with_row(self.retyping, (code, self.rows[self.retyping - 1][1]))
        return replace(corrected, retyping=0, draft=Draft())

    def with_code_taken_back(self) -> "OwnBoard":
        """Puts an entered code back into the draft, or cancels the retyping of a row."""
        if self.retyping:
            return replace(self, retyping=0, draft=Draft())
        return (
            replace(self, entered=None, draft=Draft().copy(self.entered)) if self.entered else self
        )

    def with_retyping(self, number: int) -> "OwnBoard":
        return replace(self, retyping=number, draft=Draft().copy(self.rows[number - 1][0]))

    def without_row(self, number: int) -> "OwnBoard":
        """Removes a row. After several removals in succession, Undo brings all the rows back."""
        rows = (*self.rows[: number - 1], *self.rows[number:])
        follows_a_removal = set(self.rows) <= set(self.removed_from)
        before = self.removed_from if follows_a_removal else self.rows
        return replace(self, rows=rows, retyping=0, removed_from=before)

    def replaced_by(self, rows: tuple[Row, ...]) -> "OwnBoard":
        return OwnBoard(rows, removed_from=self.rows or self.removed_from)

    def with_rows_restored(self) -> "OwnBoard":
        return OwnBoard(self.removed_from) if self.removed_from else self
