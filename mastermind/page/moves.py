"""What a player does on a board."""

from dataclasses import replace
from typing import assert_never

from mastermind.game.draft import EMPTY, Draft
from mastermind.game.round import Round
from mastermind.game.rules import HOLES, Code
from mastermind.page import events, sentences
from mastermind.page.effects import Sound
from mastermind.page.messages import Moment
from mastermind.page.outcome import Outcome
from mastermind.page.places import (
    Board,
    GiveUpQuestion,
    Stack,
    top_board,
    with_top_board,
    without_overlay,
)
from mastermind.records.kinds import DEDUCED, KEPT, WAITS
from mastermind.records.ladder import climb
from mastermind.records.record import MOST_WRONG, Record, combine
from mastermind.records.saved_rounds import SavedRounds
from mastermind.text import color_name, say

_DARK, _LIGHT, _NOTHING = 784, 587, 220
_ENDINGS = {"won": (523, 659, 784, 1047), "lost": (330, 262, 196)}


def catch_up(stack: Stack, board: Board, moment: Moment, saved: SavedRounds) -> Outcome | None:
    """With what other tabs did to this round. None if it is no longer stored."""
    seen = board.record
    if seen.is_over and not seen.kind.has(KEPT):
        return Outcome(stack)
    stored = saved.find(seen.id)
    if stored is None:
        # A link or riddle that another tab opened later replaces it under Continue, not on screen.
        was_replaced = seen.kind.has(WAITS | KEPT) and len(seen.sent) == seen.given
        return Outcome(stack) if was_replaced and not seen.is_over else None
    if seen.round.status == "won" and stored.ended and seen not in saved.versions(seen.id):
        stored = _restore_win(seen, stored, saved)
    elif stored.round.secret == seen.round.secret:
        round = combine(stored.round, seen.round)
        if round != stored.round:
            stored = stored.advanced(round, saved.end_time(moment.now), moment.date)
            saved.save(stored)
    news = sentences.news(stored, since=seen.turn) if stored.round != seen.round else ""
    if stored.is_over and isinstance(stack[-1], GiveUpQuestion):
        stack = stack[:-1]
    return Outcome(with_top_board(stack, board._replace(record=stored)), news)


def _restore_win(win: Record, stored: Record, saved: SavedRounds) -> Record:
    """Another tab ended the round over this tab's win, which it had not yet seen."""
    if stored.round.status == "won":
        return stored
    restored = replace(win, ended=min(win.ended or 0, (stored.ended or 1) - 1))
    saved.add_version(restored)
    saved.raise_best(restored.earned)
    return restored


def play_premove(
    stack: Stack, board: Board, premove: events.Premove, moment: Moment, saved: SavedRounds
) -> Outcome:
    record, sent, pegs = board.record, premove.sent, premove.pegs
    rows = (pegs,) if sent is None else (pegs, sent)
    if any(len(row) != HOLES or max(row) > record.round.level.colors for row in rows):
        return Outcome(stack)
    # In a riddle the pencil crosses out under the selected hole, so it stays on between holes.
    keeps_pencil = record.kind.has(DEDUCED) and not sent and pegs == saved.draft(record).pegs
    board = board._replace(pencil=board.pencil and keeps_pencil, copying=0)
    outcome = Outcome(with_top_board(stack, board))
    if sent and EMPTY not in sent and not record.is_over and len(record.sent) == premove.turn - 2:
        outcome = _checked(outcome.stack, board, sent, moment, saved)
        record = (top_board(outcome.stack) or board).record
        # A wrong answer stays in the row, to be looked over and changed.
        pegs = sent if record.wrong and not any(pegs) else pegs
    elif sent and record.sent[premove.turn - 2 : premove.turn - 1] != (sent,):
        return Outcome(stack, hint=say("board.moved_on"))
    if not record.is_over and len(record.sent) == premove.turn - 1:
        saved.save(record)
        saved.save_draft(record, replace(saved.draft(record), pegs=pegs, selected=premove.selected))
    return outcome


