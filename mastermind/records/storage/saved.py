"""Finds, saves and removes rounds in storage.

This file also stores what goes with a round: its draft (the row being edited), the result from a
friend's link, and its entry in the list of unfinished rounds.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mastermind.game.draft import Draft
from mastermind.game.rules import MOST_GUESSES
from mastermind.records.fields import Fields, dump_versioned
from mastermind.records.kinds import COUNTED, Kind
from mastermind.records.links.round_link import Rival
from mastermind.records.record import ID, Record, kind_of, play_order
from mastermind.records.serialization import read_record, write_record
from mastermind.records.storage.drafts import (
    read_draft,
    read_peg_marks,
    write_draft,
    write_peg_marks,
)
from mastermind.records.storage.listing import LISTING, Listing, read_listing, write_listing
from mastermind.records.storage.store import PREFIX, Store

ROUND = "round:"
# The key prefix of practice, riddles and lessons, which do not count as rounds played.
EXERCISE = "exercise:"
DRAFT = "draft:"


class Saved:
    """The stored rounds, looked up by id.

    No method reads the whole history, so a move costs the same however many rounds are stored.
    """

    def __init__(self, store: Store) -> None:
        self.store = store

    def find(self, id: str) -> Record | None:
        return self._round_slot(id)[1] if ID.fullmatch(id) else None

    def versions(self, id: str) -> list[Record]:
        """Returns every stored play of a puzzle. An import can add plays from other devices."""
        return [record for _, record in self._round_slots(id) if record]

    def ids(self, kind: Kind | None = None) -> list[str]:
        """Returns the stored ids of one kind, or by default of all kinds that count as played."""
        start = _start_of(kind) if kind else ROUND
        names = self.store.names(start + kind.value if kind else start)
        return [name.removeprefix(start) for name in names]

    def save(self, record: Record) -> None:
        """Stores the round, unless the stored one has ended: a finished round never changes.

        The id is added to the list of unfinished rounds first. If the tab closes between the two
        writes, no stored round is missing from that list.
        """
        key, stored = self._round_slot(record.id)
        if stored is None or not stored.is_over:
            self.save_listing(self.listing().with_latest(record.id))
            self.store.write(key, dump_versioned(write_record(record)))

    def rewrite(self, record: Record) -> None:
        """Overwrites an unfinished round, and leaves the list of unfinished rounds as it is."""
        self.store.write(self._round_slot(record.id)[0], dump_versioned(write_record(record)))

    def add_version(self, record: Record) -> None:
        """Stores one more play of a puzzle, without touching any play that is here."""
        *_, (free_key, _) = self._round_slots(record.id)
        self.store.write(free_key, dump_versioned(write_record(record)))

    def remove(self, record: Record) -> None:
        self.save_draft(record, Draft())
        self.store.write(self._round_slot(record.id)[0], None)
        self.store.put(f"rival:{record.id}", read_rival, None)
        self.save_listing(self.listing().without(record.id))

    def remove_all_versions(self, record: Record) -> None:
        """Removes every stored play of this puzzle, and its draft.

        The keys are removed from last to first, such as `name~2` before `name`. A lookup stops at
        the first missing key, so it would never find a later one that a closing tab left behind.
        """
        for key, _ in reversed(list(self._round_slots(record.id))):
            self.store.write(key, None)
        self.save_draft(record, Draft())

    def draft(self, record: Record) -> Draft:
        row = self.store.value(DRAFT + record.id, partial(read_draft, record)) or Draft()
        marks = self.store.value(f"marks:{record.id}", read_peg_marks)
        if marks is None:
            return row
        return replace(marks, pegs=row.pegs, selected=row.selected, marks=row.marks)

    def save_draft(self, record: Record, draft: Draft) -> None:
        """Stores the row being edited and the player's marks, removing any key left empty."""
        if draft.has_notes:  # Forget the cleared notes, since Undo would overwrite the new ones.
            draft = replace(draft, cleared=None)
        row = Draft(draft.pegs, draft.selected, draft.marks)
        written_row = None if row == Draft() else write_draft(record, row)
        written_marks = None if row == draft else write_peg_marks(draft)
        self.store.put(DRAFT + record.id, partial(read_draft, record), written_row)
        self.store.put(f"marks:{record.id}", read_peg_marks, written_marks)

    def rival(self, record: Record) -> Rival | None:
        """Returns the result from the last friend's link that opened this round, if any."""
        return self.store.value(f"rival:{record.id}", read_rival)

    def save_rival(self, record: Record, rival: Rival) -> None:
        self.store.put(f"rival:{record.id}", read_rival, rival._asdict())

    def listing(self) -> Listing:
        return self.store.value(LISTING, read_listing) or Listing()

    def save_listing(self, listing: Listing) -> None:
        if listing != self.listing():
            self.store.put(LISTING, read_listing, write_listing(listing))

    def _round_slot(self, id: str) -> tuple[str, Record | None]:
        """Returns the key and the record of the play that counts, or else a free key and None."""
        *taken, free = self._round_slots(id)
        versions = [(key, record) for key, record in taken if record]
        return min(versions, key=lambda slot: play_order(slot[1])) if versions else free

    def _round_slots(self, id: str) -> Iterator[tuple[str, Record | None]]:
        return self.store.slots(_start_of(kind_of(id)) + id, partial(read_record, id))


def stored_size(record: Record) -> int:
    """Returns how many characters of the browser's storage a round takes, including its key."""
    return len(PREFIX + _start_of(record.kind) + record.id + dump_versioned(write_record(record)))


def read_rival(fields: Fields) -> Rival:
    return Rival(fields.flag("has_won"), fields.take("guesses", int, range(MOST_GUESSES + 1)))


def _start_of(kind: Kind) -> str:
    return ROUND if kind.has(COUNTED) else EXERCISE
