"""Handles CHECK and giving up in a riddle or a lesson, where a wrong answer adds no row.

This module implements the interface `moves.Game`. `round_game.py` does the same for rounds.
"""

from dataclasses import replace

from mastermind.game.round import Round
from mastermind.game.rules import Code
from mastermind.page import sentences
from mastermind.page.flow.outcome import Moved
from mastermind.page.flow.sounds import NOTHING, sound_of
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Board
from mastermind.records.progress import earnings
from mastermind.records.progress.ladder import climb
from mastermind.records.record import MOST_WRONG, Record
from mastermind.records.storage.saved import Saved
from mastermind.text import say

PENCIL_HELP = "riddle.pencil"


def check(board: Board, code: Code, moment: Moment, saved: Saved) -> Moved:
    record = board.record
    if code == record.round.secret:
        return _end(record, record.round.play(code), moment, saved)
    if len(record.wrong) >= MOST_WRONG:
        return give_up(board, moment, saved)
    record = replace(record, wrong=(*record.wrong, code))
    saved.save(record)
    board = board._replace(record=record, shows_hint=False)
    return Moved(board, sentences.wrong(record), effects=(NOTHING,))


def give_up(board: Board, moment: Moment, saved: Saved) -> Moved:
    return _end(board.record, board.record.round.give_up(), moment, saved)


def row_after(sent: Code, typed: Code) -> Code:
    """Returns the pegs that the current row holds after a CHECK.

    A wrong answer stays in the row for the player to correct, unless they have typed new pegs
    since.
    """
    return typed if any(typed) else sent


def opened(record: Record) -> str:
    if record.is_over:
        return news(record, record.turn)
    return f"{record.title}. {sentences.instruction(record)}"


def news(record: Record, since: int) -> str:
    """Returns what a screen reader says when a riddle ends: any new row, the result and the secret.

    A riddle's rows change only when it ends, so an unfinished riddle never has anything to report.
    """
    round = record.round
    headline = say("result.solved") if round.status == "won" else sentences.headline(round)
    return sentences.joined(sentences.rows_after(round, since), headline, sentences.secret(round))


def _end(before: Record, round: Round, moment: Moment, saved: Saved) -> Moved:
    record = before.advanced(round, earnings.end_time(saved, moment.now), moment.date)
    climbed = climb(saved.store, record) if record.difficulty else 0
    earnings.save_and_credit(saved, record)
    board = Board(record, has_just_ended=True, climbed=climbed)
    return Moved(board, news(record, before.turn), effects=(sound_of(round),))
