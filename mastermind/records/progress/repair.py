"""Recomputes the stored figures, such as the best score, from the finished rounds.

This is needed after damage to storage, after an import, and after an interrupted import or erase.
"""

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
    """Returns whether the stored figures have to be recomputed from the rounds.

    That is so if the best score or the latest level is missing, if the list of unfinished rounds is
    damaged, or if an import or an erase did not finish.
    """
    is_damaged = best_score(saved) is None or SPARE in saved.store.slot(LISTING, read_listing)[0]
    lacks_level = has_won(saved) and latest_level(saved) is None
    return is_damaged or lacks_level or unfinished_job(saved) is not None


def unfinished_job(saved: Saved) -> str | None:
    """Returns "import" or "erase" if one has begun to write and not finished, or else None."""
    return saved.store.value(UNFINISHED_JOB, _read_job)


def put_figures_right(history: History, saved: Saved) -> None:
    """Recomputes the best score, the latest level, the last end time and the riddles solved.

    The cached daily streak is dropped, so that it will be counted again.
    """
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
