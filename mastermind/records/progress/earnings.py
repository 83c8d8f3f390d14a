"""Updates the stored figures when a round ends, such as the best score and the riddles solved."""

from itertools import takewhile

from mastermind.game.draft import Draft
from mastermind.game.rules import Level
from mastermind.records.fields import TIMES, Fields
from mastermind.records.kinds import COUNTED, Kind
from mastermind.records.progress.riddle_counts import count_solved
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved

_SCORES = range(max(level.base_score for level in Level) + 1)


def credit(saved: Saved, record: Record) -> None:
    """Updates the stored figures for a finished round, and removes its draft.

    The last write takes the round off the list of unfinished rounds. So if a finished round is
    still on that list, this function has yet to complete for it.
    """
    is_won = record.round.status == "won"
    raise_best(saved, record.earned)
    saved.save_draft(record, Draft())
    if is_won and record.kind.has(COUNTED) and not has_won(saved):
        saved.store.put("won", bool, {})
    if record.kind.has(COUNTED):
        set_latest_level(saved, record.round.level)
    if is_won and record.kind is Kind.RIDDLE:
        count_solved(saved.store, record.round.level)
    saved.save_listing(saved.listing().with_end(record.ended or 0).without(record.id))


def credit_what_is_owed(saved: Saved) -> None:
    """Calls `credit` for the finished rounds at the end of the list of unfinished rounds.

    Saving a round moves it to the end of that list. A finished round is also left there if a tab
    closes after saving it but before crediting it.
    """
    latest_first = filter(None, map(saved.find, saved.listing().rounds[::-1]))
    for record in takewhile(lambda record: record.is_over, latest_first):
        credit(saved, record)


def save_and_credit(saved: Saved, record: Record) -> None:
    """Saves a round that has changed and, if it has ended, updates the stored figures."""
    saved.save(record)
    credit_what_is_owed(saved)


def end_time(saved: Saved, now: int) -> int:
    """Returns the end time to store for a round that is ending.

    That is `now`, or just after the previous round's end if that is later. The rounds then stay in
    order even if the clock was set back.
    """
    return min(max(now, saved.listing().last_end + 1), TIMES[-1])


def best_score(saved: Saved) -> int | None:
    """Returns the stored best score, or None if it is missing or unreadable."""
    return saved.store.value("best", _read_best)


def set_best(saved: Saved, score: int) -> None:
    saved.store.put("best", _read_best, {"score": score})


def raise_best(saved: Saved, score: int) -> None:
    set_best(saved, max(score, best_score(saved) or 0))


def latest_level(saved: Saved) -> Level | None:
    """Returns the level of the latest finished round that counts in the statistics."""
    return saved.store.value("level", Fields.level)


def set_latest_level(saved: Saved, level: Level) -> None:
    saved.store.put("level", Fields.level, {"level": level.value})


def has_won(saved: Saved) -> bool:
    """Returns whether the player has ever won a round.

    A best score above 0 shows that. A won challenge is not scored, so it sets the key `won`.
    """
    return bool(best_score(saved)) or saved.store.value("won", bool) is not None


def has_finished_any(saved: Saved) -> bool:
    return saved.listing().last_end > 0 or has_won(saved)


def _read_best(fields: Fields) -> int:
    return fields.take("score", int, _SCORES)
