"""Handles the moves on a board, such as pencil marks, copying a row, hints and giving up.

Typing pegs and CHECK are handled in `premove.py`. Where a round and a riddle behave differently,
`game_of` picks the module to use: `round_game` or `riddle_game`.
"""

from typing import Protocol, assert_never

from mastermind.game.draft import Draft
from mastermind.game.rules import Code
from mastermind.page import sentences
from mastermind.page.flow import hints, riddle_game, round_game
from mastermind.page.flow.outcome import Moved, Outcome
from mastermind.page.protocol import events
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Board, GiveUpQuestion, Stack, top_board, without_overlay
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved
from mastermind.text import color_name, say


class Game(Protocol):
    """The interface that the modules `round_game` and `riddle_game` both implement."""

    PENCIL_HELP: str  # This is the key of the text that is spoken when the pencil is turned on.

    def check(self, board: Board, code: Code, moment: Moment, saved: Saved) -> Moved: ...
    def give_up(self, board: Board, moment: Moment, saved: Saved) -> Moved: ...
    def row_after(self, sent: Code, typed: Code) -> Code: ...
    def opened(self, record: Record) -> str: ...
    def news(self, record: Record, since: int) -> str: ...


def game_of(record: Record) -> Game:
    if record.is_riddle:
        return riddle_game
    return round_game


def make_move(stack: Stack, move: events.Move, moment: Moment, saved: Saved) -> Outcome:
    """Makes the move on the board that is on screen.

    A move that is not possible there is ignored, since another tab may have changed the round.
    """
    shown = top_board(stack)
    if shown is None or not _color_and_row_exist(move, shown.record):
        return Outcome(stack)
    board, record = shown._replace(copying=0), shown.record
    if isinstance(move, events.ShowBest):
        return Moved(board._replace(shows_best=True)).on(stack)
    if isinstance(move, events.ExplainRow):
        return _explain(board, move.row).on(stack) if record.is_over else Outcome(stack)
    if record.is_over:
        return Outcome(stack)
    if isinstance(move, events.GiveUp):
        if not isinstance(stack[-1], GiveUpQuestion):
            return Outcome(stack)
        return game_of(record).give_up(board, moment, saved).on(without_overlay(stack))

    saved.save(record)  # Saving the round moves it to the top of the Continue list.
    if isinstance(move, events.HintMove):
        return hints.handle(stack, board, move, saved) if record.is_riddle else Outcome(stack)
    draft = saved.draft(record)
    if isinstance(move, events.PlayOn):
        saved.save_draft(record, draft.place(move.color) if move.color else draft)
        return Moved(board._replace(plays_on=True)).on(stack)
    if isinstance(move, events.Pencil):
        spoken = say("pencil.off" if board.pencil else game_of(record).PENCIL_HELP)
        return Moved(board._replace(pencil=not board.pencil), spoken).on(stack)
    if isinstance(move, events.Copy) and _needs_second_tap(move, shown, draft):
        toast = say("row.copy_again", turn=move.row)
        return Moved(board._replace(copying=move.row), toast=toast).on(stack)
    draft, spoken = _edited(draft, move, record)
    saved.save_draft(record, draft)
    if board.shows_hint:
        board = hints.after_edit(board, saved)
    return Moved(board, spoken).on(stack)


def _color_and_row_exist(move: events.Move, record: Record) -> bool:
    color: int = getattr(move, "color", 0) or 0
    row: int = getattr(move, "row", 0)
    return color <= record.round.level.colors and row <= record.turn


def _explain(board: Board, row: int) -> Moved:
    """Shows why the row got its feedback, or hides that explanation if it is showing already."""
    if row == board.explained:
        return Moved(board._replace(explained=0))
    round = board.record.round
    spoken = sentences.explanation(round.secret, round.guesses[row - 1])
    return Moved(board._replace(explained=row), spoken)


def _needs_second_tap(copy: events.Copy, board: Board, draft: Draft) -> bool:
    """Returns whether the player must tap an earlier row again before it is copied.

    The rows lie close together, and a stray tap must not overwrite pegs that the player has typed.
    """
    if copy.is_sure or board.copying == copy.row:
        return False
    return any(draft.pegs) and draft.pegs not in board.record.round.guesses


def _edited(draft: Draft, move: events.Edit, record: Record) -> tuple[Draft, str]:
    """Returns the draft after the edit, and what a screen reader says about the edit."""
    match move:
        case events.Copy(row):
            return draft.copy(record.round.guesses[row - 1]), say("edit.copied", turn=row)
        case events.Mark(color):
            draft = draft.cycle_mark(color)
            return draft, say(f"edit.{draft.marks[color - 1]}", color=color_name(color))
        case events.MarkPeg(row, hole):
            draft = draft.cycle_peg_mark(row, hole)
            return draft, sentences.sent_peg(record.round, row, hole, draft.peg_mark(row, hole))
        case events.ClearNotes():
            return draft.without_notes(), say("riddle.cleared")
        case events.RestoreNotes():
            return draft.with_notes_restored(), say("riddle.notes_back")
        case events.Note(color, hole):
            draft = draft.toggle_note(hole, color)
            key = "riddle.crossed" if (hole, color) in draft.notes else "riddle.restored"
            return draft, say(key, pegs=say("claim.place", color=color_name(color), hole=hole))
        case _:
            assert_never(move)
