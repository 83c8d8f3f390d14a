"""`Record`, the form in which a round is stored: the round with its id, dates and other details."""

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
MOST_WRONG = 99  # A riddle allows this many wrong answers. One more loses it.


@dataclass(frozen=True, slots=True)
class Record:
    """A round with its id and dates. The id begins with the round's kind, such as `daily`.

    - `date` is a daily's own date, and otherwise the local day on which the round began.
    - `ended` is when the round ended, in milliseconds since 1970.
    - `is_late` marks a daily that was begun after its date, or ended after the next day.
    - `given` is the number of rows that were on the board at the start.
    - `original` is, in practice, the guess from the real round that the player tries to improve on.
    - `wrong` has a riddle's wrong answers, and `hints` counts the hints taken on it.
    - `difficulty` is set on a riddle that came from the ladder (see `progress/ladder.py`).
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
        """Returns the score that counts toward the best score, or 0 if this kind is not scored."""
        return self.round.score if self.kind.has(SCORED) else 0

    @property
    def extends_streak(self) -> bool:
        return self.kind.has(DATED) and not self.is_late and self.round.status == "won"

    @property
    def is_over(self) -> bool:
        return self.round.status != "playing"

    @property
    def turn(self) -> int:
        """Returns the number of rows on the board. A wrong answer to a riddle adds no row."""
        return len(self.round.guesses)

    @property
    def sent(self) -> tuple[Code, ...]:
        """Returns the given guesses, then every code that the player has submitted, in order."""
        guesses = self.round.guesses
        return guesses[: self.given] + self.wrong + guesses[self.given :]

    @property
    def next_turn(self) -> int:
        """Returns the number of the turn being played. A wrong answer to a riddle uses a turn."""
        return len(self.sent) + 1

    @property
    def is_riddle(self) -> bool:
        """Returns whether this is a riddle or a lesson, where answers earn no feedback."""
        return self.kind.has(DEDUCED)

    @property
    def is_days_riddle(self) -> bool:
        return self.id == days_riddle_id(self.date)

    @property
    def number(self) -> int:
        """Returns a lesson's number, such as 3 for `lesson-3`. Other kinds have no number."""
        return int(self.id.partition("-")[2])

    @property
    def hides_notes(self) -> bool:
        return self.kind is Kind.LESSON and self.number in lessons.WITHOUT_NOTES

    @property
    def result(self) -> Rival:
        """Returns whether the player won and how many guesses they made, for a shared link."""
        return Rival(self.round.status == "won", self.turn)

    @property
    def title(self) -> str:
        return self.kind.title(self.round.level)

    @property
    def link(self) -> str:
        """Returns the part after `#` of a link to this round's secret, without any result.

        A challenge reuses the link that opened it, which is part of its id.
        """
        if self.kind is Kind.CHALLENGE:
            return self.id.partition("-")[2]
        return write_link(self.round.level, self.round.secret, seed=self.id)

    @property
    def can_be_dismissed(self) -> bool:
        """Returns whether the player may drop this round without it counting as a loss."""
        if self.kind is Kind.PRACTICE:
            return True
        return not self.is_over and not (self.turn and self.kind.has(COUNTED))

    @property
    def is_unaided(self) -> bool:
        """Returns whether this riddle was solved at the first try, with no hint."""
        return self.round.status == "won" and not self.wrong and not self.hints

    @property
    def misses(self) -> int:
        """Returns the number of different wrong answers to a riddle.

        A repeated answer counts once, because a wrong answer stays in the row, where a double tap
        on CHECK would send it again.
        """
        return len(set(self.wrong))

    def is_late_on(self, today: datetime.date) -> bool:
        """Returns whether this is a daily that was finished late, or would be if it ended today."""
        if self.is_over or not self.kind.has(DATED):
            return self.is_late
        return (today - self.date).days > (0 if self.is_late else 1)

    def advanced(self, round: Round, now: int, today: datetime.date) -> "Record":
        if round.status == "playing":
            return replace(self, round=round)
        return replace(self, round=round, ended=now, is_late=self.is_late_on(today))

    @property
    def shared_link(self) -> str:
        """Returns `link` with the player's result added, for sharing a finished round.

        The link also has a tag made from the end time and the guesses, so that the game can tell
        the player's own link from that of a friend with the same result.
        """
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
    """Returns a sort key that puts finished rounds first, ordered by when they ended.

    If one puzzle was played twice, the play that sorts first is the one that counts. The other
    fields break ties, so that every device picks the same play.
    """
    round = record.round
    moves = round.level.value, round.secret, round.guesses, round.gave_up
    return not record.is_over, record.ended or 0, record.id, record.date, moves, record.is_late


def combine(stored: Round, seen: Round) -> Round:
    """Returns the stored round, plus any move that this tab has shown but that storage lacks.

    Two tabs can write in the same instant, and a write can fail. Neither may undo a move.
    """
    for guess in (Counter(seen.guesses) - Counter(stored.guesses)).elements():
        if stored.status == "playing":
            stored = stored.play(guess)
    return stored.give_up() if seen.gave_up and stored.status == "playing" else stored
