"""What the page can tell the engine. In JSON, `GiveUp()` is `{"type": "give_up"}`.

Rows, turns and holes count from 1. A premove is stored with its opening, and the next release may
be the one to read it. So give a new field of those a default, and rename none.
"""

import datetime
import re
from typing import Annotated, NamedTuple

from mastermind.game import lessons
from mastermind.game.notes import Color, Hole
from mastermind.game.own_board import MOST_ROWS, Tool
from mastermind.game.rules import COLORS, DIFFICULTIES, HOLES, MOST_GUESSES, Level
from mastermind.page.protocol.places import Choice, Overlay, Page
from mastermind.records.kinds import Kind
from mastermind.records.storage.drill import Position

Turn = Annotated[int, range(1, MOST_GUESSES + 1)]
OwnRow = Annotated[int, range(1, MOST_ROWS + 2)]
Pegs = tuple[Annotated[int, range(COLORS[-1] + 1)], ...]
Entropy = Annotated[str, re.compile("[0-9a-f]{48}")]


class Arrive(NamedTuple):
    """The page was loaded. Unlike a reload, a new visit does not return to the tab's place."""

    is_new_visit: bool


class Sync(NamedTuple):
    """Draw again: time has passed, or a task has got further."""


class StorageChanged(NamedTuple):
    """Another tab or a job has written. A job has a `message`."""

    message: str = ""


class Tell(NamedTuple):
    """An effect had an outcome that the player should know of."""

    message: str


class Show(NamedTuple):
    place: Page | Overlay


class Change(NamedTuple):
    """The screen in view remembers something else now."""

    place: Page
    spoken: str = ""


class Back(NamedTuple):
    """By one place, or until only `depth` are left. At 0 that is the menu."""

    depth: Annotated[int, range(100)] | None = None


class Start(NamedTuple):
    """Practice starts again at the turn on the board.

    `date` is for a daily other than today's, and `difficulty` for a riddle off the ladder's own.
    """

    kind: Kind
    level: Level
    date: datetime.date | None = None
    difficulty: Annotated[int, DIFFICULTIES] | None = None


class DaysRiddle(NamedTuple):
    """By default today's."""

    date: datetime.date | None = None


class Lesson(NamedTuple):
    number: Annotated[int, lessons.NUMBERS]


class Open(NamedTuple):
    id: str


class Follow(NamedTuple):
    """A link was opened; `link` is what follows its `#`."""

    link: str


class Practice(NamedTuple):
    """Play a finished round again, from this guess on. Without `id`, the one that is in view.

    In a drill this is the position with this `number`, and the others that are left follow.
    """

    turn: Turn
    id: str = ""
    number: Annotated[int, range(100)] = 0
    habit: str = ""
    left: tuple[Position, ...] = ()


class PlayOn(NamedTuple):
    """After the verdict in a drill. A key for a `color` also places it."""

    color: Color | None = None


class Copy(NamedTuple):
    """A tap, unlike a key, may be a stray one, so it is not `sure`."""

    row: Turn
    is_sure: bool = False


class Pencil(NamedTuple):
    pass


class Mark(NamedTuple):
    color: Color


class MarkPeg(NamedTuple):
    row: Turn
    hole: Hole


class ExplainRow(NamedTuple):
    row: Turn


class Note(NamedTuple):
    """Cross a color out under a hole of a riddle, or restore it."""

    color: Color
    hole: Hole


class ClearNotes(NamedTuple):
    pass


class RestoreNotes(NamedTuple):
    """Undo, after the notes were cleared."""


class AskHint(NamedTuple):
    pass


class CloseHint(NamedTuple):
    pass


class FollowHint(NamedTuple):
    """Mark what it has found, or take back the note that it has found to be wrong."""


class ShowBest(NamedTuple):
    pass


class GiveUp(NamedTuple):
    pass


class Discard(NamedTuple):
    """A round that waits, and that it would be no loss to leave for good."""

    id: str


class OpenOwn(NamedTuple):
    """Opens the player's own board. With `takes_rows`, the rows in view move to that board."""

    tool: Tool
    level: Level
    takes_rows: bool = False


class GiveFeedback(NamedTuple):
    """For this row of the own board: a new row, or one whose feedback was wrong."""

    row: OwnRow
    guess: Pegs
    feedback: Choice


class Retype(NamedTuple):
    """The pegs of this row go back into the holes, to be corrected."""

    row: OwnRow


class RemoveRow(NamedTuple):
    row: OwnRow


class StartAgain(NamedTuple):
    pass


class RestoreRows(NamedTuple):
    """Undo, after rows were removed."""


class FillInBest(NamedTuple):
    """Puts the coach's guess into the current row of the solver."""


class Export(NamedTuple):
    pass


class ExportCanBeShared(NamedTuple):
    """The browser can hand the file that it has just downloaded to another app."""


class Import(NamedTuple):
    """The page adds the file's size in bytes, and its text unless the file is too large."""

    size: int = 0
    text: str = ""


class Erase(NamedTuple):
    pass


Job = Export | Import | Erase


class BeginAgain(NamedTuple):
    """The worker died during this job."""

    job: Job


class Abandon(NamedTuple):
    """Long work has failed for good. `job` is the type of the job's event, or "" for a task."""

    job: str
    cause: str


Opening = Start | DaysRiddle | Lesson | Open | Follow | Practice
HintMove = AskHint | CloseHint | FollowHint
Edit = Copy | Mark | MarkPeg | Note | ClearNotes | RestoreNotes
Move = Edit | HintMove | Pencil | ExplainRow | ShowBest | PlayOn | GiveUp
OwnMove = GiveFeedback | Retype | RemoveRow | StartAgain | RestoreRows | FillInBest
# A held tap never goes to one of these in place of the control that was tapped.
Destructive = Discard | GiveUp | ClearNotes | Erase | RemoveRow | StartAgain
Event = (
    Arrive
    | Sync
    | StorageChanged
    | Tell
    | Show
    | Change
    | Back
    | Discard
    | ExportCanBeShared
    | Opening
    | Move
    | OpenOwn
    | OwnMove
    | Job
    | BeginAgain
    | Abandon
)

LEAVE = Back(0)


class Premove(NamedTuple):
    """The row as the player has edited it, and the row before it if its CHECK is unanswered.

    `opens`, `date` and `entropy` lead to the same round each time, and `turn` is the row's. So a
    premove cannot land in another row, and one that arrives twice is played once.
    """

    opens: Opening | OpenOwn
    date: datetime.date
    entropy: Entropy
    turn: int
    pegs: Pegs
    selected: Annotated[int, range(HOLES)]
    sent: Pegs | None = None

    @property
    def sent_turn(self) -> int:
        return self.turn - 1
