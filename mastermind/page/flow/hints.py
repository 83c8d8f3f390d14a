"""Asking for a hint on a riddle, and following it."""

from dataclasses import replace

from mastermind.coach.reasoning.hints import hint, pointer
from mastermind.game.notes import Notes, first_untrue, notes_of, taken_back, with_notes
from mastermind.page.flow.outcome import Moved, Outcome
from mastermind.page.protocol import events
from mastermind.page.protocol.places import Board, Stack, Walk
from mastermind.records.storage.saved import Saved
from mastermind.text import say


def handle(stack: Stack, board: Board, move: events.HintMove, saved: Saved) -> Outcome:
    if isinstance(move, events.AskHint):
        return _ask(stack, board, saved)
    if isinstance(move, events.FollowHint) and board.shows_hint and board.hinted_at is not None:
        return _follow(board, board.hinted_at, saved).on(stack)
    return Moved(board._replace(shows_hint=False)).on(stack)


def after_edit(board: Board, saved: Saved) -> Board:
    """A hint stays while the player crosses out what it has found, and goes once that is done."""
    if board.hinted_at is None:
        return board
    round, notes = board.record.round, notes_of(saved.draft(board.record))
    if not notes.include(board.hinted_at) or first_untrue(board.hinted_at, round.secret):
        return board._replace(shows_hint=False)
    adds = hint(round.level, round.rows, board.hinted_at).adds
    return board._replace(shows_hint=not notes.include(adds))


def _ask(stack: Stack, board: Board, saved: Saved) -> Outcome:
    """To look at the same hint again, without leaving the board, is not to take another."""
    record, notes = board.record, notes_of(saved.draft(board.record))
    if notes != board.hinted_at:
        record = replace(record, hints=record.hints + 1)
        saved.save(record)
    board = board._replace(record=record, hinted_at=notes)
    if record.hides_notes:
        return Outcome((*Moved(board).on(stack).stack, Walk(record.given)))
    return Moved(board._replace(shows_hint=True), pointer(record.round, notes)).on(stack)


def _follow(board: Board, notes: Notes, saved: Saved) -> Moved:
    record, round, draft = board.record, board.record.round, saved.draft(board.record)
    if untrue := first_untrue(notes, round.secret):
        draft, spoken = taken_back(draft, untrue), say("hint.taken_back")
    else:
        adds = hint(round.level, round.rows, notes).adds
        draft, spoken = with_notes(draft, adds), say("hint.marked")
    saved.save_draft(record, draft)
    return Moved(board._replace(shows_hint=False), spoken)
