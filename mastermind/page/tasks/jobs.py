"""The jobs that go through all of storage: export, erase and repair. See also `importing.py`."""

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
    """Works out again what is derived from the stored rounds, such as the best score and streak.

    If an import or an erase was interrupted, this also tells the player so. `failed_job` names one
    that has just failed in this tab, and `cause` says why it failed.
    """
    store: Snapshot = yield ReadStorage()
    saved = Saved(store)
    if store.has_job_elsewhere and unfinished_job(saved) and not failed_job:
        return  # The job is still running in another tab, which will update the figures itself.
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts))
    history, job = history_of(stored), failed_job or unfinished_job(saved)
    # The interrupted job may have removed the round that earned the best score.
    if job and best_score(saved):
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
    # The best score is removed last. Otherwise another tab could find it missing, and restore it
    # from the rounds that are still there. Longer keys go first, so that a spare key such as
    # `name~2` is removed before `name`, without which it could not be found.
    for key in sorted(store.texts, key=lambda key: (key.startswith(f"{PREFIX}best"), -len(key))):
        store.write(key, None)
    refusal, _ = yield from write_all(store.writes, job="erase")
    # "full" is no failure here. Everything was removed, and all that did not fit was the marker
    # which says that an erase is under way.
    if refusal == "blocked":
        raise DataError(say(f"refused.{refusal}"))
    yield from end_job()
    yield Report(say("erase.done"))
