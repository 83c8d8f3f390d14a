"""How practice and lessons begin. It needs the coach, so it is imported when wanted."""

import datetime
import hashlib

from mastermind.coach import lessons
from mastermind.coach.codes import members, space_of
from mastermind.game.round import Round
from mastermind.records.kinds import Kind
from mastermind.records.record import Record
from mastermind.records.saved_rounds import SavedRounds

_ID_DIGITS = 16


def practice_record(original: Record, turn: int, chance: int) -> Record:
    """The round as it stood before this guess, with any secret that fits the rows so far."""
    round, space = original.round, space_of(original.round.level)
    possible = list(members(space.possible(round.rows[: turn - 1])))
    again = Round(
        round.level, space.codes[possible[chance % len(possible)]], round.guesses[: turn - 1]
    )
    is_retry = original.original is not None and turn == original.given + 1
    first_try = original.original if is_retry else round.guesses[turn - 1]
    # The same position has the same id, so that it waits under Continue only once.
    name = hashlib.sha256(f"{round.level.value} {again.rows} {first_try}".encode()).hexdigest()[
        :_ID_DIGITS
    ]
    return Record(
        f"{Kind.PRACTICE.value}-{name}", again, original.date, given=turn - 1, original=first_try
    )


def lesson_record(after: Record | None, saved: SavedRounds, today: datetime.date) -> Record:
    """The one that follows, else the first that is not done. One that was done begins afresh."""
    stored = {number: saved.find(f"{Kind.LESSON.value}-{number}") for number in lessons.NUMBERS}
    if after and after.kind is Kind.LESSON and after.number + 1 in stored:
        number = after.number + 1
    else:
        number = next((at for at, each in stored.items() if not (each and each.is_over)), 1)
    if (earlier := stored[number]) and earlier.is_over:
        saved.discard(earlier)
    round = lessons.lesson(number)
    return Record(f"{Kind.LESSON.value}-{number}", round, today, given=len(round.guesses))
