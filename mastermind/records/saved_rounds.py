"""Which key holds what, and the order of writes that is safe to interrupt anywhere."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from mastermind.game.draft import Draft
from mastermind.game.rules import MOST_GUESSES, Level
from mastermind.records.drafts import (
    NO_PEG_MARKS,
    read_draft,
    read_peg_marks,
    write_draft,
    write_peg_marks,
)
from mastermind.records.fields import TIMES, Fields, dump_versioned
from mastermind.records.kinds import COUNTED, DEDUCED, JUDGED, KEPT, LOCKS, WAITS, Kind, Trait
from mastermind.records.link import Rival
from mastermind.records.listing import LISTING, OLDER_LISTINGS, Listing, read_listing, without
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
UNFINISHED_JOB = "job"
EXERCISE = "exercise:"  # Apart from the rounds that count.
_SCORES = range(max(level.base_score for level in Level) + 1)


class SavedRounds:
    """Saved rounds, their drafts and the best score. Nothing here reads the whole history."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._ended: dict[str, Record] = {}

    def find(self, id: str) -> Record | None:
        return self._round_slot(id)[1] if ID.fullmatch(id) else None

    def versions(self, id: str) -> list[Record]:
        """More than one if the same puzzle was also played elsewhere, and imported."""
        return [record for _, record in self._round_slots(id) if record]

    def in_progress(self, trait: Trait | None = None) -> Iterator[Record]:
        """The latest first. Each is read only when it is reached, so a long list costs nothing."""
        starts = tuple(kind.value for kind in Kind if trait is None or kind.has(trait))
        return self._running(id for id in self._listing().rounds[::-1] if id.startswith(starts))

    def waiting(self) -> Iterator[Record]:
        """What Continue offers, the latest first."""
        listing = self._listing()
        for record in self.in_progress():
            if self.is_worth_keeping(record) and not self.is_locked_out(record):
                yield record
        yield from self._running(id for id in listing.kept[::-1] if id not in listing.rounds)

    def listed(self, kind: Kind) -> list[str]:
        start = kind.value
        return [id for id in self._listing().rounds if id.startswith(start)]

    def round_for(self, level: Level) -> Record | None:
        """What a level press returns to: a round that locks the level, else this level's own."""
        waiting = list(self.in_progress(LOCKS))
        locking = [record for record in waiting if record.turn]
        same_level = [record for record in locking or waiting if record.round.level is level]
        return next(iter(same_level or locking), None)

    def is_locked_out(self, record: Record) -> bool:
        """Its pegs wait until the round that locks the level has ended."""
        is_unsent = record.kind.has(LOCKS) and not record.is_over and record.turn == 0
        return is_unsent and any(each.turn for each in self.in_progress(LOCKS))

    def needs_repair(self) -> bool:
        """The best score or the list of rounds in progress must be worked out from all rounds."""
        keys = (self.store.slot(name, read_listing)[0] for name in (LISTING, *OLDER_LISTINGS))
        return self.best() is None or any(SPARE in key for key in keys)

    def unfinished_job(self) -> str | None:
        """An import or an erase that began to write, and has not ended."""
        return self.store.slot(UNFINISHED_JOB, _read_job)[1]

    def is_untouched(self, record: Record) -> bool:
        is_unsent = len(record.sent) == record.given
        return is_unsent and not record.is_over and self.draft(record).select(0) == Draft()

    def is_worth_keeping(self, record: Record) -> bool:
        if record.kind.has(JUDGED):
            return record.turn == record.given or record.id in self._listing().kept
        return record.kind.has(WAITS) or not self.is_untouched(record) or bool(self.rival(record))

    def is_replaceable(self, record: Record) -> bool:
        """Only the latest waits: of practice, of untouched links and of untouched riddles."""
        was_given = record.kind.has(WAITS) or bool(self.rival(record))
        return record.kind.has(JUDGED) or (was_given and self.is_untouched(record))

    def replace_with(self, latest: Record) -> None:
        if not self.is_replaceable(latest):
            return
        if latest.kind.has(JUDGED):
            # Finished ones too, which stay until now so that another tab can see how they ended.
            names = self.store.names(f"{EXERCISE}{latest.kind.value}")
            earlier = [self.find(name.removeprefix(EXERCISE)) for name in names]
        else:
            alike = self.in_progress(COUNTED if latest.kind.has(COUNTED) else DEDUCED)
            earlier = [each for each in alike if self.is_replaceable(each)]
        for record in filter(None, earlier):
            if record.id in self._listing().kept:
                self.unlist(record.id, is_kept=True)
            elif record.id != latest.id:
                self.discard(record)

    def ids(self) -> list[str]:
        return [name.removeprefix(ROUND) for name in self.store.names(ROUND)]

    def rival(self, record: Record) -> Rival | None:
        return self.store.slot(f"rival:{record.id}", read_rival)[1]

    def save_rival(self, record: Record, rival: Rival) -> None:
        self.store.put(f"rival:{record.id}", read_rival, rival._asdict())

    def best(self) -> int | None:
        """None if the key is absent or unreadable."""
        return self.store.slot("best", _read_best)[1]

    def draft(self, record: Record) -> Draft:
        draft = self._draft_slot(record)[1] or Draft()
        marks = self.store.slot(f"marks:{record.id}", read_peg_marks)[1]
        return replace(draft, peg_marks=marks.peg_marks, notes=marks.notes) if marks else draft

    def has_won(self) -> bool:
        """A win that cannot raise the best score leaves a key of its own."""
        return bool(self.best()) or self.store.slot("won", bool)[1] is not None

    def has_finished_any(self) -> bool:
        return self._listing().last_end > 0 or self.has_won()

    def is_empty(self) -> bool:
        listing = self._listing()
        return not (listing.rounds or listing.kept or self.has_finished_any())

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
        if listing.rounds[-1:] != (record.id,):
            self._save_listing(
                listing._replace(rounds=(*without(listing.rounds, record.id), record.id))
            )
        self.store.write(key, dump_versioned(write_record(record)))
        if record.is_over:
            self._ended[record.id] = record

    def add_version(self, record: Record) -> None:
        """Store a finished round from elsewhere, without touching any that is here."""
        *_, (free_key, _) = self._round_slots(record.id)
        self.store.write(free_key, dump_versioned(write_record(record)))

    def save_draft(self, record: Record, draft: Draft) -> None:
        row = replace(draft, peg_marks=NO_PEG_MARKS, notes=frozenset())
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
        self.store.put(f"rival:{record.id}", read_rival, None)
        self.unlist(record.id)

    def raise_best(self, score: int) -> None:
        self.set_best(max(score, self.best() or 0))

    def set_best(self, score: int) -> None:
        self.store.put("best", _read_best, {"score": score})

    def close_finished(self) -> None:
        """Credit and unlist the rounds that have ended, in this tab or one that then closed."""
        next(self.in_progress(), None)
        for record in self._ended.values():
            if not self.is_listed(record.id):
                continue
            is_won = record.round.status == "won"
            self.raise_best(record.earned)
            self.save_draft(record, Draft())
            if is_won and record.kind.has(COUNTED) and not self.has_won():
                self.store.put("won", bool, {})
            if is_won and record.kind.has(DEDUCED | KEPT):
                count_solved(self.store, record.round.level)
            self.note_end(record.ended or 0)
            self.unlist(record.id)

    def adopt_older_listings(self) -> None:
        """Also what a tab of an earlier release, which is still open, has begun since."""
        for name in OLDER_LISTINGS:
            if older := self.store.slot(name, read_listing)[1]:
                self.note_end(older.last_end)
                for record in filter(None, map(self.find, older.rounds)):
                    self.adopt(record)
                self.store.put(name, read_listing, None)

    def adopt(self, record: Record) -> None:
        """List a stored round. If a later one could replace it, it is kept until dismissed."""
        rounds, kept, last_end = self._listing()
        rounds, kept = without(rounds, record.id), without(kept, record.id)
        if not record.is_over and self.is_replaceable(record):
            self._save_listing(Listing(rounds, (*kept, record.id), last_end))
        else:
            self._save_listing(Listing((*rounds, record.id), kept, last_end))

    def is_listed(self, id: str) -> bool:
        return id in self._listing().rounds + self._listing().kept

    def _running(self, ids: Iterable[str]) -> Iterator[Record]:
        for record in filter(None, map(self.find, ids)):
            if record.is_over:
                self._ended[record.id] = record
            else:
                yield record

    def unlist(self, id: str, is_kept: bool = False) -> None:
        rounds, kept, last_end = listing = self._listing()
        settled = Listing(without(rounds, id), kept if is_kept else without(kept, id), last_end)
        if settled != listing:
            self._save_listing(settled)

    def _listing(self) -> Listing:
        return self.store.slot(LISTING, read_listing)[1] or Listing()

    def _save_listing(self, listing: Listing) -> None:
        self.store.put(LISTING, read_listing, listing._asdict())

    def _round_slot(self, id: str) -> tuple[str, Record | None]:
        """The version that counts, else a free key."""
        *taken, free = self._round_slots(id)
        return min(taken, key=lambda slot: play_order(slot[1]) if slot[1] else (), default=free)

    def _round_slots(self, id: str) -> Iterator[tuple[str, Record | None]]:
        start = ROUND if kind_of(id).has(COUNTED) else EXERCISE
        return self.store.slots(start + id, partial(read_record, id))

    def _draft_slot(self, record: Record) -> tuple[str, Draft | None]:
        return self.store.slot(DRAFT + record.id, partial(read_draft, record))


def read_rival(fields: Fields) -> Rival:
    return Rival(fields.flag("has_won"), fields.take("guesses", int, range(MOST_GUESSES + 1)))


def _read_job(fields: Fields) -> str:
    return fields.take("job", str, ("import", "erase"))


def _read_best(fields: Fields) -> int:
    return fields.take("score", int, _SCORES)
