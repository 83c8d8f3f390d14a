"""Imports an exported file into storage, and writes the report of what the import changed."""

import datetime
from collections import Counter
from itertools import accumulate, takewhile
from typing import NamedTuple

from mastermind.game.draft import Draft
from mastermind.page import sentences
from mastermind.page.protocol.events import Import
from mastermind.page.tasks.runs import ReadStorage, Report, Slices
from mastermind.page.tasks.storage import (
    Part,
    end_job,
    in_slices,
    read_history,
    take_back,
    write_all,
)
from mastermind.records.exchange import transfer
from mastermind.records.fields import DataError
from mastermind.records.progress.ladder import ladder
from mastermind.records.progress.lessons import lessons_done
from mastermind.records.progress.repair import put_figures_right
from mastermind.records.progress.statistics import longest_daily_streak, tally
from mastermind.records.progress.streak import daily_streak
from mastermind.records.record import Record, play_order
from mastermind.records.storage.history import History, history_of
from mastermind.records.storage.saved import Saved, stored_size
from mastermind.records.storage.store import Store
from mastermind.records.storage.waiting import waiting_rounds
from mastermind.text import listing, number, say

# How full the progress bar is once the stored rounds are read, and once the file is merged.
_READ = 0.3
_MERGED = 0.8
# An import that does not fit leaves this many characters of storage free, which is enough to play
# about 250 more rounds.
_ROOM_TO_PLAY_ON = 50_000


class _Merged(NamedTuple):
    """The result of merging a file. `added` has the new rounds, by their index in the file."""

    added: dict[int, Record]
    report: str


def import_(file: Import, today: datetime.date, *, is_second_try: bool = False) -> Slices[Report]:
    """Adds the file's rounds to storage, and yields a report for the player.

    The file is merged in memory first, so that a damaged file changes nothing. If storage then
    turns out to be too small, the writes are undone, and the import begins again without the oldest
    rounds. `is_second_try` means that the worker died during an earlier try.
    """
    transfer.require_size(file.size)
    export, left_out = transfer.open_export(file.text), 0
    while True:
        store: Store = yield ReadStorage()
        merged = yield from _merge(export, Saved(store), today, is_second_try=is_second_try)
        refusal, made = yield from write_all(store.writes, start=_MERGED, job="import")
        room = _size((yield ReadStorage())) - _size(store) if refusal == "full" else 0
        if refusal:
            yield from take_back(made)
        yield from end_job()
        if not refusal:
            rest = say("import.left_out", count=left_out) if left_out else ""
            yield Report(sentences.joined(merged.report, rest))
            return
        # "changed" means that another tab wrote to storage. The loop then simply tries again.
        if refusal != "changed":
            fitting = _latest_that_fit(merged.added, room - _ROOM_TO_PLAY_ON)
            if not 0 < len(fitting) < len(merged.added):
                raise DataError(say(f"refused.{refusal}"))
            left_out += len(merged.added) - len(fitting)
            export = export._replace(entries=[export.entries[at] for at in fitting])


def _size(store: Store) -> int:
    return sum(len(key) + len(text or "") for key, text in store.texts.items())


def _latest_that_fit(added: dict[int, Record], room: int) -> list[int]:
    """Returns the indexes in the file of the newest rounds that fit into `room` characters."""
    latest_first = sorted(added, key=lambda at: play_order(added[at]), reverse=True)
    sizes = accumulate(stored_size(added[at]) for at in latest_first)
    return latest_first[: len(list(takewhile(lambda size: size <= room, sizes)))]


def _merge(
    export: transfer.Export, saved: Saved, today: datetime.date, *, is_second_try: bool
) -> Part[_Merged]:
    """Merges the file with the stored rounds in memory, and returns the new rounds and a report.

    Nothing is written yet. The writes are only collected in `saved.store`.
    """
    history = yield from read_history(saved.store, _READ)
    running, before = list(waiting_rounds(saved)), _figures(history, saved, today)
    difficulty = ladder(saved.store).difficulty

    plays: Counter[str] = Counter()
    entries = export.entries
    merging = (transfer.merge_entry(*entry, plays, saved) for entry in enumerate(entries, 1))
    merged = yield from in_slices(merging, len(entries), _READ, _MERGED)
    added = {at: record for at, (record, is_new) in enumerate(merged) if is_new}
    new_lessons = set(export.lessons) - lessons_done(saved)
    riddles = sum(record.is_riddle for record in added.values())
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
        history = history_of([*history.versions, *added.values()])
        put_figures_right(history, saved)

    # The first try may have stored some of the rounds, so the counts could be too low.
    if is_second_try:
        news = [say("import.finished")]
    else:
        news = [say(key, count=count) for key, count in counts.items() if count]
    if (raised := ladder(saved.store).difficulty) > difficulty:
        news.append(say("import.difficulty", difficulty=raised))
    titles = listing(map(sentences.dated_title, replaced)) if replaced else ""
    report = sentences.joined(
        *news or [say("import.nothing_new")],
        _report_of_lower_figures(before, _figures(history, saved, today)),
        say("import.replaced", title=titles) if replaced else "",
    )
    return _Merged(added, report)


def _report_of_lower_figures(before: dict[str, float], after: dict[str, float]) -> str:
    """Returns a sentence that lists the statistics which the import lowered, or "" if none fell.

    The average number of guesses is left out if it became 0, which only means that there is no win.
    """
    figures = [
        say("import.figure", name=name, old=_written(old), new=_written(after[name]))
        for name, old in before.items()
        if after[name] < old and not (name == say("stats.tenths_of_guesses") and after[name] == 0)
    ]
    return say("import.fell", figures=listing(figures, with_and=False)) if figures else ""


def _figures(history: History, saved: Saved, today: datetime.date) -> dict[str, float]:
    """Returns the main statistics, each under the label that the statistics screen gives it."""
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
