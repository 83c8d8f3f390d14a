"""The *events*: what the page can tell Python, such as that a button was pressed.

In JSON, `GiveUp()` is `{"type": "give_up"}`. Rows, turns and holes count from 1.

The page stores a `Premove` together with the event that opens its board, and a later release may be
the one to read them. So never rename a field of those types, and give any new field a default.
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
    """The page has loaded. A reload returns to the tab's last screen, but a new visit does not."""

    is_new_visit: bool


class Sync(NamedTuple):
    """Asks for the screen to be drawn again, because time has passed or a task has progressed."""


class StorageChanged(NamedTuple):
    """Another tab has written to storage, or a job has ended. `message` is the job's report."""

    message: str = ""


class Tell(NamedTuple):
    """Shows a short message to the player, for example that a link was copied."""

    message: str


class Show(NamedTuple):
    place: Page | Overlay


class Change(NamedTuple):
    """Replaces the state of the current screen, for example to select another day in the calendar.

    `spoken` is what a screen reader says about the change.
    """

    place: Page
    spoken: str = ""


class Back(NamedTuple):
    """Goes back one screen, or until only `depth` screens are open. A depth of 0 is the menu."""

    depth: Annotated[int, range(100)] | None = None


class Start(NamedTuple):
    """Opens a round of this kind and level. For practice, it retries the turn being practiced.

    `date` picks a daily other than today's. `difficulty` picks a riddle of a difficulty other than
    the player's current one.
    """

    kind: Kind
    level: Level
    date: datetime.date | None = None
    difficulty: Annotated[int, DIFFICULTIES] | None = None


class DaysRiddle(NamedTuple):
    """Opens the riddle of the day for this date, or today's if there is no date."""

    date: datetime.date | None = None


class Lesson(NamedTuple):
    number: Annotated[int, lessons.NUMBERS]


class Open(NamedTuple):
    id: str


class Follow(NamedTuple):
    """The player has opened a link. `link` is the part of the address after the `#`."""

    link: str


class Practice(NamedTuple):
    """Replays a finished round from this turn on. With no `id`, it is the round on screen.

    The other fields are for a drill, which is a series of turns with the same kind of mistake.
    `number` counts the drill's turns from 1, `habit` names the mistake, and `left` has the turns
    that are still to come.
    """

    turn: Turn
    id: str = ""
    number: Annotated[int, range(100)] = 0
    habit: str = ""
    left: tuple[Position, ...] = ()


class PlayOn(NamedTuple):
    """Continues a drill's round after the coach has judged the guess.

    If the player did so by pressing a color's key, that `color` is also put into the row.
    """

    color: Color | None = None


class Copy(NamedTuple):
    """Copies an earlier guess into the current row.

    `is_sure` is true for the keyboard shortcut. A tap may be an accident, so the player has to
    repeat it before it overwrites typed pegs.
    """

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
    """Crosses out a color under a hole of a riddle, or restores it if it is crossed out."""

    color: Color
    hole: Hole


class ClearNotes(NamedTuple):
    pass


class RestoreNotes(NamedTuple):
    """Undoes `ClearNotes`, and so brings a riddle's notes back."""


class AskHint(NamedTuple):
    pass


class CloseHint(NamedTuple):
    pass


class FollowHint(NamedTuple):
    """Applies the hint: marks what it found, or removes the note that it showed to be wrong."""


class ShowBest(NamedTuple):
    pass


class GiveUp(NamedTuple):
    pass


class Discard(NamedTuple):
    """Takes an unfinished round off the Continue list, unless that would count as a loss."""

    id: str


class OpenOwn(NamedTuple):
    """Opens the board of "Crack my code" or the solver, on which the player gives the feedback.

    With `takes_rows`, the rows on screen are copied to that board, which must have more colors.
    """

    tool: Tool
    level: Level
    takes_rows: bool = False


class GiveFeedback(NamedTuple):
    """Gives or corrects the feedback for a row in "Crack my code" or the solver."""

    row: OwnRow
    guess: Pegs
    feedback: Choice


class Retype(NamedTuple):
    """Lets the player correct a code that they entered in "Crack my code" or the solver.

    The pegs of this row go back into the row that is being edited.
    """

    row: OwnRow


class RemoveRow(NamedTuple):
    row: OwnRow


class StartAgain(NamedTuple):
    pass


class RestoreRows(NamedTuple):
    """Undoes `RemoveRow` or `StartAgain`, and so brings the removed rows back."""


class FillInBest(NamedTuple):
    """Puts the coach's guess into the current row of the solver."""


class Export(NamedTuple):
    pass


class ExportCanBeShared(NamedTuple):
    """The browser can pass the export that it has just downloaded to another app."""


class Import(NamedTuple):
    """Imports a file. The page fills in its size in bytes, and its text unless it is too large."""

    size: int = 0
    text: str = ""


class Erase(NamedTuple):
    pass


Job = Export | Import | Erase


class BeginAgain(NamedTuple):
    """Restarts a job, because the web worker that runs Python died in the middle of it."""

    job: Job


class Abandon(NamedTuple):
    """Long work has failed, and the page will not try it again.

    `job` names the job that failed, such as "import". It is "" if the work was a screen's task.
    """

    job: str
    cause: str


Opening = Start | DaysRiddle | Lesson | Open | Follow | Practice
HintMove = AskHint | CloseHint | FollowHint
Edit = Copy | Mark | MarkPeg | Note | ClearNotes | RestoreNotes
Move = Edit | HintMove | Pencil | ExplainRow | ShowBest | PlayOn | GiveUp
OwnMove = GiveFeedback | Retype | RemoveRow | StartAgain | RestoreRows | FillInBest
# The events that destroy something. If a tap comes while Python is busy, the page plays it on the
# next screen, perhaps on a matching button there. It never moves a tap to one of these buttons.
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
    """What the player has typed in the page, and Python has not yet saved.

    `pegs` and `selected` are the row being edited, and `turn` is that row's number. `sent` is the
    guess before it, if the player has pressed CHECK and has had no feedback yet.

    `opens` is the event that opens the board. With `date` and the random bytes in `entropy`, it
    leads to the same round every time. So a premove cannot end up in another round or row, and one
    that arrives twice is played only once.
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
