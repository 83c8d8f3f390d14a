"""Creates the record for a riddle: the player's next one, the riddle of a day, or one from a link.

The *ladder* sets the difficulty of the player's next riddle. A *shelf* is the collection's list of
riddles for one level and difficulty. See `docs/riddles.md`.
"""

import datetime

from mastermind.coach.codes import FEEDBACKS, members, space_of
from mastermind.coach.collection import DAYS_LEVEL, Riddle, days_riddle
from mastermind.coach.riddles import of_difficulty
from mastermind.game.round import Round
from mastermind.game.rules import Level
from mastermind.page.protocol.events import Start
from mastermind.page.protocol.messages import Moment
from mastermind.records.daily import FIRST_DAY, MOST_DAYS_AHEAD, days_after, days_riddle_id
from mastermind.records.fields import DataError
from mastermind.records.links.riddle_link import read_riddle_link, riddle_id
from mastermind.records.progress.ladder import (
    Shelf,
    choose_difficulty,
    ladder,
    save_shelf,
    shelf_name,
    stored_shelf,
)
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.waiting import waiting_rounds
from mastermind.text import say

_SEED_DIGITS = 12


def from_the_ladder(start: Start, moment: Moment, saved: Saved) -> Record:
    """Returns the unfinished riddle of this level and difficulty, or else the next unplayed one.

    If the player has chosen a difficulty, it also becomes their current difficulty on the ladder.
    """
    level, difficulty = start.level, start.difficulty or ladder(saved.store).difficulty
    choose_difficulty(saved.store, difficulty)
    for record in waiting_rounds(saved):
        if (record.round.level, record.difficulty) == (level, difficulty):
            return record
    shelf = shelf_name(level, difficulty)
    new_shelf = Shelf(seed=int(moment.entropy[-_SEED_DIGITS:], 16))
    seed, taken = stored_shelf(saved.store, shelf) or new_shelf
    while True:
        drawn = of_difficulty(level, difficulty, f"{seed}:{taken}", entry=seed + taken)
        stored = saved.find(riddle_id(level, drawn.rows))
        if not (stored and stored.is_over):
            save_shelf(saved.store, shelf, Shelf(seed, taken))
            return _record(
                riddle_id(level, drawn.rows), level, drawn, moment.date, difficulty=difficulty
            )
        taken += 1


def of_the_day(date: datetime.date) -> Record:
    return _record(days_riddle_id(date), DAYS_LEVEL, days_riddle(date), date)


def from_link(text: str, today: datetime.date) -> Record:
    """Returns the riddle in a link. Raises `DataError` unless the rows have exactly one solution.

    If the rows are those of some day's riddle, that day's riddle is returned, so that the player
    has one result for it however they open it.
    """
    level, rows = read_riddle_link(text)
    space = space_of(level)
    codes = space.possible(rows) if all(feedback in FEEDBACKS for _, feedback in rows) else 0
    if codes.bit_count() != 1:
        raise DataError(say("link.several", count=codes.bit_count()) if codes else say("link.none"))
    linked = Riddle(rows, space.codes[next(members(codes))])
    if any(guess == linked.secret for guess, _ in rows):
        raise DataError(say("link.damaged"))
    day = days_after(today, MOST_DAYS_AHEAD)
    while level is DAYS_LEVEL and day >= FIRST_DAY:
        if days_riddle(day) == linked:
            return of_the_day(day)
        day = days_after(day, -1)
    return _record(riddle_id(level, rows), level, linked, today)


def _record(
    id: str, level: Level, riddle: Riddle, date: datetime.date, *, difficulty: int = 0
) -> Record:
    round = Round(level, riddle.secret, tuple(guess for guess, _ in riddle.rows))
    return Record(id, round, date, given=len(riddle.rows), difficulty=difficulty)
