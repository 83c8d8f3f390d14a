"""Export, erase and repair."""

import datetime

from mastermind.page import sentences
from mastermind.page.protocol.effects import Download
from mastermind.page.protocol.events import ExportCanBeShared
from mastermind.page.tasks.runs import ReadStorage, Report, Slices, Snapshot
from mastermind.page.tasks.storage import end_job, in_slices, read_history, write_all
from mastermind.records.exchange import transfer
from mastermind.records.fields import DataError
from mastermind.records.progress.earnings import best_score, set_best
from mastermind.records.progress.repair import put_figures_right, unfinished_job
from mastermind.records.storage.history import history_of, stored_rounds
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import PREFIX, Store
from mastermind.records.storage.waiting import relist
from mastermind.text import say

_READING = 0.8


def repair(failed_job: str = "", cause: str = "") -> Slices[Report]:
    """Work out again all that follows from the rounds, and say if a job was cut off."""
    store: Snapshot = yield ReadStorage()
    saved = Saved(store)
    if store.has_job_elsewhere and unfinished_job(saved) and not failed_job:
        return  # That tab will put the figures right itself.
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts))
    history, job = history_of(stored), failed_job or unfinished_job(saved)
    if job and best_score(saved):  # The round that earned it may be gone.
        set_best(saved, history.best)
    put_figures_right(history, saved)
    for record in (each for each in stored if each and not each.is_over):
        if not saved.listing().has(record.id):
            relist(saved, record)
    refusal, _ = yield from write_all(store.writes)
    if refusal == "changed":
        yield from repair(failed_job, cause)
    elif job:
        if not refusal:
            yield from end_job()
        yield Report(f"{say(f'{job}.cut_off')} {cause}".strip())


def export(today: datetime.date) -> Slices[Report]:
    store: Store = yield ReadStorage()
    saved, history = Saved(store), (yield from read_history(store, _READING))
    count = len(history.versions)
    entries = (transfer.export_line(record, saved) for record in history.versions)
    text = transfer.export_text((yield from in_slices(entries, count, _READING)), saved)
    riddles = sum(record.is_riddle for record in history.versions)
    rounds = count - riddles
    message = sentences.joined(
        say("export.rounds", count=rounds) if rounds else "",
        say("export.riddles", count=riddles) if riddles else "",
        "" if count else say("export.empty"),
        say("export.unreadable", count=history.unreadable) if history.unreadable else "",
        say("export.check"),
    )
    yield Report(message, Download(f"mastermind-{today}.json", text, ExportCanBeShared()))


def erase() -> Slices[Report]:
    store: Store = yield ReadStorage()
    # The best score goes last, or another tab would repair it from the rounds still there.
    # A spare key goes before the key that leads to it.
    for key in sorted(store.texts, key=lambda key: (key.startswith(f"{PREFIX}best"), -len(key))):
        store.write(key, None)
    refusal, _ = yield from write_all(store.writes, job="erase")
    # "full" is no failure here: every removal was made, and only the job's own note did not fit.
    if refusal == "blocked":
        raise DataError(say(f"refused.{refusal}"))
    yield from end_job()
    yield Report(say("erase.done"))
