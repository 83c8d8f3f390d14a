"""Puts screens onto the tab's stack, which decides what is shown and where Back leads."""

from itertools import dropwhile

from mastermind.game.own_board import Tool
from mastermind.page.protocol import events
from mastermind.page.protocol.places import (
    Board,
    Daily,
    GiveUpQuestion,
    Overlay,
    Own,
    OwnCodes,
    OwnLevels,
    Page,
    Place,
    Review,
    Riddles,
    Stack,
    Statistics,
    Walk,
    own_board_in_view,
    top_board,
    with_top_board,
    without_overlay,
)

# The links to the game's own pages, such as `#daily`, each with the stack that it opens.
PAGES: dict[str, Stack] = {
    "menu": (),
    "daily": (Daily(),),
    "calendar": (Daily(),),
    "riddles": (Riddles(),),
    **{tool.value: (OwnLevels(tool),) for tool in Tool},
}
# The stack holds at most this many screens, and drops the oldest. Without a limit it could grow for
# ever, because a review leads to practice, and practice to another review.
_DEEPEST = 6


def with_shown(stack: Stack, place: Page | Overlay) -> Stack:
    """Returns the stack with this screen or dialog on top, in place of any open dialog.

    Nothing is added if a screen of the same type is on top already, or if the screen makes no sense
    for the current board, such as the review of an unfinished round.
    """
    if not _suits_board(stack, place):
        return stack
    under = without_overlay(stack)
    is_in_view = bool(under) and type(under[-1]) is type(place)
    return under if is_in_view else _pushed(under, place)


def _suits_board(stack: Stack, place: Page | Overlay) -> bool:
    """Returns whether this screen can be opened over the current board.

    For example, "Give up?" needs an unfinished round, and another tab may have ended the round
    since the button was drawn.
    """
    under = without_overlay(stack)
    if isinstance(place, Walk | OwnCodes) and own_board_in_view(stack):
        return True
    if isinstance(place, Walk) and under and isinstance(under[-1], Review):
        under = under[:-1]
    board = top_board(under)
    if isinstance(place, Walk) and board is not None and board.shows_hint:
        return True
    if isinstance(place, Review | Walk):
        return board is not None and board.record.is_over
    if isinstance(place, GiveUpQuestion):
        return board is not None and not board.record.is_over
    return True


def with_board(stack: Stack, opening: events.Opening, board: Board) -> Stack:
    """Returns the stack with this board on top.

    If a board is on screen already, the new one replaces it. A board that is opened by a link
    replaces the whole stack, except that Back still leads to the solver that made the link.
    """
    match without_overlay(stack), opening:
        case (*_, Own()) as under, events.Follow():
            return _pushed(under, board)
        case _, events.Follow():
            return (board,)
        case (*under, Board()), _:
            return (*under, board)
        case (*under, Riddles()), _:
            # The riddle's result may change the player's difficulty. The riddles screen is reset,
            # so that Back shows the current difficulty and not the one that was selected before.
            return _pushed((*under, Riddles()), board)
        case (*under, Statistics(page=None) as place), events.Open():
            # Setting `page` makes the list of past rounds stay unfolded when the player comes Back.
            return _pushed((*under, place._replace(page=0)), board)
    return _pushed(without_overlay(stack), board)


def _pushed(stack: Stack, place: Place) -> Stack:
    if not isinstance(place, Overlay) and (covered := top_board(stack)):
        stack = with_top_board(stack, covered._replace(has_just_ended=False))
    stack = (*stack, place)
    if len(stack) <= _DEEPEST or isinstance(place, Overlay):
        return stack
    # The oldest screen is dropped. If that is a board, the screens that depend on it go too: its
    # review, its reasoning steps or its list of codes.
    return tuple(dropwhile(lambda each: isinstance(each, Review | Walk | OwnCodes), stack[1:]))
