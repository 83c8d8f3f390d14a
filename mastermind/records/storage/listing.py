"""The listing: the stored list of the ids of unfinished rounds.

With it, the game can find the rounds to offer under Continue without reading the whole history.
"""

from functools import lru_cache
from typing import NamedTuple

from mastermind.records.fields import TIMES, Fields, Json, invalid
from mastermind.records.record import ID

LISTING = "unfinished"


class Listing(NamedTuple):
    """The ids of the unfinished rounds, and the time at which a round last ended (`last_end`).

    - `rounds` has the rounds in progress, the latest last.
    - `pinned` has rounds that Continue offers until they end or are dismissed. Normally a new
      practice or an untouched link replaces the one before, but a pinned round is never replaced. A
      round is pinned when it is recovered from storage (see `waiting.relist`).
    - `dismissed` has rounds that the player took off Continue, but whose work is still stored.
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
        """Returns the listing with this id added to `pinned` and removed from `rounds`."""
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
    """Returns the ids after checking their form. It is cached, as each move reads the same list."""
    if not all(map(ID.fullmatch, ids)):
        raise invalid("rounds", ids)
    return ids


def _without(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    return tuple(other for other in ids if other != id) if id in ids else ids
