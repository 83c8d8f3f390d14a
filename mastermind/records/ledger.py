"""Which key holds what, and the order of writes that is safe to interrupt anywhere."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from mastermind.game.draft import Draft
from mastermind.game.rules import Level
from mastermind.records.fields import TIMES, Fields, dump_versioned, invalid
from mastermind.records.record import (
    ID,
    Record,
    read_draft,
    read_record,
    seniority,
    write_draft,
    write_record,
)
from mastermind.records.store import Store

ROUND = "round:"
_SCORES = range(max(level.base_score for level in Level) + 1)


class _Table(NamedTuple):
    """The ids of the rounds in progress, the latest last, and when a round last ended."""

    rounds: tuple[str, ...] = ()
    last_end: int = 0


class Ledger:
    """Saved rounds, their drafts and the best score. Nothing here reads the whole history."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def find(self, id: str) -> Record | None:
        return self._round_slot(id)[1]

    def versions(self, id: str) -> list[Record]:
        """More than one if the same puzzle was also played elsewhere, and imported."""
        return [record for _, record in self._round_slots(id) if record]

    def in_progress(self) -> list[Record]:
        """The latest last."""
        return [record for record in self._on_table() if not record.is_over]

    def best(self) -> int | None:
        """None if the key is absent or unreadable."""
        return self.store.slot("best", _read_best)[1]

    def draft(self, record: Record) -> Draft:
        return self._draft_slot(record)[1] or Draft()

    def end_time(self, now: int) -> int:
        """Later than the last round's end, so that a clock set back keeps rounds in order."""
        return min(max(now, self._table().last_end + 1), TIMES[-1])

    def save(self, record: Record) -> None:
        """A round is listed before it is written, and leaves the list last, in `settle`."""
        key, stored = self._round_slot(record.id)
        if stored is not None and stored.is_over:
            return
        table = self._table()
        others = [id for id in table.rounds if id != record.id]
        if table.rounds[-1:] != (record.id,):
            self._save_table(table._replace(rounds=(*others, record.id)))
        self.store.write(key, dump_versioned(write_record(record)))

    def add_version(self, record: Record) -> None:
        """Store a finished round from elsewhere, without touching any that is here."""
        *_, (free_key, _) = self._round_slots(record.id)
        self.store.write(free_key, dump_versioned(write_record(record)))

    def save_draft(self, record: Record, draft: Draft) -> None:
        text = None if draft == Draft() else dump_versioned(write_draft(record, draft))
        self.store.write(self._draft_slot(record)[0], text)

    def discard(self, record: Record) -> None:
        self.save_draft(record, Draft())
        self.store.write(self._round_slot(record.id)[0], None)

    def raise_best(self, score: int) -> None:
        key, best = self.store.slot("best", _read_best)
        if best is None or score > best:
            self.store.write(key, dump_versioned({"score": score}))

    def settle(self) -> None:
        """Credit the listed rounds that have ended, by whichever tab, and unlist them."""
        table = self._table()
        last_end = table.last_end
        for record in self._on_table():
            if record.ended is not None:
                self.raise_best(record.earned)
                self.save_draft(record, Draft())
                last_end = max(last_end, record.ended)
        settled = _Table(tuple(record.id for record in self.in_progress()), last_end)
        if settled != table:
            self._save_table(settled)

    def _on_table(self) -> list[Record]:
        return [record for id in self._table().rounds if (record := self.find(id))]

    def _table(self) -> _Table:
        return self.store.slot("table", _read_table)[1] or _Table()

    def _save_table(self, table: _Table) -> None:
        self.store.write(self.store.slot("table", _read_table)[0], dump_versioned(table._asdict()))

    def _round_slot(self, id: str) -> tuple[str, Record | None]:
        """The version that counts, else a free key."""
        *taken, free = self._round_slots(id)
        return min(taken, key=lambda slot: seniority(slot[1]) if slot[1] else (), default=free)

    def _round_slots(self, id: str) -> Iterator[tuple[str, Record | None]]:
        return self.store.slots(ROUND + id, partial(read_record, id))

    def _draft_slot(self, record: Record) -> tuple[str, Draft | None]:
        return self.store.slot(f"draft:{record.id}", partial(read_draft, record))


def _read_best(fields: Fields) -> int:
    return fields.take("score", int, _SCORES)


def _read_table(fields: Fields) -> _Table:
    ids = fields.items("rounds", str)
    if not all(map(ID.fullmatch, ids)):
        raise invalid("rounds", ids)
    return _Table(tuple(ids), fields.take("last_end", int, TIMES))
