"""Collects all the finished rounds and riddles in storage, for the statistics and the export."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mastermind.records.fields import DataError, parse_versioned
from mastermind.records.kinds import ARCHIVED, COUNTED, Kind
from mastermind.records.record import Record, play_order
from mastermind.records.serialization import read_record
from mastermind.records.storage.saved import EXERCISE, ROUND
from mastermind.records.storage.store import PREFIX, SPARE


class History(NamedTuple):
    """The finished rounds and riddles, oldest first.

    A puzzle can have been played more than once, for example on two devices. `rounds` and `riddles`
    have only its first play, and `versions` has every play. `unreadable` counts the stored rounds
    that could not be read.
    """

    rounds: list[Record]
    riddles: list[Record]
    versions: list[Record]
    unreadable: int

    @property
    def best(self) -> int:
        return max((record.earned for record in self.versions), default=0)


def stored_rounds(texts: Mapping[str, str | None]) -> Iterator[Record | None]:
    """Yields each stored round, or None for one that is damaged or from a newer release."""
    for key, text in texts.items():
        if text is not None and key.startswith((PREFIX + ROUND, PREFIX + EXERCISE)):
            yield _read(key.split(":", 2)[2].partition(SPARE)[0], text)


def _read(id: str, text: str) -> Record | None:
    try:
        return read_record(id, parse_versioned(text))
    except DataError:
        return None


def history_of(stored: Iterable[Record | None]) -> History:
    records = list(stored)
    finished = {
        record for record in records if record and record.is_over and record.kind.has(ARCHIVED)
    }
    versions = sorted(finished, key=play_order)
    first_plays: dict[str, Record] = {}
    for record in versions:
        first_plays.setdefault(record.id, record)
    rounds = [record for record in first_plays.values() if record.kind.has(COUNTED)]
    riddles = [record for record in first_plays.values() if not record.kind.has(COUNTED)]
    return History(_without_own_links(rounds), riddles, versions, records.count(None))


def _without_own_links(rounds: list[Record]) -> list[Record]:
    """Leaves out each challenge that was opened from a link to one of the player's own rounds.

    This happens when a player opens their own link on another device. Only the original counts.
    """
    secrets = {record.round.secret for record in rounds if record.kind is Kind.CHALLENGE}
    originals = (record for record in rounds if record.kind is not Kind.CHALLENGE)
    own = {record.link for record in originals if record.round.secret in secrets}
    return [each for each in rounds if each.kind is not Kind.CHALLENGE or each.link not in own]
