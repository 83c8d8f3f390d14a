"""The *places*: each stands for a screen or a dialog, and holds all that this screen remembers.

A tab's state is a *stack* of places, such as a board with the help open over it. The top place is
the one on screen, Back takes it off, and an empty stack is the menu.

Places are named tuples, so two of different types can be equal. Tell them apart with `isinstance`
or `match`.
"""

import datetime
from typing import Annotated, NamedTuple

from mastermind.game.notes import Notes
from mastermind.game.own_board import Tool
from mastermind.game.rules import DIFFICULTIES, HOLES, Level
from mastermind.records.record import Record


class Choice(NamedTuple):
    """The feedback that the player gives to a guess in "Crack my code" or the solver."""

    dark: Annotated[int, range(HOLES + 1)]
    light: Annotated[int, range(HOLES + 1)]


class Board(NamedTuple):
    """The screen on which a round or a riddle is played. `record` is this tab's copy of the round.

    `has_just_ended` is true from the round's end until another screen covers the board. A win is
    celebrated only during that time.
    `explained` is the row whose feedback is being explained, and `copying` is the row that a second
    tap would copy. Rows count from 1, and 0 means none.
    `climbed` is how far the riddle that has just ended moved the player's difficulty.
    `hinted_at` has the notes that the player had when they got their latest hint, and `shows_hint`
    is true until that hint is closed or all that it found is marked.
    `tries` counts the player's tries at the turn being practiced.
    `plays_on` is true once the player has chosen to continue a drill's round after the verdict.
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
    """The screen of the daily puzzles. `day` is the selected day, and None always means today."""

    day: datetime.date | None = None


class Riddles(NamedTuple):
    """The riddles screen. `difficulty` is the selected one, or None for the player's own."""

    difficulty: Annotated[int, DIFFICULTIES] | None = None


class Sheet(NamedTuple):
    """A sheet of riddles for printing. Each `day` and `number` give a different set of riddles.

    If `difficulty` is None, the sheet has the player's current difficulty.
    """

    level: Level = Level.EASY
    difficulty: Annotated[int, DIFFICULTIES] | None = None
    number: int = 0
    day: datetime.date | None = None
    shows_working: bool = False


class Waiting(NamedTuple):
    """The list of all unfinished rounds. `pages` grows each time that the player asks for more."""

    pages: Annotated[int, range(1, 10_000)] = 1


class Review(NamedTuple):
    """The coach's review of the round on the board beneath it in the stack.

    `turn` is the selected turn, or 0 to let the coach choose one. `group` names the group of codes
    that the player has tapped in the review's bars, if any.
    """

    turn: int = 0
    pages_of_codes: int = 1
    shows_best: bool = False
    group: str = ""


class Walk(NamedTuple):
    """The screen that shows, step by step, what can be deduced from a board's first `rows` rows.

    The board is the one beneath it in the stack. For an unfinished riddle, only the steps of the
    hint are shown. `step` is the number of the slide on screen, counted from 1.
    """

    rows: int
    step: int = 1


class OwnLevels(NamedTuple):
    """The screen for choosing the number of colors in "Crack my code" or the solver."""

    tool: Tool


class Own(NamedTuple):
    """The board of "Crack my code" or the solver, on which the player gives the feedback.

    The rows are in storage, and this holds only the input that is not confirmed yet.
    `changing` is the number of the row whose feedback is being changed, or 0.
    `chosen` is the feedback that the player has picked but not yet given.
    `types_light` is true if the next digit key sets the number of white pegs and not of black.
    `seeks_mistake` is true while the player enters their code to find which feedback was wrong.
    """

    tool: Tool
    level: Level
    changing: int = 0
    chosen: Choice | None = None
    types_light: bool = False
    seeks_mistake: bool = False


class OwnCodes(NamedTuple):
    """The list of the codes that fit the rows in "Crack my code" or the solver."""

    pages: Annotated[int, range(1, 100)] = 1


class Statistics(NamedTuple):
    """The statistics screen.

    `page` is the page shown in the list of past rounds, or None until the player uses that list.
    """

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
    """Returns the board that is on screen, even if a dialog covers it. Other screens give None."""
    under = without_overlay(stack)
    return under[-1] if under and isinstance(under[-1], Board) else None


def own_board_in_view(stack: Stack) -> Own | None:
    """Returns the board of "Crack my code" or the solver, if the player is in one of those tools.

    That includes the time when the board's reasoning steps or its list of codes are on screen.
    """
    under = without_overlay(stack)
    if under and isinstance(under[-1], Walk | OwnCodes):
        under = under[:-1]
    return under[-1] if under and isinstance(under[-1], Own) else None


def latest_board(stack: Stack) -> Board | None:
    """Returns the topmost board in the stack, even if a screen such as its review covers it."""
    return next((place for place in stack[::-1] if isinstance(place, Board)), None)


def with_top_board(stack: Stack, board: Board) -> Stack:
    at = len(without_overlay(stack)) - 1
    return (*stack[:at], board, *stack[at + 1 :])
