"""The list of the rounds in progress."""

from functools import lru_cache
from typing import NamedTuple

from mastermind.records.fields import TIMES, Fields, Json, invalid
from mastermind.records.record import ID

LISTING = "unfinished"


class Listing(NamedTuple):
    """`rounds` has the ids, the latest last. `last_end` is when a round last ended.

    Usually only the latest untouched link and the latest practice wait. The `pinned` ones are an
    exception: they were found in storage (see `waiting.relist`), and wait until they are dismissed.
    """

    rounds: tuple[str, ...] = ()
    pinned: tuple[str, ...] = ()
    last_end: int = 0

    def has(self, id: str) -> bool:
        return id in self.rounds or id in self.pinned

    def with_latest(self, id: str) -> "Listing":
        if self.rounds[-1:] == (id,):
            return self
        return self._replace(rounds=(*_without(self.rounds, id), id))

    def with_pinned(self, id: str) -> "Listing":
        """It is then no longer among the `rounds`."""
        pinned = self.pinned if id in self.pinned else (*self.pinned, id)
        return self._replace(rounds=_without(self.rounds, id), pinned=pinned)

    def without(self, id: str) -> "Listing":
        return Listing(_without(self.rounds, id), _without(self.pinned, id), self.last_end)

    def with_renamed(self, old: str, new: str) -> "Listing":
        rounds, pinned = (
            tuple(dict.fromkeys(new if id == old else id for id in ids))
            for ids in (self.rounds, self.pinned)
        )
        return Listing(rounds, pinned, self.last_end)

    def with_end(self, time: int) -> "Listing":
        return self._replace(last_end=max(self.last_end, time))


def write_listing(listing: Listing) -> Json:
    return {"rounds": listing.rounds, "kept": listing.pinned, "last_end": listing.last_end}


def read_listing(fields: Fields) -> Listing:
    rounds, pinned = fields.take("rounds", list), fields.values.get("kept", [])
    try:
        return Listing(_ids(*rounds), _ids(*pinned), fields.take("last_end", int, TIMES))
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
