"""Where a player can be. A tab has a stack of these over the menu, and each has a screen.

A place holds all that its screen remembers. Being tuples, places of two types can be equal: tell
them apart with `isinstance` or `match`.
"""

import datetime
from typing import Annotated, NamedTuple

from mastermind.game.notes import Notes
from mastermind.game.own_board import Tool
from mastermind.game.rules import DIFFICULTIES, HOLES, Level
from mastermind.records.record import Record


class Choice(NamedTuple):
    """Feedback that the player gives."""

    dark: Annotated[int, range(HOLES + 1)]
    light: Annotated[int, range(HOLES + 1)]


class Board(NamedTuple):
    """The round as this tab last saw it. Rows count from 1, and 0 is none.

    It `has_just_ended` until another screen covers it, and only so long is a win celebrated.
    `explained` is the row whose feedback is spelt out. `copying` awaits a second tap.
    A riddle that has ended has `climbed` the ladder by so much. A running one has the notes from
    which its latest hint began, `hinted_at`, and `shows_hint` until that is closed or marked.
    Practice counts the `tries` of its turn. In a drill the player `plays_on` after the verdict.
    """

    record: Record
    has_just_ended: bool = False
    is_new_best: bool = False
    is_first_win: bool = False
    is_own_link: bool = False
    pencil: bool = False
    explained: int = 0
    copying: int = 0
    climbed: int = 0
    hinted_at: Notes | None = None
    shows_hint: bool = False
    tries: int = 1
    plays_on: bool = False
    shows_best: bool = False


class Daily(NamedTuple):
    """The chosen day. None is today, whichever day that is."""

    day: datetime.date | None = None


class Riddles(NamedTuple):
    """The `difficulty` at which the player is looking. None is the ladder's own."""

    difficulty: Annotated[int, DIFFICULTIES] | None = None


class Sheet(NamedTuple):
    """By default at the ladder's difficulty. Each `day` and `number` give another sheet."""

    level: Level = Level.EASY
    difficulty: Annotated[int, DIFFICULTIES] | None = None
    number: int = 0
    day: datetime.date | None = None
    shows_working: bool = False


class Waiting(NamedTuple):
    pages: Annotated[int, range(1, 10_000)] = 1


class Review(NamedTuple):
    """Of the board beneath it. With a `turn` of 0 the coach chooses.

    `group` names the group of codes that the player has tapped in the review's bars, if any.
    """

    turn: int = 0
    pages_of_codes: int = 1
    shows_best: bool = False
    group: str = ""


class Walk(NamedTuple):
    """Through the steps that follow from the first `rows` of the board beneath it.

    Over a running riddle, the steps are those of its hint. `step` counts screens, from 1.
    """

    rows: int
    step: int = 1


class OwnLevels(NamedTuple):
    """The choice of colors for "Crack my code" or the solver."""

    tool: Tool


class Own(NamedTuple):
    """The player's own board. Its rows are stored, and this has only what is not yet decided.

    `changing` is the number of the row whose feedback is being changed, or 0. `chosen` is the
    feedback that is picked but not yet given. The digit keys pick black first, and then white if
    `types_light`. After a conflict, the player `seeks_mistake` by entering their code.
    """

    tool: Tool
    level: Level
    changing: int = 0
    chosen: Choice | None = None
    types_light: bool = False
    seeks_mistake: bool = False


class OwnCodes(NamedTuple):
    """The codes that fit the own board beneath it."""

    pages: Annotated[int, range(1, 100)] = 1


class Statistics(NamedTuple):
    """`page` is that of the past rounds, once the player has used their list."""

    level: Level | None = None
    page: int | None = None
    can_share_export: bool = False


class Help(NamedTuple):
    pass


class Faq(NamedTuple):
    pass


class MoreGames(NamedTuple):
    pass


class Settings(NamedTuple):
    pass


class GiveUpQuestion(NamedTuple):
    pass


class EraseQuestion(NamedTuple):
    pass


class TextToCopy(NamedTuple):
    text: str


Page = Daily | Riddles | Sheet | Waiting | Review | Walk | Statistics | OwnLevels | Own | OwnCodes
Overlay = Help | Faq | MoreGames | Settings | GiveUpQuestion | EraseQuestion | TextToCopy
Place = Board | Page | Overlay
Stack = tuple[Place, ...]


def without_overlay(stack: Stack) -> Stack:
    return stack[:-1] if stack and isinstance(stack[-1], Overlay) else stack


def top_board(stack: Stack) -> Board | None:
    """The board that is on screen, under a dialog or not."""
    under = without_overlay(stack)
    return under[-1] if under and isinstance(under[-1], Board) else None


def own_board_in_view(stack: Stack) -> Own | None:
    """The own board that is on screen, or that the steps or the codes on screen are about."""
    under = without_overlay(stack)
    if under and isinstance(under[-1], Walk | OwnCodes):
        under = under[:-1]
    return under[-1] if under and isinstance(under[-1], Own) else None


def latest_board(stack: Stack) -> Board | None:
    """The board that is on screen, or that a review or a walk is about."""
    return next((place for place in stack[::-1] if isinstance(place, Board)), None)


def with_top_board(stack: Stack, board: Board) -> Stack:
    at = len(without_overlay(stack)) - 1
    return (*stack[:at], board, *stack[at + 1 :])
