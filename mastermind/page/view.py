"""All that the page draws, as plain data. `web/types.js` describes the shape."""

import datetime

from mastermind.game.round import Round
from mastermind.game.rules import Code, Feedback, Level, credit, win_score
from mastermind.page import sentences
from mastermind.page.seat import Seat
from mastermind.page.session import is_untouched
from mastermind.records.daily import daily_id
from mastermind.records.fields import Json
from mastermind.records.ledger import Ledger
from mastermind.records.record import Kind, Record
from mastermind.text import say


def view(seat: Seat, ledger: Ledger, today: datetime.date) -> Json:
    """The menu is always there, so that the page can show it without asking."""
    return {"best": ledger.best() or 0, "menu": _menu(ledger, today), "board": board(seat)}


def board(seat: Seat) -> Json | None:
    record, draft = seat.record, seat.draft
    if record is None:
        return None
    round, level = record.round, record.round.level
    rows = [row(turn, *sent) for turn, sent in enumerate(round.rows, 1)]
    shown: Json = {
        "ticket": seat.ticket,
        "level": level.value,
        "title": record.title,
        "caption": say(f"caption.{record.kind}"),
        "heading": level.title,
        "colors": level.colors,
        "turns": level.guesses,
        "rows": rows,
    }
    if record.is_over:
        return shown | {"turn": record.turn, "worth": round.score, "result": _result(record)}
    return shown | {
        "turn": record.turn + 1,
        "worth": win_score(level, record.turn + 1),
        "giveUp": say(
            "board.give_up.practice" if record.kind is Kind.PRACTICE else "board.give_up"
        ),
        "draft": {"pegs": draft.pegs, "selected": draft.selected, "marks": draft.marks},
    }


def row(turn: int, guess: Code, reply: Feedback) -> Json:
    label = sentences.row(turn, guess, reply)
    return {"guess": guess, "dark": reply.dark, "light": reply.light, "label": label}


def _result(record: Record) -> Json:
    round = record.round
    return {
        "status": round.status,
        "score": round.score,
        "secret": round.secret,
        "secretLabel": sentences.secret(round),
        "headline": sentences.headline(round),
        "again": say("result.again" if record.kind is Kind.PLAIN else "result.new_round"),
        "note": _note(record),
        "share": None if record.kind is Kind.PRACTICE else _share(record),
        "credits": [_credit(round, guess) for guess in round.guesses],
    }


def _share(record: Record) -> Json:
    return {"text": sentences.shared(record), "link": record.link}


def _note(record: Record) -> str:
    if not record.is_scored:
        return say(f"result.note.{record.kind}")
    return say("result.note") if record.turn else ""


def _credit(round: Round, guess: Code) -> Json:
    return {
        "guess": credit(round.secret, guess),
        "secret": credit(guess, round.secret),
        "text": sentences.explanation(round.secret, guess),
    }


def _menu(ledger: Ledger, today: datetime.date) -> Json:
    paused = [record for record in ledger.in_progress() if not is_untouched(record, ledger)]
    locked = any(record.kind is Kind.PLAIN and record.turn for record in paused)
    return {
        "levels": [_choice(level, locked, ledger.find(daily_id(level, today))) for level in Level],
        "today": today.isoformat(),
        "locked": locked,
        "paused": [_paused(record) for record in reversed(paused)],
    }


def _choice(level: Level, locked: bool, daily: Record | None) -> Json:
    return {
        "level": level.value,
        "name": level.title,
        "colors": level.colors,
        "facts": say("menu.facts", colors=level.colors, guesses=level.guesses),
        "top": say("menu.waits") if locked else say("menu.top_score", score=level.base_score),
        "daily": {"begun": daily is not None, "state": sentences.daily_state(daily)},
    }


def _paused(record: Record) -> Json:
    turns = record.round.level.guesses
    label = say(
        "menu.paused", title=sentences.dated_title(record), turn=record.turn + 1, turns=turns
    )
    return {"id": record.id, "label": label}
