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
    The `dismissed` ones are still stored, with the player's work, but Continue does not offer them.
    """

    rounds: tuple[str, ...] = ()
    pinned: tuple[str, ...] = ()
    dismissed: tuple[str, ...] = ()
    last_end: int = 0

    def has(self, id: str) -> bool:
        return id in self.rounds or id in self.pinned or id in self.dismissed

    def with_latest(self, id: str) -> "Listing":
        if self.rounds[-1:] == (id,):
            return self
        rounds = (*_without(self.rounds, id), id)
        return self._replace(rounds=rounds, dismissed=_without(self.dismissed, id))

    def with_pinned(self, id: str) -> "Listing":
        """It is then no longer among the `rounds`."""
        pinned = self.pinned if id in self.pinned else (*self.pinned, id)
        return self._replace(rounds=_without(self.rounds, id), pinned=pinned)

    def without(self, id: str) -> "Listing":
        rounds, pinned, dismissed = (
            _without(ids, id) for ids in (self.rounds, self.pinned, self.dismissed)
        )
        return Listing(rounds, pinned, dismissed, self.last_end)

    def with_dismissed(self, id: str) -> "Listing":
        rest = self.without(id)
        return rest._replace(dismissed=(*rest.dismissed, id))

    def with_renamed(self, old: str, new: str) -> "Listing":
        rounds, pinned = (
            tuple(dict.fromkeys(new if id == old else id for id in ids))
            for ids in (self.rounds, self.pinned)
        )
        return self._replace(rounds=rounds, pinned=pinned)

    def with_end(self, time: int) -> "Listing":
        return self._replace(last_end=max(self.last_end, time))


def write_listing(listing: Listing) -> Json:
    values = {"rounds": listing.rounds, "kept": listing.pinned, "last_end": listing.last_end}
    return values | {"dismissed": listing.dismissed} if listing.dismissed else values


def read_listing(fields: Fields) -> Listing:
    rounds, pinned = fields.take("rounds", list), fields.values.get("kept", [])
    dismissed, last_end = fields.values.get("dismissed", []), fields.take("last_end", int, TIMES)
    try:
        return Listing(_ids(*rounds), _ids(*pinned), _ids(*dismissed), last_end)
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
