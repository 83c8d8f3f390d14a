"""Finds out which screens the tab has open, before the events of a request are handled.

`arrive` reads the tab's stack of screens, or picks the first screen of a new visit. `catch_up` then
updates the open board, because another tab may have played in it or the date may have changed.
"""

from dataclasses import replace

from mastermind.page.flow import jobs
from mastermind.page.flow.moves import game_of
from mastermind.page.flow.outcome import Outcome
from mastermind.page.protocol.events import Arrive, Open, Premove
from mastermind.page.protocol.messages import Moment, Play
from mastermind.page.protocol.places import (
    Board,
    GiveUpQuestion,
    Stack,
    top_board,
    with_top_board,
    without_overlay,
)
from mastermind.page.protocol.tab import read_tab
from mastermind.records.kinds import ARCHIVED, DATED
from mastermind.records.progress import earnings
from mastermind.records.progress.repair import needs_repair
from mastermind.records.record import Record, combine
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.waiting import round_to_resume, stale_dailies
from mastermind.text import say


def landing(saved: Saved) -> Stack:
    """Returns the stack with which a new visit opens: the round to resume, or else the menu."""
    record = round_to_resume(saved)
    return (Board(record),) if record else ()


def arrive(request: Play, saved: Saved) -> Stack:
    """Returns the stack of screens that the tab had open, or the first screen of a new visit.

    This also repairs what an earlier visit left half done, such as a score that was not yet saved.
    """
    arrival = next((event for event in request.events if isinstance(event, Arrive)), None)
    if arrival and needs_repair(saved):
        jobs.begin_repair(request.moment, saved)
    earnings.credit_what_is_owed(saved)
    stack = read_tab(request.tab)
    if stack is None or (arrival and arrival.is_new_visit):
        return landing(saved)
    return without_overlay(stack) if arrival else stack


def catch_up(stack: Stack, moment: Moment, saved: Saved, premove: Premove | None = None) -> Outcome:
    """Updates the board on screen with what other tabs have stored, and with today's date.

    The tab leaves the board if its round is gone, as an untouched daily is after midnight.
    """
    board = top_board(stack)
    stale = _retire_stale_dailies(moment, premove, saved)
    if board is None:
        return Outcome(stack)
    seen = board.record
    if seen in stale:
        return Outcome(())
    if seen.is_over and not seen.kind.has(ARCHIVED):
        return Outcome(stack)
    stored = saved.find(seen.id)
    if stored is None and _can_be_stored_again(seen, moment):
        return Outcome(stack)
    if stored is None:
        return Outcome(landing(saved), toast=say("board.gone") if seen.turn else "")
    record = _merge(seen, stored, moment, saved)
    news = game_of(record).news(record, seen.turn) if record.round != seen.round else ""
    if record.is_over and isinstance(stack[-1], GiveUpQuestion):
        stack = stack[:-1]
    return Outcome(with_top_board(stack, board._replace(record=record)), news)


def _retire_stale_dailies(moment: Moment, premove: Premove | None, saved: Saved) -> list[Record]:
    """Removes the untouched dailies of earlier days, and returns them.

    A player could mistake such a daily for today's. One that came with a friend's result is not
    removed: it stays under Continue, and is marked as played late.
    """
    removed = []
    for daily in stale_dailies(saved, moment.date):
        if premove and premove.opens == Open(daily.id):
            continue  # The player has typed in this daily, but that input is not stored yet.
        if saved.rival(daily):
            saved.rewrite(replace(daily, is_late=True))
        else:
            saved.remove(daily)
            removed.append(daily)
    return removed


def _can_be_stored_again(seen: Record, moment: Moment) -> bool:
    """Returns whether this tab may go on showing a round that is missing from storage.

    Another tab removes an unplayed round when it leaves that round, or opens a newer link or
    riddle. This tab then stores the round again with its first move. A daily of an earlier day is
    not stored again.
    """
    is_unplayed = len(seen.sent) == seen.given and not seen.is_over
    return is_unplayed and not (seen.kind.has(DATED) and seen.date < moment.date)


def _merge(seen: Record, stored: Record, moment: Moment, saved: Saved) -> Record:
    """Returns the stored round, after adding any move that this tab has shown but storage lacks.

    A move can go missing when two tabs write at the same time. `seen` is this tab's copy.
    """
    if seen.round.status == "won" and stored.is_over and seen not in saved.versions(seen.id):
        return stored if stored.round.status == "won" else _restore_win(seen, stored, saved)
    if stored.round.secret != seen.round.secret:
        return stored
    round = combine(stored.round, seen.round)
    if round == stored.round:
        return stored
    merged = stored.advanced(round, earnings.end_time(saved, moment.now), moment.date)
    earnings.save_and_credit(saved, merged)
    return merged


def _restore_win(win: Record, loss: Record, saved: Saved) -> Record:
    """Stores this tab's win beside the loss that another tab wrote over it, and returns the win.

    When a puzzle has two results, the one that ended first counts. So the win is given an end time
    before that of the loss.
    """
    restored = replace(win, ended=min(win.ended or 0, (loss.ended or 1) - 1))
    saved.add_version(restored)
    earnings.raise_best(saved, restored.earned)
    return restored
