"""Handles the events that open a board, such as pressing a level or following a link.

`find_round` finds the stored round or creates a new one, and `open_board` stores and shows it.
Riddles are created in `riddle_openings.py`, and practice and lessons in `exercises.py`.
"""

import datetime
import re
from dataclasses import replace
from typing import NamedTuple, assert_never

from mastermind.game.round import Round
from mastermind.game.rules import Level, code_at
from mastermind.page import sentences
from mastermind.page.flow import exercises, riddle_openings
from mastermind.page.flow.moves import game_of
from mastermind.page.flow.navigation import with_board
from mastermind.page.flow.outcome import Outcome
from mastermind.page.protocol.events import (
    DaysRiddle,
    Follow,
    Lesson,
    Open,
    Opening,
    Practice,
    Start,
)
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import Board, Stack, latest_board, top_board
from mastermind.records.daily import FIRST_DAY, MOST_DAYS_AHEAD, daily_id, days_after
from mastermind.records.fields import DataError
from mastermind.records.kinds import ARCHIVED, DATED, Kind
from mastermind.records.links import riddle_link
from mastermind.records.links.round_link import Link, Rival, may_come_from, read_link
from mastermind.records.progress.lessons import next_lesson, remember_lessons
from mastermind.records.record import Record, challenge_record, daily_record
from mastermind.records.storage import waiting
from mastermind.records.storage.saved import Saved
from mastermind.text import date_name, say

# A new round's id takes this many hex digits of the request's random bytes. The other 128 bits pick
# the secret.
_ID_DIGITS = 16
# To see whether a link is to a daily, the search covers at least this many days before and after
# today, in case the device's clock is wrong.
_DAYS_SEARCHED = 366


class Found(NamedTuple):
    """The round that an event leads to. If `record` is None, the tab stays on its current screen.

    `toast` tells the player why they did not get the round that they asked for. `rival` is a
    friend's result, which came with a link. `is_own_link` is true if the player shared that link
    themselves, and then there is no rival.
    """

    record: Record | None
    toast: str = ""
    rival: Rival | None = None
    is_own_link: bool = False


def open_board(stack: Stack, event: Opening, moment: Moment, saved: Saved) -> Outcome:
    found = find_round(event, moment, stack, saved)
    if found.record is None:
        return Outcome(stack, toast=found.toast)
    if isinstance(event, Practice):
        exercises.begin_position(event, found.record, saved)
    record = store_opened(found, moment.date, saved)
    board = Board(record, is_own_link=found.is_own_link)
    match event, top_board(stack):
        case Start(Kind.PRACTICE), Board(tries=tries):
            board = board._replace(tries=tries + 1)
    return Outcome(with_board(stack, event, board), game_of(record).opened(record), found.toast)


def store_opened(found: Found, today: datetime.date, saved: Saved) -> Record:
    """Stores the round as the most recently opened one, and returns it.

    If the round is stored already, it continues from where it was, so that no puzzle is played
    twice. Only practice and lessons can start over.
    """
    assert found.record
    if found.rival:
        saved.save_rival(found.record, found.rival)
    stored = saved.find(found.record.id)
    if stored and _begins_afresh(stored, found.record):
        if stored.kind is Kind.LESSON:
            remember_lessons(saved)
        saved.remove(stored)
        stored = None
    record = stored or found.record
    if record.kind.has(DATED) and record.date < today and waiting.is_untouched(saved, record):
        record = replace(record, is_late=True)
    waiting.make_way_for(saved, record)
    saved.save(record)
    return record


def _begins_afresh(stored: Record, found: Record) -> bool:
    """Returns whether the stored round should be replaced by a fresh one with the same id.

    That happens only when the player opens practice or a lesson that they have played before.
    """
    was_played = stored.is_over or stored.turn > stored.given
    return was_played and stored != found and not stored.kind.has(ARCHIVED)


def find_round(event: Opening, moment: Moment, stack: Stack, saved: Saved) -> Found:
    """Returns the stored or new round that the event opens. This does not store the round."""
    board = latest_board(stack)
    shown = board.record if board else None
    match event:
        case Start():
            return _started(event, shown, moment, saved)
        case DaysRiddle(date):
            day = date or moment.date
            return _out_of_reach(day, moment.date) or Found(riddle_openings.of_the_day(day))
        case Lesson(number):
            return Found(exercises.lesson_record(number, moment.date))
        case Follow(link):
            return _linked(link, moment.date, saved)
        case Open(id):
            record = saved.find(id)
            if record and waiting.is_locked_out(saved, record):
                return _plain(record.round.level, moment, saved)
            return Found(record, "" if record else say("board.gone"))
        case Practice(turn, id, number):
            original = saved.find(id) if id else shown
            if original and original.is_over and not original.is_riddle and turn <= original.turn:
                return Found(exercises.practice_record(original, turn, moment, is_drill=number > 0))
            return Found(None)
        case _:
            assert_never(event)


