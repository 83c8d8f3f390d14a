"""Decides what happens to the rounds that a player leaves unfinished.

A round "waits" if the menu offers it under Continue. It is "untouched" if the player has not yet
placed a peg, made a mark or taken a hint in it. It "gives way" if it is removed when a newer one of
its sort begins. See "Rounds that wait" in docs/storage.md.
"""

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
    """Yields the rounds that the menu offers under Continue, the latest first."""
    listing = saved.listing()
    for record in _in_progress(saved):
        if waits(saved, record) and not is_locked_out(saved, record):
            yield record
    yield from _running(saved, (id for id in listing.pinned[::-1] if id not in listing.rounds))
    drill = unfinished_drill(saved)
    position = saved.find(drill.practice) if drill else None
    # A drill's position leaves the list of unfinished rounds once it is won or given up. It is
    # still offered here, so that the player can go on with the rest of the drill.
    if position and position.is_over and position.id not in listing.dismissed:
        yield position


def round_to_resume(saved: Saved) -> Record | None:
    """Returns the round that a new visit opens, if there is one.

    That is the latest unfinished round that counts in the statistics and is not untouched.
    """
    for record in _in_progress(saved, COUNTED):
        if not is_untouched(saved, record) and not is_locked_out(saved, record):
            return record
    return None


def round_under_way(saved: Saved) -> Record | None:
    """Returns an unfinished round that counts in the statistics and has a guess, if there is one.

    The solver and "Crack my code" are closed during such a round, since they could help with it.
    """
    return next((record for record in _in_progress(saved, COUNTED) if record.turn), None)


def round_for(saved: Saved, level: Level) -> Record | None:
    """Returns the plain round to resume when the player chooses a level, or None for a new one.

    A round that has a guess is resumed whichever level was chosen. Otherwise, only a round of the
    chosen level is resumed.
    """
    plain = list(_in_progress(saved, LOCKS))
    locking = [record for record in plain if record.turn]
    same_level = [record for record in locking or plain if record.round.level is level]
    return next(iter(same_level or locking), None)


def is_locked_out(saved: Saved, record: Record) -> bool:
    """Returns whether this is a plain round with no guess, while another one has a guess.

    The player has to finish the other round first.
    """
    is_unsent = record.kind.has(LOCKS) and not record.is_over and record.turn == 0
    return is_unsent and any(each.turn for each in _in_progress(saved, LOCKS))


def is_untouched(saved: Saved, record: Record) -> bool:
    is_unsent = len(record.sent) == record.given and not record.hints
    return is_unsent and not record.is_over and saved.draft(record).select(0) == Draft()


def waits(saved: Saved, record: Record) -> bool:
    """Returns whether this unfinished round stays under Continue after the player leaves it."""
    if record.kind.has(JUDGED):
        if (drill := drill_of(saved, record)) and drill.left:
            return True
        return record.turn == record.given or record.id in saved.listing().pinned
    return _was_handed_over(saved, record) or not is_untouched(saved, record)


def gives_way(saved: Saved, record: Record) -> bool:
    """Returns whether this round is removed when a newer one of the same sort begins.

    Continue offers only the latest practice, the latest untouched round from a link, and the latest
    untouched riddle.
    """
    if record.kind.has(JUDGED):
        return True
    return _was_handed_over(saved, record) and is_untouched(saved, record)


def make_way_for(saved: Saved, latest: Record) -> None:
    """Removes the earlier rounds that `latest` replaces (see `gives_way`), except pinned ones."""
    if not gives_way(saved, latest):
        return
    if latest.kind.has(JUDGED):
        # This includes finished practice, which is left in storage until the next practice begins
        # so that another tab can see how it ended.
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
    """Takes a round off Continue, and removes it from storage unless it holds the player's work.

    An unfinished drill stays stored, in case it is opened again. So does a riddle with notes, hints
    or wrong answers. If its hints and wrong answers were forgotten, the player could open it again
    and solve it as if at the first try.
    """
    has_work = record.is_riddle and not is_untouched(saved, record)
    if has_work or _is_in_unfinished_drill(saved, record):
        saved.save_listing(saved.listing().with_dismissed(record.id))
    else:
        saved.remove(record)


def _is_in_unfinished_drill(saved: Saved, record: Record) -> bool:
    return drill_of(saved, record) is not None and unfinished_drill(saved) is not None


def stale_dailies(saved: Saved, today: datetime.date) -> list[Record]:
    """Returns the dailies of earlier days that were opened on their day, but never touched."""
    listed = [id for id in saved.listing().rounds if id.startswith(Kind.DAILY.value)]
    # Ids contain the date in ISO form, so the id of an earlier day sorts before all of today's.
    earlier = (id for id in listed[-len(Level) :] if id < daily_id(Level.EASY, today))
    dailies = _running(saved, earlier)
    return [daily for daily in dailies if not daily.is_late and is_untouched(saved, daily)]


def relist(saved: Saved, record: Record) -> None:
    """Puts an unfinished round that was recovered from storage back under Continue.

    If a newer round would normally replace it, it is pinned, so that it stays until it ends or the
    player dismisses it.
    """
    listing = saved.listing().without(record.id)
    if gives_way(saved, record):
        saved.save_listing(listing.with_pinned(record.id))
    else:
        saved.save_listing(listing.with_latest(record.id))


def _was_handed_over(saved: Saved, record: Record) -> bool:
    """Returns whether the menu could not begin this same round again.

    That is so for a riddle, for practice, and for a round that was opened by a friend's link.
    """
    return record.kind.has(WAITS) or saved.rival(record) is not None


def _in_progress(saved: Saved, trait: Trait | None = None) -> Iterator[Record]:
    """Yields the unfinished rounds, the latest first, or only those whose kind has `trait`.

    Each round is read only when it is reached, so a caller that stops early does not read them all.
    """
    starts = tuple(kind.value for kind in Kind if trait is None or kind.has(trait))
    return _running(saved, (id for id in saved.listing().rounds[::-1] if id.startswith(starts)))


def _running(saved: Saved, ids: Iterable[str]) -> Iterator[Record]:
    return (record for record in map(saved.find, ids) if record and not record.is_over)
