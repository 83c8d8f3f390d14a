"""What a player does on their own board, in "Crack my code" and in the solver."""

from dataclasses import replace
from typing import assert_never

from mastermind.coach.codes import space_of
from mastermind.coach.conflict import smallest_conflict
from mastermind.game.draft import EMPTY, Draft
from mastermind.game.notation import spell_code
from mastermind.game.own_board import OwnBoard, Tool
from mastermind.game.rules import HOLES, Code, Feedback, Level, is_possible_feedback
from mastermind.page import sentences
from mastermind.page.flow.navigation import with_shown
from mastermind.page.flow.outcome import Outcome
from mastermind.page.protocol import events
from mastermind.page.protocol.places import Own, Stack, own_board_in_view
from mastermind.page.tasks.own_board import coachs_guess
from mastermind.records.storage.own_boards import own_board, save_own_board
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.waiting import round_under_way
from mastermind.text import say


def open_board(stack: Stack, event: events.OpenOwn, saved: Saved) -> Outcome:
    """A board goes on as it was left, unless the coach had already cracked the code on it."""
    tool, level, shown = event.tool, event.level, own_board_in_view(stack)
    board = own_board(saved.store, tool, level)
    if event.takes_rows and shown and shown.level.colors < level.colors:
        board = board.replaced_by(own_board(saved.store, shown.tool, shown.level).rows)
        stack = stack[:-1]
    elif tool is Tool.CRACK and board.winning_row and not smallest_conflict(level, board.rows):
        board = OwnBoard()
    save_own_board(saved.store, tool, level, board)
    return Outcome(with_shown(stack, Own(tool, level)))


def play_premove(opens: events.OpenOwn, premove: events.Premove, saved: Saved) -> None:
    """Saves or sends the row that the player has typed, unless the board has moved on since."""
    board, sent = own_board(saved.store, opens.tool, opens.level), premove.sent
    if board.entered or board.turn != (premove.sent_turn if sent else premove.turn):
        return
    if sent and _fits(sent, opens.level) and EMPTY not in sent:
        board = board.with_code_sent(sent)
    elif not sent and _fits(premove.pegs, opens.level):
        board = replace(board, draft=Draft(premove.pegs, premove.selected))
    save_own_board(saved.store, opens.tool, opens.level, board)


def make_move(stack: Stack, move: events.OwnMove, saved: Saved) -> Outcome:
    """A move that does not suit the board does nothing, since another tab may have changed it."""
    place = stack[-1] if stack else None
    if not isinstance(place, Own) or round_under_way(saved):
        return Outcome(stack)
    board, spoken = _moved(own_board(saved.store, place.tool, place.level), move, place)
    has_conflict = bool(smallest_conflict(place.level, board.rows))
    if place.tool is Tool.CRACK and not has_conflict:
        board = replace(board, entered=None)  # The player's code was needed only for the mistake.
    save_own_board(saved.store, place.tool, place.level, board)
    after = Own(place.tool, place.level, seeks_mistake=place.seeks_mistake and has_conflict)
    return Outcome((*stack[:-1], after), spoken)


def _moved(board: OwnBoard, move: events.OwnMove, place: Own) -> tuple[OwnBoard, str]:
    """The board after the move, and what a screen reader says of it."""
    match move:
        case events.GiveFeedback():
            return _with_feedback(board, move, place.level)
        case events.Retype(row) if row <= len(board.rows) and not board.entered:
            return board.with_retyping(row), ""
        case events.RemoveRow(row) if row <= len(board.rows):
            return board.without_row(row), ""
        case events.Retype() | events.RemoveRow():  # This is the guess that awaits its feedback.
            return board.with_code_taken_back(), ""
        case events.StartAgain():
            return board.replaced_by(()), ""
        case events.RestoreRows():
            return board.with_rows_restored(), say("own.restored")
        case events.FillInBest():
            if not space_of(place.level).possible(board.rows):
                return board, ""
            guess = coachs_guess(place.level, board.rows)
            return replace(board, draft=Draft().copy(guess)), spell_code(guess)
        case _:
            assert_never(move)


def _with_feedback(
    board: OwnBoard, move: events.GiveFeedback, level: Level
) -> tuple[OwnBoard, str]:
    number, guess, feedback = move.row, move.guess, Feedback(*move.feedback)
    if not _fits(guess, level) or EMPTY in guess or not is_possible_feedback(*feedback):
        return board, ""
    if number == len(board.rows) + 1 and not board.is_full:
        board = replace(board, entered=None)
    elif number > len(board.rows) or board.rows[number - 1][0] != guess:
        return board, say("board.moved_on")
    return board.with_row(number, (guess, feedback)), sentences.row(number, guess, feedback)


def _fits(pegs: Code, level: Level) -> bool:
    return len(pegs) == HOLES and max(pegs) <= level.colors
