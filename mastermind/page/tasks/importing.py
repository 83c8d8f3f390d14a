"""An import, and the report of what it changed."""

import base64
import datetime
from collections import Counter

from mastermind.page import sentences
from mastermind.page.events import Import
from mastermind.page.tasks import ReadStorage, Report, Slices
from mastermind.page.tasks.storage import in_slices, read_history, take_back, write_all
from mastermind.records import transfer
from mastermind.records.fields import DataError, invalid
from mastermind.records.history import History, history_of
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.statistics import longest_daily_streak, tally
from mastermind.records.store import Store
from mastermind.records.streak import daily_streak, forget_streak
from mastermind.text import number, say

_READ, _MERGED = 0.3, 0.8  # The progress at the end of each stage.


def import_(file: Import, today: datetime.date) -> Slices[Report]:
    transfer.require_size(file.size)
    try:
        data = base64.b64decode(file.data)
    except ValueError:
        raise invalid("data", file.data) from None
    entries = transfer.open_export(data)
    store: Store = yield ReadStorage()
    saved, history = SavedRounds(store), (yield from read_history(store, _READ))
    running, before = saved.in_progress(), _figures(history, saved, today)

    plays: Counter[str] = Counter()
    merging = (transfer.merge_entry(*entry, plays, saved) for entry in enumerate(entries, 1))
    merged = yield from in_slices(merging, len(entries), _READ, _MERGED)
    added = [record for record, is_new in merged if is_new]
    if not added:
        yield Report(say("import.nothing_new"))
        return
    saved.raise_best(max(record.earned for record in added))
    saved.note_end(max(record.ended or 0 for record in added))
    forget_streak(saved)

    after = _figures(history_of([*history.versions, *added]), saved, today)
    changes = [
        say(
            "import.fell" if after[name] < old else "import.rose",
            name=name,
            old=_written(old),
            new=_written(after[name]),
        )
        for name, old in sorted(before.items(), key=lambda item: after[item[0]] > item[1])
        if after[name] != old and (isinstance(old, int) or (old and after[name]))
    ]
    replaced = [
        say("import.replaced", title=sentences.dated_title(record))
        for record in running
        if record.id in plays and saved.is_worth_keeping(record)
    ]
    refusal, made = yield from write_all(store.writes, _MERGED)
    if refusal:
        yield from take_back(made)
    if refusal == "changed":
        yield from import_(file, today)
    elif refusal:
        raise DataError(say(f"refused.{refusal}"))
    else:
        yield Report(" ".join([say("import.done", count=len(added)), *replaced, *changes]))


def _figures(history: History, saved: SavedRounds, today: datetime.date) -> dict[str, float]:
    """By their names in the statistics. The one fraction is 0 while there is no win."""
    figures = tally(history)
    return {
        say("stats.won"): figures.won,
        say("stats.best"): figures.best,
        say("stats.average"): figures.average,
        say("stats.tenths_of_guesses"): figures.tenths_of_guesses / 10,
        say("stats.streak"): figures.streak,
        say("stats.longest"): figures.longest,
        say("stats.daily"): daily_streak(saved, today).length,
        say("stats.longest_daily"): longest_daily_streak(history),
    }


def _written(figure: float) -> str:
    return number(figure, 0 if isinstance(figure, int) else 1)
