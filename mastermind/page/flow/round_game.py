"""Handles CHECK and giving up in a round, where each guess adds a row with its feedback.

This module implements the interface `moves.Game`. `riddle_game.py` does the same for riddles.
"""

from mastermind.game.round import Round
from mastermind.game.rules import Code
from mastermind.page import sentences
from mastermind.page.flow.outcome import Moved
from mastermind.page.flow.sounds import sound_of
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Board
from mastermind.records.kinds import COUNTED
from mastermind.records.progress import earnings
from mastermind.records.record import Record
from mastermind.records.storage.drill import note_first_try
from mastermind.records.storage.saved import Saved
from mastermind.text import say

PENCIL_HELP = "pencil.on"


def check(board: Board, code: Code, moment: Moment, saved: Saved) -> Moved:
    return _advance(board, board.record.round.play(code), moment, saved)


def give_up(board: Board, moment: Moment, saved: Saved) -> Moved:
    return _advance(board, board.record.round.give_up(), moment, saved)


def row_after(sent: Code, typed: Code) -> Code:
    """Returns the pegs in the current row after a CHECK: only those that were typed after it."""
    return typed


def opened(record: Record) -> str:
    """Returns what a screen reader says when the board opens."""
    if record.is_over:
        return news(record, record.turn)
    level = record.round.level
    facts = {"colors": level.colors, "turn": record.next_turn, "turns": level.guesses}
    return sentences.joined(
        say("board.opened", title=record.title, **facts), sentences.instruction(record)
    )


def news(record: Record, since: int) -> str:
    """Returns what a screen reader says about the rows that came after the first `since` rows.

    The text ends with the number of guesses left, or with the result if the round is over.
    """
    round, rows = record.round, sentences.rows_after(record.round, since)
    if not record.is_over:
        left = say("board.left", count=round.level.guesses - record.turn)
        return sentences.joined(rows, sentences.instruction(record), left)
    score = say("result.score", score=round.score) if record.kind.has(COUNTED) else ""
    return sentences.joined(rows, sentences.headline(round), sentences.secret(round), score)


def _advance(board: Board, round: Round, moment: Moment, saved: Saved) -> Moved:
    before, draft = board.record, saved.draft(board.record)
    record = before.advanced(round, earnings.end_time(saved, moment.now), moment.date)
    is_new_best = record.earned > (earnings.best_score(saved) or 0)
    had_won = earnings.has_won(saved)
    earnings.save_and_credit(saved, record)
    note_first_try(saved, record)
    if not record.is_over:
        saved.save_draft(record, draft.next_row())
    spoken = sentences.joined(
        news(record, before.turn), say("result.record") if is_new_best else ""
    )
    after = Board(
        record,
        has_just_ended=record.is_over,
        is_new_best=is_new_best,
        is_first_win=earnings.has_won(saved) and not had_won,
        tries=board.tries,
        plays_on=board.plays_on,
    )
    return Moved(after, spoken, effects=(sound_of(round),))
