"""Plays a *premove*: the row that the player has typed in the page, with any press of CHECK.

The page edits the current row by itself, so that pegs appear at once, even before Python has
started. It sends the result with its next request, and this module saves it and plays the guess.
"""

from dataclasses import replace

from mastermind.game.draft import EMPTY
from mastermind.game.rules import HOLES
from mastermind.page.flow.moves import game_of
from mastermind.page.flow.openings import find_round, store_opened
from mastermind.page.flow.outcome import Moved, Outcome
from mastermind.page.protocol.events import Open, Opening, Premove
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Board, Stack, top_board, without_overlay
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved
from mastermind.text import say


def play_premove(
    stack: Stack, premove: Premove, moment: Moment, saved: Saved
) -> tuple[Outcome, Board | None]:
    """Saves the typed row and plays any guess, beginning the round first if it is not stored yet.

    Returns the outcome and the board that was played on, which need not be the one on screen. The
    board is None if the round could not be opened.
    """
    assert isinstance(premove.opens, Opening)
    shown = top_board(stack)
    if shown and premove.opens == Open(shown.record.id):
        moved = _play(shown, premove, moment, saved)
        return moved.on(without_overlay(stack)), moved.board
    at_first_edit = moment._replace(date=premove.date, entropy=premove.entropy)
    found = find_round(premove.opens, at_first_edit, stack, saved)
    if found.record is None or found.toast:
        return Outcome(stack, toast=found.toast), None
    record = store_opened(found, premove.date, saved)
    moved = _play(Board(record), premove, moment, saved)
    if shown and shown.record.id == record.id:
        return moved.on(stack), moved.board
    return Outcome(stack, moved.spoken, moved.toast, moved.effects), moved.board


def _play(board: Board, premove: Premove, moment: Moment, saved: Saved) -> Moved:
    """Plays the guess that was sent with CHECK, and then saves the pegs that were typed after it.

    The guess is played only if it is for the round's next turn.
    """
    record, sent, game = board.record, premove.sent, game_of(board.record)
    if not _fits_level(premove, record):
        return Moved(board)
    is_due = not record.is_over and record.next_turn == premove.sent_turn
    if sent and is_due and EMPTY not in sent:
        moved = game.check(board._replace(pencil=False, copying=0), sent, moment, saved)
        premove = premove._replace(pegs=game.row_after(sent, premove.pegs))
    elif sent and not _was_played(premove, record):
        return Moved(board, toast=say("board.moved_on"))
    else:
        moved = Moved(board._replace(pencil=False, copying=0))
    _save_row(moved.board.record, premove, saved)
    return moved


def _save_row(record: Record, premove: Premove, saved: Saved) -> None:
    if not record.is_over and record.next_turn == premove.turn:
        saved.save(record)
        draft = replace(saved.draft(record), pegs=premove.pegs, selected=premove.selected)
        saved.save_draft(record, draft)


def _fits_level(premove: Premove, record: Record) -> bool:
    rows = [premove.pegs] if premove.sent is None else [premove.pegs, premove.sent]
    return all(len(row) == HOLES and max(row) <= record.round.level.colors for row in rows)


def _was_played(premove: Premove, record: Record) -> bool:
    """Returns whether this guess was played already, for example by another tab."""
    return (premove.sent_turn, premove.sent) in list(enumerate(record.sent, 1))
