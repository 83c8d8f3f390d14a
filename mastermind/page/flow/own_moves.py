"""Handles the moves in "Crack my code" and in the solver.

In both tools the game knows no secret, and the player gives the feedback. The board that they use
is called the player's *own board*.
"""

from dataclasses import replace
from typing import assert_never

from mastermind.coach.codes import space_of
from mastermind.coach.conflict import smallest_conflict
from mastermind.game.clash import first_clash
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
    """Opens the board of "Crack my code" or the solver, with the rows that it had last time.

    If the coach had already cracked the code there, the board starts empty. If `event.takes_rows`
    is set and the new board has more colors, the rows on screen are copied to it.
    """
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
    """Saves the row that the player has typed, or enters it as a code if they have sent it.

    The input is ignored if the board has gone on to another turn since it was typed.
    """
    board, sent = own_board(saved.store, opens.tool, opens.level), premove.sent
    if board.entered or board.turn != (premove.sent_turn if sent else premove.turn):
        return
    if sent and _fits(sent, opens.level) and EMPTY not in sent:
        board = board.with_code_sent(sent)
    elif not sent and _fits(premove.pegs, opens.level):
        board = replace(board, draft=Draft(premove.pegs, premove.selected))
    save_own_board(saved.store, opens.tool, opens.level, board)


def make_move(stack: Stack, move: events.OwnMove, saved: Saved) -> Outcome:
    """Makes a move in "Crack my code" or the solver.

    A move that is not possible on the board is ignored, since another tab may have changed the
    board. So is any move while a real round is under way, in which these tools could be used to
    cheat.
    """
    place = stack[-1] if stack else None
    if not isinstance(place, Own) or round_under_way(saved):
        return Outcome(stack)
    board, spoken = _moved(own_board(saved.store, place.tool, place.level), move, place)
    has_conflict = bool(smallest_conflict(place.level, board.rows))
    if place.tool is Tool.CRACK and not has_conflict:
        # The player entered their code only to find a wrong answer, and there is none left.
        board = replace(board, entered=None)
    save_own_board(saved.store, place.tool, place.level, board)
    after = Own(place.tool, place.level, seeks_mistake=place.seeks_mistake and has_conflict)
    is_suggested = isinstance(move, events.FillInBest) and not has_conflict
    toast = _about_the_suggestion(board) if is_suggested else ""
    return Outcome((*stack[:-1], after), spoken, toast)


def _about_the_suggestion(board: OwnBoard) -> str:
    """The best guess is often not a possible code, which would look like a fault if unexplained."""
    cannot_win = first_clash(board.draft.pegs, board.rows)
    return say("solver.probe") if cannot_win else ""


def _moved(board: OwnBoard, move: events.OwnMove, place: Own) -> tuple[OwnBoard, str]:
    """Returns the board after the move, and what a screen reader says about the move."""
    match move:
        case events.GiveFeedback():
            return _with_feedback(board, move, place.level)
        case events.Retype(row) if row <= len(board.rows) and not board.entered:
            return board.with_retyping(row), ""
        case events.RemoveRow(row) if row <= len(board.rows):
            return board.without_row(row), ""
        # The row's number is beyond `rows`, so the move is for the code that is being entered.
        case events.Retype() | events.RemoveRow():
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