def _started(start: Start, shown: Record | None, moment: Moment, saved: Saved) -> Found:
    match start.kind:
        case Kind.PLAIN:
            return _plain(start.level, moment, saved)
        case Kind.DAILY:
            return _daily(start.level, start.date or moment.date, moment.date, saved)
        case Kind.RIDDLE:
            return Found(riddle_openings.from_the_ladder(start, moment, saved))
        case Kind.LESSON:
            return Found(exercises.lesson_record(next_lesson(saved) or 1, moment.date))
        case Kind.PRACTICE if shown and shown.kind is Kind.PRACTICE:
            return Found(exercises.practice_record(shown, shown.given + 1, moment))
        # New practice begins only from a review, and a challenge only from a link.
        case Kind.PRACTICE | Kind.CHALLENGE:
            return Found(None)
        case _:
            assert_never(start.kind)


def _plain(level: Level, moment: Moment, saved: Saved) -> Found:
    id = f"{Kind.PLAIN.value}-{moment.entropy[:_ID_DIGITS]}"
    # The id comes from the random bytes of the request. So if the page sends the same first guess
    # twice, the second finds the round that the first began, and does not begin another.
    if begun := saved.find(id):
        return Found(begun)
    if running := waiting.round_for(saved, level):
        is_refused = running.round.level is not level
        return Found(running, sentences.locked(running) if is_refused else "")
    secret = code_at(level, int(moment.entropy[_ID_DIGITS:], 16))
    return Found(Record(id, Round(level, secret), moment.date))


def _out_of_reach(date: datetime.date, today: datetime.date) -> Found | None:
    if min(FIRST_DAY, today) <= date <= days_after(today, MOST_DAYS_AHEAD):
        return None
    return Found(None, say("daily.out_of_reach", date=date_name(date)))


def _daily(level: Level, date: datetime.date, today: datetime.date, saved: Saved) -> Found:
    if refusal := _out_of_reach(date, today):
        return refusal
    daily = replace(daily_record(level, date), is_late=date < today)
    # The first release stored a daily that was opened by a link as a challenge. If there is such a
    # challenge, it is opened instead, because the player may have seen the secret there.
    as_challenge = challenge_record(daily.link, today)
    return Found(saved.find(daily.id) or saved.find(as_challenge.id) or daily)


def _linked(text: str, today: datetime.date, saved: Saved) -> Found:
    try:
        if re.match(riddle_link.OURS, text, re.IGNORECASE):
            return Found(riddle_openings.from_link(text, today))
        return _linked_round(read_link(text), today, saved)
    except DataError as error:
        return Found(None, str(error))


def _linked_round(link: Link, today: datetime.date, saved: Saved) -> Found:
    """Returns the round that a link opens, with the sender's result if the link has one.

    A link to a daily opens that daily, and a link to one of the player's own rounds opens that
    round, so that no puzzle is played twice. Any other link opens a challenge.
    """
    if date := _date_of_daily(link, today):
        found = _daily(link.level, date, today, saved)
    else:
        found = Found(_own_round(link, saved) or challenge_record(link.puzzle, today))
    if found.record is None or link.rival is None:
        return found
    if _is_own(link, saved.find(found.record.id) or found.record, saved):
        return found._replace(is_own_link=True)
    return found._replace(rival=link.rival)


def _is_own(link: Link, record: Record, saved: Saved) -> bool:
    """Returns whether the player shared this link themselves.

    A link of format 2 does not tell who sent it. Such a link counts as the player's own if it has
    exactly their result, unless a friend has already sent a link to this round.
    """
    if link.whole.startswith("c2"):
        return record.is_over and link.rival == record.result and not saved.rival(record)
    return any(link.whole == play.shared_link for play in saved.versions(record.id))


def _date_of_daily(link: Link, today: datetime.date) -> datetime.date | None:
    first = min(FIRST_DAY, days_after(today, -_DAYS_SEARCHED))
    for offset in range((today - first).days + _DAYS_SEARCHED):
        date = days_after(first, offset)
        is_likely = may_come_from(link, daily_id(link.level, date))
        if is_likely and daily_record(link.level, date).link == link.puzzle:
            return date
    return None


def _own_round(link: Link, saved: Saved) -> Record | None:
    likely = (saved.find(id) for id in saved.ids() if may_come_from(link, id))
    return next((record for record in likely if record and record.link == link.puzzle), None)
