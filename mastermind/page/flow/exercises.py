"""How practice and lessons begin."""

import datetime
import hashlib

from mastermind.coach.codes import members, space_of
from mastermind.game import lessons
from mastermind.game.round import Round
from mastermind.page.protocol.events import Practice
from mastermind.page.protocol.messages import Moment
from mastermind.records.kinds import Kind
from mastermind.records.record import Record, lesson_id
from mastermind.records.storage.drill import Drill, save_drill, stored_drill, unfinished_drill
from mastermind.records.storage.saved import Saved

_ID_DIGITS = 16


def practice_record(
    original: Record, turn: int, moment: Moment, *, is_drill: bool = False
) -> Record:
    """The round as it stood before this guess, with any secret that fits the rows so far."""
    round, given = original.round, turn - 1
    space = space_of(round.level)
    possible = list(members(space.possible(round.rows[:given])))
    secret = space.codes[possible[int(moment.entropy, 16) % len(possible)]]
    again = Round(round.level, secret, round.guesses[:given])
    if original.original and given == original.given:  # This is another try at the same practice.
        return Record(original.id, again, original.date, given=given, original=original.original)
    # The same position has the same id, so that it waits under Continue only once. In a drill it
    # has an id of its own, so that practicing it outside the drill does not move the drill on.
    first_try = round.guesses[given]
    position = f"{round.level.value} {again.rows} {first_try}{' drill' * is_drill}"
    id = f"{Kind.PRACTICE.value}-{hashlib.sha256(position.encode()).hexdigest()[:_ID_DIGITS]}"
    return Record(id, again, original.date, given=given, original=first_try)


def lesson_record(number: int, today: datetime.date) -> Record:
    round = lessons.lesson(number)
    return Record(lesson_id(number), round, today, given=len(round.guesses))


def begin_position(practice: Practice, record: Record, saved: Saved) -> None:
    """A drill begins or moves on. Practice of a single turn leaves an unfinished drill waiting."""
    if not practice.number:
        save_drill(saved, unfinished_drill(saved))
        return
    earlier = stored_drill(saved) if practice.number > 1 else None
    tried = earlier.tried if earlier else ()
    save_drill(saved, Drill(practice.habit, practice.number, record.id, practice.left, tried))
