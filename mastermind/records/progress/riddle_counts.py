"""Stores how many riddles the player has solved on each level."""

from mastermind.game.rules import Level
from mastermind.records.fields import TIMES, Fields
from mastermind.records.storage.store import Store

# A level's total is the sum of two counts, each under a key of its own. This one counts solved
# riddles that have no stored record, because format 2 stored only how many there were.
COUNTED_ONLY = "solved"
# This one counts the solved riddles that have a record. It is a cache, which can be recomputed.
STORED = "riddles"


def solved(store: Store, level: Level, which: str) -> int:
    return store.value(f"{which}:{level.value}", _read) or 0


def set_solved(store: Store, level: Level, which: str, count: int) -> None:
    if count != solved(store, level, which):
        store.put(f"{which}:{level.value}", _read, {"count": count})


def riddles_solved(store: Store, level: Level) -> int:
    return solved(store, level, COUNTED_ONLY) + solved(store, level, STORED)


def count_solved(store: Store, level: Level) -> None:
    set_solved(store, level, STORED, solved(store, level, STORED) + 1)


def _read(fields: Fields) -> int:
    return fields.take("count", int, TIMES)
