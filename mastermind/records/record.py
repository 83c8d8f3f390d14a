"""A round with its identity and dates, and its stored form."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from mastermind.game.draft import EMPTY, MARKS, Draft
from mastermind.game.notation import format_code
from mastermind.game.round import Round
from mastermind.game.rules import COLORS, HOLES, IllegalMoveError
from mastermind.records.fields import TIMES, DataError, Fields, Json, invalid
from mastermind.text import say


class Kind(StrEnum):
    PLAIN = "plain"


ID = re.compile(f"({'|'.join(Kind)})-[a-z0-9-]{{1,40}}")


@dataclass(frozen=True, slots=True)
class Record:
    """`date` is the local day on which the round began; `ended` is in milliseconds since 1970."""

    id: str
    round: Round
    date: datetime.date
    ended: int | None = None

    @property
    def kind(self) -> Kind:
        return Kind(self.id.partition("-")[0])

    @property
    def is_over(self) -> bool:
        return self.round.status != "playing"

    @property
    def turn(self) -> int:
        """How many rows have been sent."""
        return len(self.round.guesses)

    @property
    def title(self) -> str:
        return say(f"title.{self.kind}", level=self.round.level.title, date=self.date)

    def advanced(self, round: Round, now: int) -> "Record":
        return replace(self, round=round, ended=None if round.status == "playing" else now)


def combine(stored: Round, seen: Round) -> Round:
    """The stored round, plus any move that a tab has shown but that is not in it.

    Two tabs can write in the same instant, and a write can fail. Neither may undo a move.
    """
    for guess in (Counter(seen.guesses) - Counter(stored.guesses)).elements():
        if stored.status == "playing":
            stored = stored.play(guess)
    return stored.give_up() if seen.gave_up and stored.status == "playing" else stored


def write_record(record: Record) -> Json:
    round = record.round
    values: Json = {
        "level": round.level.value,
        "date": record.date.isoformat(),
        "secret": format_code(round.secret),
        "guesses": [format_code(guess) for guess in round.guesses],
    }
    if round.gave_up:
        values["gave_up"] = True
    if record.ended is not None:
        values["ended"] = record.ended
    return values


def read_record(id: str, fields: Fields) -> Record:
    """Replay the stored moves through the rules."""
    if not ID.fullmatch(id):
        raise invalid("id", id)
    level = fields.level()
    guesses = fields.codes("guesses", most=level.guesses)
    try:
        round = Round(level, fields.code("secret"), guesses, fields.flag("gave_up"))
    except IllegalMoveError as error:
        raise DataError(str(error)) from None
    ended = fields.take("ended", int, TIMES) if fields.has("ended") else None
    record = Record(id, round, fields.date(), ended)
    if record.is_over != (ended is not None):
        raise DataError(say("data.end_time"))
    return record


def write_draft(record: Record, draft: Draft) -> Json:
    return {
        "turn": record.turn,
        "pegs": list(draft.pegs),
        "selected": draft.selected,
        "marks": list(draft.marks),
    }


def read_draft(record: Record, fields: Fields) -> Draft:
    pegs = fields.items("pegs", int, range(EMPTY, record.round.level.colors + 1))
    marks = fields.items("marks", str, MARKS)
    if len(pegs) != HOLES:
        raise invalid("pegs", pegs)
    if len(marks) != len(COLORS):
        raise invalid("marks", marks)
    draft = Draft(tuple(pegs), fields.take("selected", int, range(HOLES)), tuple(marks))
    # The tab may have closed after saving the guess and before saving the emptied row.
    return draft if fields.take("turn", int) == record.turn else draft.next_row()