def _checked(stack: Stack, board: Board, code: Code, moment: Moment, saved: SavedRounds) -> Outcome:
    record = board.record
    if not record.is_wrong_answer(code):
        return _played(stack, board, record.round.play(code), moment, saved)
    if len(record.wrong) >= MOST_WRONG:
        return _played(stack, board, record.round.give_up(), moment, saved)
    record = replace(record, wrong=(*record.wrong, code))
    saved.save(record)
    stack = with_top_board(stack, board._replace(record=record))
    return Outcome(stack, sentences.wrong(record), effects=(Sound((_NOTHING,)),))


def make_move(stack: Stack, move: events.Move, moment: Moment, saved: SavedRounds) -> Outcome:
    """One that names a color or a row which the round lacks does nothing."""
    board = top_board(stack)
    if isinstance(move, events.ShowBest):
        return Outcome(with_top_board(stack, board._replace(shows_best=True)) if board else stack)
    if board is None or board.record.is_over != isinstance(move, events.ExplainRow):
        return Outcome(stack)
    record, round = board.record, board.record.round
    if getattr(move, "color", 0) > round.level.colors or getattr(move, "row", 0) > record.turn:
        return Outcome(stack)
    draft, hint, board = saved.draft(record), "", board._replace(copying=0)
    match move:
        case events.GiveUp():
            if not isinstance(stack[-1], GiveUpQuestion):
                return Outcome(stack)
            return _played(without_overlay(stack), board, round.give_up(), moment, saved)
        case events.ExplainRow(row):
            board = board._replace(explained=0 if row == board.explained else row)
            spoken = sentences.explanation(round, board.explained) if board.explained else ""
        case events.Pencil():
            board = board._replace(pencil=not board.pencil)
            use = "riddle.pencil" if record.kind.has(DEDUCED) else "pencil.on"
            spoken = say(use if board.pencil else "pencil.off")
        case events.Copy(row, is_sure) if not is_sure and _would_cost_pegs(stack, draft, row):
            board, spoken, hint = board._replace(copying=row), "", say("row.copy_again", turn=row)
        case events.Copy(row):
            draft, spoken = draft.copy(round.guesses[row - 1]), say("edit.copied", turn=row)
        case events.Mark(color):
            draft = draft.cycle_mark(color)
            spoken = say(f"edit.{draft.marks[color - 1]}", color=color_name(color))
        case events.MarkPeg(row, hole):
            draft = draft.cycle_peg_mark(row, hole)
            spoken = sentences.sent_peg(round, row, hole, draft.peg_mark(row, hole))
        case events.Note(color, under):
            hole = under or draft.selected + 1
            draft = draft.toggle_note(hole, color)
            key = "known.barred" if (hole, color) in draft.notes else "riddle.restored"
            spoken = say(key, pegs=say("claim.place", color=color_name(color), hole=hole))
        case _:
            assert_never(move)
    if not record.is_over:
        saved.save(record)
        saved.save_draft(record, draft)
    return Outcome(with_top_board(stack, board), spoken, hint)


def _would_cost_pegs(stack: Stack, draft: Draft, row: int) -> bool:
    """The rows lie close together, so a stray tap must not copy over pegs that were typed."""
    board = top_board(stack)
    assert board
    return any(draft.pegs) and draft.pegs not in board.record.round.guesses and board.copying != row


def _played(
    stack: Stack, board: Board, round: Round, moment: Moment, saved: SavedRounds
) -> Outcome:
    record, draft = board.record, saved.draft(board.record)
    moved = record.advanced(round, saved.end_time(moment.now), moment.date)
    is_new_best = moved.earned > (saved.best() or 0)
    climbed = climb(saved.store, moved) if moved.is_over and moved.difficulty else 0
    saved.save(moved)
    if not moved.is_over:
        saved.save_draft(moved, draft.next_row())
    news = sentences.news(moved, since=record.turn)
    spoken = f"{news} {say('result.record')}" if is_new_best else news
    stack = with_top_board(
        stack, Board(moved, is_new_best, climbed=climbed, tries=board.tries, drill=board.drill)
    )
    return Outcome(stack, spoken, effects=(_sound(round),))


def _sound(round: Round) -> Sound:
    if round.status in _ENDINGS:
        return Sound(_ENDINGS[round.status])
    dark, light = round.rows[-1][1]
    return Sound((_DARK,) * dark + (_LIGHT,) * light or (_NOTHING,))
