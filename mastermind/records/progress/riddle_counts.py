"""How many riddles were solved on each level."""

from mastermind.game.rules import Level
from mastermind.records.fields import TIMES, Fields
from mastermind.records.storage.store import Store

# There are two counts, each under a key of its own.
# The riddles of which nothing was stored but their number.
COUNTED_ONLY = "solved"
# The riddles that are stored. This is a cache, which can be worked out again from them.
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
