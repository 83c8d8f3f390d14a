"""The list of the rounds in progress, and its migration from formats 1 and 2."""

from functools import lru_cache
from typing import NamedTuple

from mastermind.records.fields import TIMES, Fields, invalid
from mastermind.records.record import ID

LISTING = "unfinished"
# Each format has a key of its own, since an older tab would drop the ids that it cannot read.
OLDER_LISTINGS = "in-progress", "table"


class Listing(NamedTuple):
    """`rounds` has the latest last. `last_end` is when a round last ended.

    `kept` has the untouched links and the practice that an earlier release left waiting. No later
    one replaces them, and a move never reads them.
    """

    rounds: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    last_end: int = 0


def read_listing(fields: Fields) -> Listing:
    rounds, kept = fields.take("rounds", list), fields.values.get("kept", [])
    try:
        return Listing(_ids(*rounds), _ids(*kept), fields.take("last_end", int, TIMES))
    except TypeError:
        raise invalid("rounds", rounds) from None


@lru_cache(4)
def _ids(*ids: str) -> tuple[str, ...]:
    """Remembered, since each move brings the same list."""
    if not all(map(ID.fullmatch, ids)):
        raise invalid("rounds", ids)
    return ids


def without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id) if id in ids else ids
