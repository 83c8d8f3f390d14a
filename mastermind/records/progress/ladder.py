"""The ladder: the difficulty of the player's next riddle, and the rule by which it moves.

The difficulty goes up after three riddles in a row that were solved unaided (at the first try, with
no hint), and down after two failures in a row. All three levels share one ladder. See
docs/riddles.md.
"""

from typing import NamedTuple

from mastermind.game.rules import DIFFICULTIES, Level
from mastermind.records.fields import TIMES, Fields
from mastermind.records.record import Record
from mastermind.records.storage.store import Store

_KEY = "ladder"
_UP_AFTER = 3
_DOWN_AFTER = 2
_WRONG_ANSWERS_TO_FAIL = 3


class Ladder(NamedTuple):
    """The difficulty of the next riddle, and the player's current run of results.

    A `run` of 2 means two riddles in a row solved unaided. A `run` of -1 means one failure.
    """

    difficulty: int
    run: int = 0

    @property
    def to_go(self) -> int:
        """Returns how many more riddles must be solved unaided to raise the difficulty."""
        return _UP_AFTER - max(self.run, 0)

    def after_a_failure(self) -> "Ladder":
        run = min(self.run, 0) - 1
        if run == -_DOWN_AFTER:
            return Ladder(max(self.difficulty - 1, DIFFICULTIES[0]))
        return Ladder(self.difficulty, run)

    def after_an_unaided_riddle(self) -> "Ladder":
        if self.to_go == 1:
            return Ladder(min(self.difficulty + 1, DIFFICULTIES[-1]))
        return Ladder(self.difficulty, max(self.run, 0) + 1)


class Shelf(NamedTuple):
    """How far the player has got through the riddles of one level and difficulty.

    `taken` counts the riddles that were handed out. `seed` shuffles the order of the riddles and
    their colors, so that these differ from player to player.
    """

    seed: int
    taken: int = 0


def stored_ladder(store: Store) -> Ladder | None:
    return store.value(_KEY, read_ladder)


def ladder(store: Store) -> Ladder:
    return stored_ladder(store) or Ladder(DIFFICULTIES[0])


def save_ladder(store: Store, ladder: Ladder) -> None:
    store.put(_KEY, read_ladder, ladder._asdict())


def choose_difficulty(store: Store, difficulty: int) -> None:
    if difficulty != ladder(store).difficulty:
        save_ladder(store, Ladder(difficulty))


def shelf_name(level: Level, difficulty: int) -> str:
    return f"{level.value}-{difficulty}"


SHELF_NAMES = [shelf_name(level, difficulty) for level in Level for difficulty in DIFFICULTIES]


def stored_shelf(store: Store, name: str) -> Shelf | None:
    return store.value(f"shelf:{name}", read_shelf)


def save_shelf(store: Store, name: str, shelf: Shelf) -> None:
    store.put(f"shelf:{name}", read_shelf, shelf._asdict())


def climb(store: Store, ended: Record) -> int:
    """Updates the ladder for a finished riddle. Returns the change in difficulty: -1, 0 or 1."""
    before = ladder(store)
    if ended.difficulty != before.difficulty:
        return 0
    if ended.round.status == "lost" or ended.misses >= _WRONG_ANSWERS_TO_FAIL:
        after = before.after_a_failure()
    elif ended.is_unaided:
        after = before.after_an_unaided_riddle()
    else:
        after = Ladder(before.difficulty)
    save_ladder(store, after)
    return after.difficulty - before.difficulty


def read_ladder(fields: Fields) -> Ladder:
    runs = range(1 - _DOWN_AFTER, _UP_AFTER)
    return Ladder(fields.take("difficulty", int, DIFFICULTIES), fields.take("run", int, runs))


def read_shelf(fields: Fields) -> Shelf:
    return Shelf(fields.take("seed", int, TIMES), fields.take("taken", int, TIMES))
