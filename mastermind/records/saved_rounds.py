"""Which key holds what, and the order of writes that is safe to interrupt anywhere."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mastermind.game.draft import Draft
from mastermind.game.rules import MOST_GUESSES, Level
from mastermind.records.drafts import (
    NO_PEG_MARKS,
    read_draft,
    read_peg_marks,
    write_draft,
    write_peg_marks,
)
from mastermind.records.fields import TIMES, Fields, dump_versioned, invalid
from mastermind.records.kinds import COUNTED, DEDUCED, LOCKS, WAITS
from mastermind.records.link import Rival
from mastermind.records.record import (
    ID,
    Record,
    kind_of,
    play_order,
    read_record,
    write_record,
)
from mastermind.records.riddle_progress import count_solved
from mastermind.records.store import SPARE, Store

ROUND = "round:"
DRAFT = "draft:"
_EXERCISE = "exercise:"  # Apart from the history, which the statistics and an export read.
_LISTING = "in-progress"
# A tab of the first release would drop from its list the rounds that it cannot read.
_LISTING_OF_FORMAT_1 = "table"
_SCORES = range(max(level.base_score for level in Level) + 1)


class _Listing(NamedTuple):
    """The ids of the rounds in progress, the latest last, and when a round last ended."""

    rounds: tuple[str, ...] = ()
    last_end: int = 0


class SavedRounds:
    """Saved rounds, their drafts and the best score. Nothing here reads the whole history."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def find(self, id: str) -> Record | None:
        return self._round_slot(id)[1] if ID.fullmatch(id) else None

    def versions(self, id: str) -> list[Record]:
        """More than one if the same puzzle was also played elsewhere, and imported."""
        return [record for _, record in self._round_slots(id) if record]

    def in_progress(self) -> list[Record]:
        """The latest last."""
        return [record for record in self._listed() if not record.is_over]

    def round_for(self, level: Level) -> Record | None:
        """What a level press returns to: a round that locks the level, else this level's own."""
        waiting = [record for record in self.in_progress() if record.kind.has(LOCKS)]
        locking = [record for record in waiting if record.turn]
        same_level = [record for record in locking or waiting if record.round.level is level]
        return next(reversed(same_level or locking), None)

    def is_locked_out(self, record: Record) -> bool:
        """Its pegs wait until the round that locks the level has ended."""
        is_unsent = record.kind.has(LOCKS) and not record.is_over and record.turn == 0
        return is_unsent and any(each.kind.has(LOCKS) and each.turn for each in self.in_progress())

    def needs_repair(self) -> bool:
        """The best score or the list of rounds in progress must be worked out from all rounds."""
        return self.best() is None or SPARE in self.store.slot(_LISTING, _read_listing)[0]

    def is_untouched(self, record: Record) -> bool:
        return record.turn == 0 and not record.is_over and self.draft(record).select(0) == Draft()

    def is_worth_keeping(self, record: Record) -> bool:
        return record.kind.has(WAITS) or not self.is_untouched(record) or bool(self.rival(record))

    def ids(self) -> list[str]:
        return [name.removeprefix(ROUND) for name in self.store.names(ROUND)]

    def rival(self, record: Record) -> Rival | None:
        return self.store.slot(f"rival:{record.id}", _read_rival)[1]

    def save_rival(self, record: Record, rival: Rival) -> None:
        self.store.put(f"rival:{record.id}", _read_rival, rival._asdict())

    def best(self) -> int | None:
        """None if the key is absent or unreadable."""
        return self.store.slot("best", _read_best)[1]

    def draft(self, record: Record) -> Draft:
        draft = self._draft_slot(record)[1] or Draft()
        peg_marks = self.store.slot(f"marks:{record.id}", read_peg_marks)[1]
        return replace(draft, peg_marks=peg_marks) if peg_marks else draft

    def has_won(self) -> bool:
        """A win that cannot raise the best score leaves a key of its own."""
        return bool(self.best()) or self.store.slot("won", bool)[1] is not None

    def has_finished_any(self) -> bool:
        return self._listing().last_end > 0 or self.has_won()

    def end_time(self, now: int) -> int:
        """Later than the last round's end, so that a clock set back keeps rounds in order."""
        return min(max(now, self._listing().last_end + 1), TIMES[-1])

    def note_end(self, time: int) -> None:
        listing = self._listing()
        if time > listing.last_end:
            self._save_listing(listing._replace(last_end=time))

    def save(self, record: Record) -> None:
        """A round is listed before it is written, and leaves the list last, in `close_finished`."""
        key, stored = self._round_slot(record.id)
        if stored is not None and stored.is_over:
            return
        listing = self._listing()
        others = [id for id in listing.rounds if id != record.id]
        if listing.rounds[-1:] != (record.id,):
            self._save_listing(listing._replace(rounds=(*others, record.id)))
        self.store.write(key, dump_versioned(write_record(record)))

    def add_version(self, record: Record) -> None:
        """Store a finished round from elsewhere, without touching any that is here."""
        *_, (free_key, _) = self._round_slots(record.id)
        self.store.write(free_key, dump_versioned(write_record(record)))

    def save_draft(self, record: Record, draft: Draft) -> None:
        row = replace(draft, peg_marks=NO_PEG_MARKS)
        self.store.put(
            DRAFT + record.id,
            partial(read_draft, record),
            None if row == Draft() else write_draft(record, row),
        )
        self.store.put(
            f"marks:{record.id}", read_peg_marks, None if row == draft else write_peg_marks(draft)
        )

    def discard(self, record: Record) -> None:
        self.save_draft(record, Draft())
        self.store.write(self._round_slot(record.id)[0], None)

    def raise_best(self, score: int) -> None:
        key, best = self.store.slot("best", _read_best)
        if best is None or score > best:
            self.store.write(key, dump_versioned({"score": score}))

    def close_finished(self) -> None:
        """Credit the listed rounds that have ended, by whichever tab, and unlist them."""
        listing = self._listing()
        last_end = listing.last_end
        for record in self._listed():
            if record.ended is not None:
                self.raise_best(record.earned)
                self.save_draft(record, Draft())
                if record.round.status == "won" and not self.has_won():
                    self.store.put("won", bool, {})
                last_end = max(last_end, record.ended)
                if record.kind.has(DEDUCED) and record.round.status == "won":
                    count_solved(self.store, record.round.level)
                if not record.kind.has(COUNTED):
                    self.discard(record)
        settled = _Listing(tuple(record.id for record in self.in_progress()), last_end)
        if settled != listing:
            self._save_listing(settled)

    def _listed(self) -> list[Record]:
        return [record for id in self._listing().rounds if (record := self.find(id))]

    def _listing(self) -> _Listing:
        own, old = (
            self.store.slot(name, _read_listing)[1] or _Listing()
            for name in (_LISTING, _LISTING_OF_FORMAT_1)
        )
        others = [id for id in own.rounds if id not in old.rounds]
        return _Listing((*others, *old.rounds), max(own.last_end, old.last_end))

    def _save_listing(self, listing: _Listing) -> None:
        self.store.put(_LISTING, _read_listing, listing._asdict())
        self.store.put(_LISTING_OF_FORMAT_1, _read_listing, None)

    def _round_slot(self, id: str) -> tuple[str, Record | None]:
        """The version that counts, else a free key."""
        *taken, free = self._round_slots(id)
        return min(taken, key=lambda slot: play_order(slot[1]) if slot[1] else (), default=free)

    def _round_slots(self, id: str) -> Iterator[tuple[str, Record | None]]:
        start = ROUND if kind_of(id).has(COUNTED) else _EXERCISE
        return self.store.slots(start + id, partial(read_record, id))

    def _draft_slot(self, record: Record) -> tuple[str, Draft | None]:
        return self.store.slot(DRAFT + record.id, partial(read_draft, record))


def _read_rival(fields: Fields) -> Rival:
    return Rival(fields.flag("has_won"), fields.take("guesses", int, range(MOST_GUESSES + 1)))


def _read_best(fields: Fields) -> int:
    return fields.take("score", int, _SCORES)


def _read_listing(fields: Fields) -> _Listing:
    ids = fields.items("rounds", str)
    if not all(map(ID.fullmatch, ids)):
        raise invalid("rounds", ids)
    return _Listing(tuple(ids), fields.take("last_end", int, TIMES))
