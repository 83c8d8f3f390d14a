"""An import, and the report of what it changed."""

import datetime
from collections import Counter

from mastermind.game.draft import Draft
from mastermind.page import sentences
from mastermind.page.protocol.events import Import
from mastermind.page.tasks.runs import ReadStorage, Report, Slices
from mastermind.page.tasks.storage import end_job, in_slices, read_history, take_back, write_all
from mastermind.records.exchange import transfer
from mastermind.records.fields import DataError
from mastermind.records.progress.lessons import lessons_done
from mastermind.records.progress.repair import put_figures_right
from mastermind.records.progress.statistics import longest_daily_streak, tally
from mastermind.records.progress.streak import daily_streak
from mastermind.records.storage.history import History, history_of
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import Store
from mastermind.records.storage.waiting import waiting_rounds
from mastermind.text import listing, number, say

# The progress at the end of each stage.
_READ = 0.3
_MERGED = 0.8


def import_(file: Import, today: datetime.date, *, is_second_try: bool = False) -> Slices[Report]:
    transfer.require_size(file.size)
    export = transfer.open_export(file.text)
    entries = export.entries
    store: Store = yield ReadStorage()
    saved, history = Saved(store), (yield from read_history(store, _READ))
    running, before = list(waiting_rounds(saved)), _figures(history, saved, today)

    plays: Counter[str] = Counter()
    merging = (transfer.merge_entry(*entry, plays, saved) for entry in enumerate(entries, 1))
    merged = yield from in_slices(merging, len(entries), _READ, _MERGED)
    added = [record for record, is_new in merged if is_new]
    new_lessons = set(export.lessons) - lessons_done(saved)
    riddles = sum(record.is_riddle for record in added)
    counts = {
        "import.done": len(added) - riddles,
        "import.riddles": riddles + transfer.merge_progress(export, saved),
        "import.lessons": len(new_lessons),
    }
    replaced = [record for record in running if record.id in plays]
    for record in replaced:
        saved.save_draft(record, Draft())
        saved.save_listing(saved.listing().without(record.id))
    if added or is_second_try:
        history = history_of([*history.versions, *added])
        put_figures_right(history, saved)
    if is_second_try:  # The first try may have stored any number of the rounds.
        summary = say("import.finished")
    else:
        told = (say(key, count=count) for key, count in counts.items() if count)
        summary = sentences.joined(*told) or say("import.nothing_new")
    lines = [
        summary,
        _fallen(before, _figures(history, saved, today)),
        say("import.replaced", title=listing(map(sentences.dated_title, replaced)))
        if replaced
        else "",
    ]

    refusal, made = yield from write_all(store.writes, start=_MERGED, job="import")
    if refusal:
        yield from take_back(made)
    yield from end_job()
    if refusal == "changed":
        yield from import_(file, today, is_second_try=is_second_try)
    elif refusal:
        raise DataError(say(f"refused.{refusal}"))
    else:
        yield Report(" ".join(filter(None, lines)))


def _fallen(before: dict[str, float], after: dict[str, float]) -> str:
    """With no win the average of guesses is 0, which is no fall."""
    figures = [
        say("import.figure", name=name, old=_written(old), new=_written(after[name]))
        for name, old in before.items()
        if after[name] < old and not (name == say("stats.tenths_of_guesses") and after[name] == 0)
    ]
    return say("import.fell", figures=listing(figures, with_and=False)) if figures else ""


def _figures(history: History, saved: Saved, today: datetime.date) -> dict[str, float]:
    """By their names in the statistics."""
    figures = tally(history)
    return {
        say("stats.played"): figures.played,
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
