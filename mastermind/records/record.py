"""A round with its id and its dates."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from mastermind.game import lessons
from mastermind.game.round import Round
from mastermind.game.rules import Code, Level
from mastermind.records.daily import daily_id, daily_secret, days_riddle_id
from mastermind.records.kinds import COUNTED, DATED, DEDUCED, SCORED, Kind
from mastermind.records.links.round_link import Rival, read_link, with_result, write_link

ID = re.compile(f"({'|'.join(kind.value for kind in Kind)})(-[a-z0-9-]{{1,40}})?")
MOST_WRONG = 99  # Wrong answers to a riddle. One more loses it.


@dataclass(frozen=True, slots=True)
class Record:
    """`date` is a daily's own date, and otherwise the local day on which the round began.

    `ended` is in milliseconds since 1970. A daily `is_late` if it was begun after its date,
    or ended after the next day.
    The first `given` rows were there at the start. Practice has its turn's `original` guess,
    and a riddle its `wrong` answers, its `hints` and, if it came from the ladder, its `difficulty`.
    """

    id: str
    round: Round
    date: datetime.date
    ended: int | None = None
    is_late: bool = False
    given: int = 0
    original: Code | None = None
    wrong: tuple[Code, ...] = ()
    difficulty: int = 0
    hints: int = 0

    @property
    def kind(self) -> Kind:
        return kind_of(self.id)

    @property
    def earned(self) -> int:
        """Its claim to the best score."""
        return self.round.score if self.kind.has(SCORED) else 0

    @property
    def extends_streak(self) -> bool:
        return self.kind.has(DATED) and not self.is_late and self.round.status == "won"

    @property
    def is_over(self) -> bool:
        return self.round.status != "playing"

    @property
    def turn(self) -> int:
        """How many rows the board has. A wrong answer to a riddle adds none."""
        return len(self.round.guesses)

    @property
    def sent(self) -> tuple[Code, ...]:
        """Every code that was checked or given, in order."""
        guesses = self.round.guesses
        return guesses[: self.given] + self.wrong + guesses[self.given :]

    @property
    def next_turn(self) -> int:
        """The number of the row that is being edited. A wrong answer takes a turn too."""
        return len(self.sent) + 1

    @property
    def is_riddle(self) -> bool:
        """Or a lesson. The other game is a round, in which each guess earns feedback."""
        return self.kind.has(DEDUCED)

    @property
    def is_days_riddle(self) -> bool:
        return self.id == days_riddle_id(self.date)

    @property
    def number(self) -> int:
        """Of a lesson."""
        return int(self.id.partition("-")[2])

    @property
    def hides_notes(self) -> bool:
        return self.kind is Kind.LESSON and self.number in lessons.WITHOUT_NOTES

    @property
    def result(self) -> Rival:
        """As a link carries it."""
        return Rival(self.round.status == "won", self.turn)

    @property
    def title(self) -> str:
        return self.kind.title(self.round.level)

    @property
    def link(self) -> str:
        """What follows `#` in a link to this secret. A challenge is passed on as it came."""
        if self.kind is Kind.CHALLENGE:
            return self.id.partition("-")[2]
        return write_link(self.round.level, self.round.secret, seed=self.id)

    @property
    def can_be_dismissed(self) -> bool:
        """Leaving it for good would be no loss."""
        if self.kind is Kind.PRACTICE:
            return True
        return not self.is_over and not (self.turn and self.kind.has(COUNTED))

    @property
    def is_unaided(self) -> bool:
        """Of a riddle: solved at the first try, with no hint."""
        return self.round.status == "won" and not self.wrong and not self.hints

    @property
    def misses(self) -> int:
        """A wrong answer stays in the row, where a double tap on CHECK sends it again."""
        return len(set(self.wrong))

    def is_late_on(self, today: datetime.date) -> bool:
        """Whether it is late, or would be if it ended today."""
        if self.is_over or not self.kind.has(DATED):
            return self.is_late
        return (today - self.date).days > (0 if self.is_late else 1)

    def advanced(self, round: Round, now: int, today: datetime.date) -> "Record":
        if round.status == "playing":
            return replace(self, round=round)
        return replace(self, round=round, ended=now, is_late=self.is_late_on(today))

    @property
    def shared_link(self) -> str:
        """Of a round, with the result and a tag that tells this play from others."""
        return with_result(self.link, self.result, f"{self.ended} {self.round.guesses}")


def kind_of(id: str) -> Kind:
    return Kind(id.partition("-")[0])


def lesson_id(number: int) -> str:
    return f"{Kind.LESSON.value}-{number}"


def daily_record(level: Level, date: datetime.date) -> Record:
    return Record(daily_id(level, date), Round(level, daily_secret(level, date)), date)


def challenge_record(text: str, date: datetime.date) -> Record:
    link = read_link(text)
    return Record(f"{Kind.CHALLENGE.value}-{link.puzzle}", Round(link.level, link.secret), date)


def play_order(record: Record) -> tuple[Any, ...]:
    """A total order, the earliest end first. Of two plays of one puzzle, the first counts."""
    round = record.round
    moves = round.level.value, round.secret, round.guesses, round.gave_up
    return not record.is_over, record.ended or 0, record.id, record.date, moves, record.is_late


def combine(stored: Round, seen: Round) -> Round:
    """The stored round, plus any move that a tab has shown but that is not in it.

    Two tabs can write in the same instant, and a write can fail. Neither may undo a move.
    """
    for guess in (Counter(seen.guesses) - Counter(stored.guesses)).elements():
        if stored.status == "playing":
            stored = stored.play(guess)
    return stored.give_up() if seen.gave_up and stored.status == "playing" else stored
