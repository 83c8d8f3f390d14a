"""Which unfinished rounds wait, which of them a press returns to, and which give way."""

import datetime
from collections.abc import Iterable, Iterator

from mastermind.game.draft import Draft
from mastermind.game.rules import Level
from mastermind.records.daily import daily_id
from mastermind.records.kinds import COUNTED, DEDUCED, JUDGED, LOCKS, WAITS, Kind, Trait
from mastermind.records.record import Record
from mastermind.records.storage.drill import drill_of, unfinished_drill
from mastermind.records.storage.saved import Saved


def waiting_rounds(saved: Saved) -> Iterator[Record]:
    """What Continue offers, the latest first."""
    listing = saved.listing()
    for record in _in_progress(saved):
        if waits(saved, record) and not is_locked_out(saved, record):
            yield record
    yield from _running(saved, (id for id in listing.pinned[::-1] if id not in listing.rounds))
    drill = unfinished_drill(saved)
    position = saved.find(drill.practice) if drill else None
    # A position that was won or given up has left the listing, but its drill goes on.
    if position and position.is_over and position.id not in listing.dismissed:
        yield position


def round_to_resume(saved: Saved) -> Record | None:
    """What a new visit opens in: the latest touched round that counts."""
    for record in _in_progress(saved, COUNTED):
        if not is_untouched(saved, record) and not is_locked_out(saved, record):
            return record
    return None


def round_under_way(saved: Saved) -> Record | None:
    """A round that counts and has a sent row. While there is one, nothing may serve as a hint."""
    return next((record for record in _in_progress(saved, COUNTED) if record.turn), None)


def round_for(saved: Saved, level: Level) -> Record | None:
    """What a level press returns to: a round that locks the level, else this level's own."""
    plain = list(_in_progress(saved, LOCKS))
    locking = [record for record in plain if record.turn]
    same_level = [record for record in locking or plain if record.round.level is level]
    return next(iter(same_level or locking), None)


def is_locked_out(saved: Saved, record: Record) -> bool:
    """Whether it has no guess, while another plain round has one and so locks the level."""
    is_unsent = record.kind.has(LOCKS) and not record.is_over and record.turn == 0
    return is_unsent and any(each.turn for each in _in_progress(saved, LOCKS))


def is_untouched(saved: Saved, record: Record) -> bool:
    is_unsent = len(record.sent) == record.given and not record.hints
    return is_unsent and not record.is_over and saved.draft(record).select(0) == Draft()


def waits(saved: Saved, record: Record) -> bool:
    """Whether a running round is still there once the player has left it."""
    if record.kind.has(JUDGED):
        if (drill := drill_of(saved, record)) and drill.left:
            return True
        return record.turn == record.given or record.id in saved.listing().pinned
    return _was_handed_over(saved, record) or not is_untouched(saved, record)


def gives_way(saved: Saved, record: Record) -> bool:
    """Only the latest waits: of practice, of untouched links and of untouched riddles."""
    if record.kind.has(JUDGED):
        return True
    return _was_handed_over(saved, record) and is_untouched(saved, record)


def make_way_for(saved: Saved, latest: Record) -> None:
    """Removes the rounds that give way to this one."""
    if not gives_way(saved, latest):
        return
    if latest.kind.has(JUDGED):
        # Finished practice too, which stays until now so that another tab can see how it ended.
        earlier = list(filter(None, map(saved.find, saved.ids(latest.kind))))
    else:
        alike = _in_progress(saved, COUNTED if latest.kind.has(COUNTED) else DEDUCED)
        earlier = [each for each in alike if gives_way(saved, each)]
    for record in earlier:
        if record.id in saved.listing().pinned:
            saved.save_listing(saved.listing().with_pinned(record.id))
        elif record.id != latest.id and not _is_in_unfinished_drill(saved, record):
            saved.remove(record)


def dismiss(saved: Saved, record: Record) -> None:
    """Takes a round off Continue. Work that took thought stays stored, in case it is opened again.

    That is a drill, and a riddle's notes. A riddle also keeps its hints and wrong answers, because
    it could otherwise be solved as if unaided.
    """
    has_work = record.is_riddle and not is_untouched(saved, record)
    if has_work or _is_in_unfinished_drill(saved, record):
        saved.save_listing(saved.listing().with_dismissed(record.id))
    else:
        saved.remove(record)


def _is_in_unfinished_drill(saved: Saved, record: Record) -> bool:
    return drill_of(saved, record) is not None and unfinished_drill(saved) is not None


def stale_dailies(saved: Saved, today: datetime.date) -> list[Record]:
    """Those of an earlier day that were opened on time, but never touched."""
    listed = [id for id in saved.listing().rounds if id.startswith(Kind.DAILY.value)]
    # An id has its date in ISO form, so an earlier day's sorts before today's first.
    earlier = (id for id in listed[-len(Level) :] if id < daily_id(Level.EASY, today))
    dailies = _running(saved, earlier)
    return [daily for daily in dailies if not daily.is_late and is_untouched(saved, daily)]


def relist(saved: Saved, record: Record) -> None:
    """Lists a running round that was found in storage. It stays until it ends or is dismissed."""
    listing = saved.listing().without(record.id)
    if gives_way(saved, record):
        saved.save_listing(listing.with_pinned(record.id))
    else:
        saved.save_listing(listing.with_latest(record.id))


def _was_handed_over(saved: Saved, record: Record) -> bool:
    """By a link, the ladder or a review: the menu could not begin it again."""
    return record.kind.has(WAITS) or saved.rival(record) is not None


def _in_progress(saved: Saved, trait: Trait | None = None) -> Iterator[Record]:
    """The latest first. Each is read only when it is reached, so a long list costs nothing."""
    starts = tuple(kind.value for kind in Kind if trait is None or kind.has(trait))
    return _running(saved, (id for id in saved.listing().rounds[::-1] if id.startswith(starts)))


def _running(saved: Saved, ids: Iterable[str]) -> Iterator[Record]:
    return (record for record in map(saved.find, ids) if record and not record.is_over)
