"""Putting right what follows from the rounds: after damage, an import, or a job cut off."""

from collections import Counter

from mastermind.game.rules import Level
from mastermind.records.fields import Fields
from mastermind.records.progress import riddle_counts
from mastermind.records.progress.earnings import (
    best_score,
    has_won,
    latest_level,
    raise_best,
    set_latest_level,
)
from mastermind.records.progress.streak import forget_streak
from mastermind.records.storage.history import History
from mastermind.records.storage.listing import LISTING, read_listing
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import SPARE

UNFINISHED_JOB = "job"
WRITING_JOBS = "import", "erase"


def needs_repair(saved: Saved) -> bool:
    """A figure is missing, a listing is damaged, or a job did not finish."""
    is_damaged = best_score(saved) is None or SPARE in saved.store.slot(LISTING, read_listing)[0]
    lacks_level = has_won(saved) and latest_level(saved) is None
    return is_damaged or lacks_level or unfinished_job(saved) is not None


def unfinished_job(saved: Saved) -> str | None:
    """An import or an erase that began to write, and has not ended."""
    return saved.store.value(UNFINISHED_JOB, _read_job)


def put_figures_right(history: History, saved: Saved) -> None:
    """All that is stored beside the rounds, but follows from them."""
    forget_streak(saved)
    if history.versions:
        raise_best(saved, history.best)
    if history.rounds or has_won(saved):
        set_latest_level(saved, history.rounds[-1].round.level if history.rounds else Level.EASY)
    last_end = max((record.ended or 0 for record in history.versions), default=0)
    saved.save_listing(saved.listing().with_end(last_end))
    solved = Counter(each.round.level for each in history.riddles if each.round.status == "won")
    for level in Level:
        riddle_counts.set_solved(saved.store, level, riddle_counts.STORED, solved[level])


def _read_job(fields: Fields) -> str:
    return fields.take("job", str, WRITING_JOBS)
