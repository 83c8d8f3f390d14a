"""The list of the rounds in progress."""

from functools import lru_cache
from typing import NamedTuple

from mastermind.records.fields import TIMES, Fields, Json, invalid
from mastermind.records.record import ID

LISTING = "unfinished"


class Listing(NamedTuple):
    """`rounds` has the ids, the latest last. `last_end` is when a round last ended.

    `inherited` has the untouched links and the practice that an earlier release left waiting. No
    later one replaces them, and a move never reads them.
    """

    rounds: tuple[str, ...] = ()
    inherited: tuple[str, ...] = ()
    last_end: int = 0

    def has(self, id: str) -> bool:
        return id in self.rounds or id in self.inherited

    def with_latest(self, id: str) -> "Listing":
        if self.rounds[-1:] == (id,):
            return self
        return self._replace(rounds=(*_without(self.rounds, id), id))

    def with_inherited(self, id: str) -> "Listing":
        """It is then no longer among the `rounds`."""
        inherited = self.inherited if id in self.inherited else (*self.inherited, id)
        return self._replace(rounds=_without(self.rounds, id), inherited=inherited)

    def without(self, id: str) -> "Listing":
        return Listing(_without(self.rounds, id), _without(self.inherited, id), self.last_end)

    def with_end(self, time: int) -> "Listing":
        return self._replace(last_end=max(self.last_end, time))


def write_listing(listing: Listing) -> Json:
    return {"rounds": listing.rounds, "kept": listing.inherited, "last_end": listing.last_end}


def read_listing(fields: Fields) -> Listing:
    rounds, inherited = fields.take("rounds", list), fields.values.get("kept", [])
    try:
        return Listing(_ids(*rounds), _ids(*inherited), fields.take("last_end", int, TIMES))
    except TypeError:
        raise invalid("rounds", rounds) from None


@lru_cache(4)
def _ids(*ids: str) -> tuple[str, ...]:
    """The check is remembered, since each move brings the same list."""
    if not all(map(ID.fullmatch, ids)):
        raise invalid("rounds", ids)
    return ids


def _without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id) if id in ids else ids
