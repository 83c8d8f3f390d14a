"""How practice and lessons begin."""

import datetime
import hashlib

from mastermind.coach.codes import members, space_of
from mastermind.game import lessons
from mastermind.game.round import Round
from mastermind.page.protocol.messages import Moment
from mastermind.records.kinds import Kind
from mastermind.records.record import Record, lesson_id
from mastermind.records.saved import Saved

_ID_DIGITS = 16


def practice_record(original: Record, turn: int, moment: Moment) -> Record:
    """The round as it stood before this guess, with any secret that fits the rows so far."""
    round, given = original.round, turn - 1
    space = space_of(round.level)
    possible = list(members(space.possible(round.rows[:given])))
    secret = space.codes[possible[int(moment.entropy, 16) % len(possible)]]
    again = Round(round.level, secret, round.guesses[:given])
    is_retry = original.original is not None and given == original.given
    first_try = original.original if is_retry else round.guesses[given]
    # The same position has the same id, so that it waits under Continue only once.
    name = hashlib.sha256(f"{round.level.value} {again.rows} {first_try}".encode()).hexdigest()
    id = f"{Kind.PRACTICE.value}-{name[:_ID_DIGITS]}"
    return Record(id, again, original.date, given=given, original=first_try)


def lesson_record(after: Record | None, saved: Saved, today: datetime.date) -> Record:
    """The one that follows, else the first that is not done."""
    if after and after.kind is Kind.LESSON and after.number + 1 in lessons.NUMBERS:
        number = after.number + 1
    else:
        number = next((each for each in lessons.NUMBERS if not _is_done(each, saved)), 1)
    round = lessons.lesson(number)
    return Record(lesson_id(number), round, today, given=len(round.guesses))


def _is_done(number: int, saved: Saved) -> bool:
    stored = saved.find(lesson_id(number))
    return stored is not None and stored.is_over
