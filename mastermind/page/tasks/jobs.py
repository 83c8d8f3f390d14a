"""Export, erase and repair."""

import datetime

from mastermind.page.effects import Download
from mastermind.page.events import Change
from mastermind.page.places import Statistics
from mastermind.page.tasks import ReadStorage, Report, Slices
from mastermind.page.tasks.storage import end_job, in_slices, read_history, write_all
from mastermind.records import transfer
from mastermind.records.fields import DataError
from mastermind.records.history import history_of, put_figures_right, stored_rounds
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.store import PREFIX, Store
from mastermind.text import say

_READING = 0.8


def repair(failed_job: str = "", cause: str = "") -> Slices[Report]:
    """Work out again all that follows from the rounds, and say if a job was cut off."""
    store: Store = yield ReadStorage()
    saved = SavedRounds(store)
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts))
    history, job = history_of(stored), failed_job or saved.unfinished_job()
    if job and saved.best():  # The round that earned it may be gone.
        saved.set_best(history.best)
    put_figures_right(history, saved)
    for record in stored:
        if record and not record.is_over and not saved.is_listed(record.id):
            saved.adopt(record)
    refusal, _ = yield from write_all(store.writes)
    if refusal == "changed":
        yield from repair(failed_job, cause)
    elif job:
        if not refusal:
            yield from end_job()
        yield Report(f"{say(f'{job}.cut_off')} {cause}".strip())


def export(today: datetime.date) -> Slices[Report]:
    store: Store = yield ReadStorage()
    saved, history = SavedRounds(store), (yield from read_history(store, _READING))
    count = len(history.versions)
    entries = (transfer.export_line(record, saved) for record in history.versions)
    text = transfer.export_text((yield from in_slices(entries, count, _READING)), saved)
    shareable = Change(Statistics(can_share_export=True))
    yield Report(
        say("export.done", count=count), Download(f"mastermind-{today}.json", text, shareable)
    )


def erase() -> Slices[Report]:
    store: Store = yield ReadStorage()
    # The best score goes last, or another tab would repair it from the rounds still there.
    # A spare key goes before the key that leads to it.
    for key in sorted(store.texts, key=lambda key: (key.startswith(f"{PREFIX}best"), -len(key))):
        store.write(key, None)
    refusal, _ = yield from write_all(store.writes, job="erase")
    if refusal == "blocked":  # Only the note of a short last slice can find storage full.
        raise DataError(say(f"refused.{refusal}"))
    yield from end_job()
    yield Report(say("erase.done"))
