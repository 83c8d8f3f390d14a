"""Creates the rounds for lessons, and for practice, in which a turn of a past round is replayed.

A *drill* is a series of such turns, in all of which the player made the same kind of mistake.
"""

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
    """Returns a practice round that has the original's rows from before `turn`.

    Its secret is picked at random from the codes that fit those rows.
    """
    round, given = original.round, turn - 1
    space = space_of(round.level)
    possible = list(members(space.possible(round.rows[:given])))
    secret = space.codes[possible[int(moment.entropy, 16) % len(possible)]]
    again = Round(round.level, secret, round.guesses[:given])
    if original.original and given == original.given:  # This is another try at the same practice.
        return Record(original.id, again, original.date, given=given, original=original.original)
    # The id is a hash of the position, so that practicing it twice puts only one entry under
    # Continue. In a drill it gets a different id, so that practicing the same position outside the
    # drill does not advance the drill.
    first_try = round.guesses[given]
    position = f"{round.level.value} {again.rows} {first_try}{' drill' * is_drill}"
    id = f"{Kind.PRACTICE.value}-{hashlib.sha256(position.encode()).hexdigest()[:_ID_DIGITS]}"
    return Record(id, again, original.date, given=given, original=first_try)


def lesson_record(number: int, today: datetime.date) -> Record:
    round = lessons.lesson(number)
    return Record(lesson_id(number), round, today, given=len(round.guesses))


def begin_position(practice: Practice, record: Record, saved: Saved) -> None:
    """Updates the stored drill when a practice round opens.

    If the round is part of a drill, that drill begins or moves on to this round. Otherwise an
    unfinished drill stays stored, and a finished one is removed.
    """
    if not practice.number:
        save_drill(saved, unfinished_drill(saved))
        return
    earlier = stored_drill(saved) if practice.number > 1 else None
    tried = earlier.tried if earlier else ()
    save_drill(saved, Drill(practice.habit, practice.number, record.id, practice.left, tried))
