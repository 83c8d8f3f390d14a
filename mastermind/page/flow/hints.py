"""Handles a riddle's hints: asking for one, closing it, and marking what it found in the notes."""

from dataclasses import replace

from mastermind.coach.reasoning.hints import hint, pointer
from mastermind.game.notes import Notes, first_untrue, notes_of, taken_back, with_notes
from mastermind.game.round import Round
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
    """Returns the board after an edit, with its hint closed if the hint has nothing more to add.

    So a hint stays open while the player is crossing out the colors that it has ruled out.
    """
    if board.hinted_at is None:
        return board
    notes = notes_of(saved.draft(board.record))
    return board._replace(shows_hint=_still_applies(board.hinted_at, notes, board.record.round))


def _still_applies(hinted_at: Notes, notes: Notes, round: Round) -> bool:
    """Returns whether a hint is still of use. `hinted_at` has the notes for which it was given."""
    if notes == hinted_at:
        return True
    if untrue := first_untrue(hinted_at, round.secret):
        return untrue == first_untrue(notes, round.secret)
    adds = hint(round.level, round.rows, hinted_at).adds
    return notes.include(hinted_at) and not notes.include(adds)


def _is_same_hint(hinted_at: Notes, notes: Notes, round: Round) -> bool:
    """Returns whether asking for a hint would only repeat the one given for the notes `hinted_at`.

    If the player has made a wrong note since then, they need a new hint, which points out that
    note.
    """
    has_new_mistake = first_untrue(notes, round.secret) != first_untrue(hinted_at, round.secret)
    return _still_applies(hinted_at, notes, round) and not has_new_mistake


def _ask(stack: Stack, board: Board, saved: Saved) -> Outcome:
    """Shows a hint, and adds it to the number of hints that the player has used on this riddle.

    Looking at the same hint again, even on another day, does not count as another hint.
    """
    record, draft = board.record, saved.draft(board.record)
    if draft.hinted and _is_same_hint(notes_of(draft.hinted), notes_of(draft), record.round):
        notes = notes_of(draft.hinted)
    else:
        notes, record = notes_of(draft), replace(record, hints=record.hints + 1)
        saved.save(record)
        saved.save_draft(record, replace(draft, hinted=draft.only_notes()))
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
