"""What a finished round earns: the best score, a first win, a riddle's count."""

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
    """It unlists the round last, so a finished round that is still listed has not been credited."""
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
    """A tab may have closed between saving a finished round, which lists it last, and `credit`."""
    latest_first = filter(None, map(saved.find, saved.listing().rounds[::-1]))
    for record in takewhile(lambda record: record.is_over, latest_first):
        credit(saved, record)


def save_and_credit(saved: Saved, record: Record) -> None:
    """A round that has changed, and may have ended."""
    saved.save(record)
    credit_what_is_owed(saved)


def end_time(saved: Saved, now: int) -> int:
    """Later than the last round's end, so that a clock set back leaves the rounds in order."""
    return min(max(now, saved.listing().last_end + 1), TIMES[-1])


def best_score(saved: Saved) -> int | None:
    """None if the key is absent or unreadable."""
    return saved.store.value("best", _read_best)


def set_best(saved: Saved, score: int) -> None:
    saved.store.put("best", _read_best, {"score": score})


def raise_best(saved: Saved, score: int) -> None:
    set_best(saved, max(score, best_score(saved) or 0))


def latest_level(saved: Saved) -> Level | None:
    """Of the latest finished round that counts."""
    return saved.store.value("level", Fields.level)


def set_latest_level(saved: Saved, level: Level) -> None:
    saved.store.put("level", Fields.level, {"level": level.value})


def has_won(saved: Saved) -> bool:
    """A win that cannot raise the best score leaves a key of its own."""
    return bool(best_score(saved)) or saved.store.value("won", bool) is not None


def has_finished_any(saved: Saved) -> bool:
    return saved.listing().last_end > 0 or has_won(saved)


def _read_best(fields: Fields) -> int:
    return fields.take("score", int, _SCORES)
