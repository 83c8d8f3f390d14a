"""How each kind of round begins."""

import datetime
import re
from dataclasses import replace
from typing import NamedTuple, assert_never

from mastermind.game.round import Round
from mastermind.game.rules import Level, code_at
from mastermind.page import sentences
from mastermind.page.events import DaysRiddle, Follow, Open, Opening, Practice, Start
from mastermind.page.messages import Moment
from mastermind.page.places import Board, Stack
from mastermind.records import riddle_link
from mastermind.records.daily import FIRST_DAY, MOST_DAYS_AHEAD, daily_id, days_after
from mastermind.records.fields import DataError
from mastermind.records.kinds import DEDUCED, Kind
from mastermind.records.link import Link, may_come_from, read_link
from mastermind.records.record import Record, challenge_record, daily_record
from mastermind.records.saved_rounds import SavedRounds
from mastermind.text import date_name, say

_ID_DIGITS = 16  # Of the entropy; the other 128 bits pick the secret.
_DAYS_SEARCHED = 366  # Around today, in case the clock is wrong.


class Opened(NamedTuple):
    """With no record, the tab stays where it is. A `hint` says why it is not what was asked for."""

    record: Record | None
    hint: str = ""
    is_own_link: bool = False


def open_round(event: Opening, moment: Moment, stack: Stack, saved: SavedRounds) -> Opened:
    shown = next((place.record for place in stack[::-1] if isinstance(place, Board)), None)
    match event:
        case Start(Kind.PLAIN, level):
            return _plain(level, moment, saved)
        case Start(Kind.DAILY, level, date):
            return _daily(level, date or moment.date, moment.date, saved)
        case Start(Kind.RIDDLE) | DaysRiddle():
            return _riddle(event, moment, saved)
        case Follow(link) if re.match(riddle_link.OURS, link, re.IGNORECASE):
            return _riddle(event, moment, saved)
        case Start(Kind.PRACTICE) if shown and shown.kind is Kind.PRACTICE:
            return _practice(shown, shown.given + 1, moment, saved)
        case Start(Kind.LESSON):
            from mastermind.page.exercises import lesson_record

            return Opened(lesson_record(shown, saved, moment.date))
        case Start():
            return Opened(None)
        case Follow(link):
            return _linked(link, moment.date, saved)
        case Open(id):
            record = saved.find(id)
            if record and saved.is_locked_out(record):
                return _plain(record.round.level, moment, saved)
            return Opened(record, "" if record else say("board.gone"))
        case Practice(turn, id):
            original = saved.find(id) if id else shown
            if (
                original
                and original.is_over
                and not original.kind.has(DEDUCED)
                and 1 <= turn <= original.turn
            ):
                return _practice(original, turn, moment, saved)
            return Opened(None)
    assert_never(event)


def _plain(level: Level, moment: Moment, saved: SavedRounds) -> Opened:
    id = f"{Kind.PLAIN.value}-{moment.entropy[:_ID_DIGITS]}"
    # A premove that arrives again belongs to the round that it began, and to no later one.
    if begun := saved.find(id):
        return Opened(begun)
    if waiting := saved.round_for(level):
        is_refused = waiting.round.level is not level
        return Opened(waiting, sentences.locked(waiting) if is_refused else "")
    secret = code_at(level, int(moment.entropy[_ID_DIGITS:], 16))
    return Opened(Record(id, Round(level, secret), moment.date))


def _practice(original: Record, turn: int, moment: Moment, saved: SavedRounds) -> Opened:
    from mastermind.page.exercises import practice_record

    fresh = practice_record(original, turn, int(moment.entropy, 16))
    if (earlier := saved.find(fresh.id)) and (earlier.is_over or earlier.turn > earlier.given):
        saved.discard(earlier)
    return Opened(fresh)


def _riddle(event: Start | DaysRiddle | Follow, moment: Moment, saved: SavedRounds) -> Opened:
    from mastermind.page import riddle_openings

    match event:
        case Start(_, level):
            return Opened(riddle_openings.from_the_ladder(level, moment, saved))
        case DaysRiddle(date):
            day = date or moment.date
            return _out_of_reach(day, moment.date) or Opened(riddle_openings.of_the_day(day))
    try:
        return Opened(riddle_openings.from_link(event.link, moment.date, saved))
    except DataError as error:
        return Opened(None, str(error))


def _out_of_reach(date: datetime.date, today: datetime.date) -> Opened | None:
    if min(FIRST_DAY, today) <= date <= days_after(today, MOST_DAYS_AHEAD):
        return None
    return Opened(None, say("daily.out_of_reach", date=date_name(date)))


def _daily(level: Level, date: datetime.date, today: datetime.date, saved: SavedRounds) -> Opened:
    if refusal := _out_of_reach(date, today):
        return refusal
    daily = replace(daily_record(level, date), is_late=date < today)
    # The first release opened a link to a daily as a challenge, which showed its secret.
    as_challenge = challenge_record(daily.link, today)
    return Opened(saved.find(daily.id) or saved.find(as_challenge.id) or daily)


def _linked(text: str, today: datetime.date, saved: SavedRounds) -> Opened:
    """A round is the same by any route: a daily, one's own, or else a challenge."""
    try:
        link = read_link(text)
    except DataError as error:
        return Opened(None, str(error))
    if date := _date_of_daily(link, today):
        opened = _daily(link.level, date, today, saved)
    elif own := _own_round(link, saved):
        opened = Opened(own)
    else:
        opened = Opened(challenge_record(link.puzzle, today))
    if opened.record and link.rival:
        if _is_own(link, saved.find(opened.record.id) or opened.record, saved):
            return opened._replace(is_own_link=True)
        saved.save_rival(opened.record, link.rival)
    return opened


def _is_own(link: Link, record: Record, saved: SavedRounds) -> bool:
    """Format 2 does not tell who sent it. A tie in it is a friend's only after another friend's."""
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


def _own_round(link: Link, saved: SavedRounds) -> Record | None:
    likely = (saved.find(id) for id in saved.ids() if may_come_from(link, id))
    return next((record for record in likely if record and record.link == link.puzzle), None)
