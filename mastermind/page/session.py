"""One step of the game: a seat and an event in; a new seat, a sentence and writes out."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from mastermind.game.draft import Draft
from mastermind.game.round import Round
from mastermind.game.rules import Level, code_at
from mastermind.page import sentences
from mastermind.page.edits import apply_edit
from mastermind.page.events import (
    Check,
    Edit,
    Event,
    Follow,
    GiveUp,
    Leave,
    Open,
    Practice,
    Start,
    Sync,
    World,
)
from mastermind.page.seat import Seat
from mastermind.records.fields import DataError
from mastermind.records.ledger import Ledger
from mastermind.records.record import (
    Kind,
    Record,
    challenge_record,
    combine,
    daily_record,
    practice_record,
)
from mastermind.text import say

_ID_DIGITS = 16  # Of the entropy; the other 128 bits pick the secret.


class Outcome(NamedTuple):
    """`spoken` is for screen readers, since the board shows it; `hint` is for everybody."""

    seat: Seat
    spoken: str = ""
    hint: str = ""


def step(seat: Seat | None, event: Event, world: World, ledger: Ledger) -> Outcome:
    """A seat of None is a new tab. The writes collect in the ledger's store."""
    caught_up = Outcome(landing(ledger)) if seat is None else _catch_up(seat, world, ledger)
    outcome = _handle(caught_up.seat, event, world, ledger)
    ledger.settle()
    return outcome if outcome.spoken or outcome.hint else caught_up._replace(seat=outcome.seat)


def landing(ledger: Ledger) -> Seat:
    """Where a new visit begins: in the latest round in progress, else at the menu."""
    match ledger.in_progress():
        case [*_, latest]:
            return Seat(latest, ledger.draft(latest), ticket=latest.id)
    return Seat()


def is_untouched(record: Record, ledger: Ledger) -> bool:
    return record.turn == 0 and not record.is_over and ledger.draft(record) == Draft()


def _catch_up(seat: Seat, world: World, ledger: Ledger) -> Outcome:
    seen = seat.record
    if seen is None or seen.kind is Kind.PRACTICE:
        return Outcome(seat)
    stored = ledger.find(seen.id)
    if stored is None and not seat.unsaved:
        return Outcome(landing(ledger), hint=say("board.gone") if seen.turn else "")
    if stored is None:
        return Outcome(_keep(seat, seen, seat.draft, ledger))
    if stored.round.secret == seen.round.secret:
        round = combine(stored.round, seen.round)
        if round != stored.round:
            record = stored.advanced(round, ledger.end_time(world.now))
            return Outcome(_keep(seat, record, seat.draft, ledger))
    news = sentences.news(stored, since=seen.turn) if stored.round != seen.round else ""
    return Outcome(replace(seat, record=stored, draft=ledger.draft(stored)), news)


def _handle(seat: Seat, event: Event, world: World, ledger: Ledger) -> Outcome:
    match event:
        case Sync():
            return Outcome(seat)
        case Start(ticket, level, daily=True):
            return _sit(ticket, daily_record(level, world.today), ledger)
        case Start(ticket, level, _):
            return _start(ticket, level, world, ledger)
        case Follow(ticket, link):
            try:
                challenge = challenge_record(link, world.today)
            except DataError as error:
                return Outcome(seat, hint=str(error))
            hint = _greeting(challenge, world, ledger)
            return _sit(ticket, challenge, ledger)._replace(hint=hint)
        case Open(ticket, id):
            record = ledger.find(id)
            return _sit(ticket, record, ledger) if record else Outcome(seat, hint=say("board.gone"))
        case Practice(ticket, turn):
            if seat.record and seat.record.is_over and 1 <= turn <= seat.record.turn:
                return _sit(ticket, practice_record(seat.record, turn), ledger)
            return Outcome(seat)
        case Leave():
            if seat.record and is_untouched(seat.record, ledger):
                ledger.discard(seat.record)
            return Outcome(Seat())
        case Edit() | Check() | GiveUp():
            if seat.record is None or seat.record.is_over or event.ticket != seat.ticket:
                return Outcome(seat)
            return _move(seat, seat.record, event, world, ledger)
    assert_never(event)


def _start(ticket: str, level: Level, world: World, ledger: Ledger) -> Outcome:
    for record in ledger.in_progress():
        if record.kind is not Kind.PLAIN:
            continue
        if record.turn > 0:
            hint = say("menu.locked", level=record.round.level.title)
            return _sit(ticket, record, ledger)._replace(hint=hint)
        if record.round.level is level and is_untouched(record, ledger):
            return _sit(ticket, record, ledger)
        ledger.discard(record)
    secret = code_at(level, int(world.entropy[_ID_DIGITS:], 16))
    id = f"{Kind.PLAIN}-{world.entropy[:_ID_DIGITS]}"
    return _sit(ticket, Record(id, Round(level, secret), world.today), ledger)


def _greeting(challenge: Record, world: World, ledger: Ledger) -> str:
    """A link may be someone's first sight of the game, or spoil their daily puzzle."""
    if ledger.find(challenge.id):
        return ""
    daily = daily_record(challenge.round.level, world.today)
    spoils = daily.link == challenge.link and not (ledger.find(daily.id) or daily).is_over
    return say("board.challenge.daily" if spoils else "board.challenge")


def _sit(ticket: str, record: Record, ledger: Ledger) -> Outcome:
    """Open a round: as it stands in storage if it is there, so that none is played twice."""
    record = ledger.find(record.id) or record
    seat = _keep(Seat(ticket=ticket), record, ledger.draft(record), ledger)
    return Outcome(seat, sentences.opened(record))


def _move(
    seat: Seat, record: Record, event: Edit | Check | GiveUp, world: World, ledger: Ledger
) -> Outcome:
    match event:
        case Edit():
            draft, sentence = apply_edit(record.round, seat.draft, event)
            return Outcome(_keep(seat, record, draft, ledger), sentence)
        case Check(_, turn, pegs):
            if (turn, pegs) != (record.turn, seat.draft.pegs):
                return Outcome(seat, hint=say("board.moved_on"))
            if not seat.draft.is_full:
                return Outcome(seat, hint=say("ui.edit.incomplete"))
            round = record.round.play(pegs)
        case GiveUp():
            round = record.round.give_up()
    moved = record.advanced(round, ledger.end_time(world.now))
    news = sentences.news(moved, since=record.turn)
    if moved.earned > (ledger.best() or 0):
        news = f"{news} {say('result.record')}"
    return Outcome(_keep(seat, moved, seat.draft.next_row(), ledger), news)


def _keep(seat: Seat, record: Record, draft: Draft, ledger: Ledger) -> Seat:
    if record.kind is not Kind.PRACTICE:
        ledger.save(record)
        if not record.is_over:
            ledger.save_draft(record, draft)
    return replace(seat, record=record, draft=draft)
