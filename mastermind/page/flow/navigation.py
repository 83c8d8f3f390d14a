"""How a place or a board goes onto the stack."""

from itertools import dropwhile

from mastermind.game.own_board import Tool
from mastermind.page.protocol import events
from mastermind.page.protocol.places import (
    Board,
    Daily,
    GiveUpQuestion,
    Overlay,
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

# What follows `#` in a link to one of the game's own pages.
PAGES: dict[str, Stack] = {
    "menu": (),
    "daily": (Daily(),),
    "calendar": (Daily(),),
    "riddles": (Riddles(),),
    **{tool.value: (OwnLevels(tool),) for tool in Tool},
}
# A review leads to practice, and that to a review, without end. Back remembers only so many places.
_DEEPEST = 6


def with_shown(stack: Stack, place: Page | Overlay) -> Stack:
    """A place that is already in view, or that does not suit the board, is not shown."""
    if not _suits_board(stack, place):
        return stack
    under = without_overlay(stack)
    is_in_view = bool(under) and type(under[-1]) is type(place)
    return under if is_in_view else _pushed(under, place)


def _suits_board(stack: Stack, place: Page | Overlay) -> bool:
    """Another tab may have ended the round since its screen was drawn."""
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
    """A board takes the place of the one in view, and a link's that of the whole stack."""
    match without_overlay(stack), opening:
        case _, events.Follow():
            return (board,)
        case (*under, Board()), _:
            return (*under, board)
        case (*under, Riddles()), _:
            # The riddle may move the ladder, and Back should then show where the ladder stands.
            return _pushed((*under, Riddles()), board)
        case (*under, Statistics(page=None) as place), events.Open():
            # With a page chosen, Back from a past round returns to the open list.
            return _pushed((*under, place._replace(page=0)), board)
    return _pushed(without_overlay(stack), board)


def _pushed(stack: Stack, place: Place) -> Stack:
    if not isinstance(place, Overlay) and (covered := top_board(stack)):
        stack = with_top_board(stack, covered._replace(has_just_ended=False))
    stack = (*stack, place)
    if len(stack) <= _DEEPEST or isinstance(place, Overlay):
        return stack
    # A review or a walk is forgotten with the board beneath it.
    return tuple(dropwhile(lambda each: isinstance(each, Review | Walk | OwnCodes), stack[1:]))
