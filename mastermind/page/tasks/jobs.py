"""Export, erase and repair."""

import datetime

from mastermind.page.effects import Download
from mastermind.page.events import Change
from mastermind.page.places import Statistics
from mastermind.page.tasks import ReadStorage, Report, Slices
from mastermind.page.tasks.storage import in_slices, put_best_right, read_history, write_all
from mastermind.records import transfer
from mastermind.records.fields import DataError
from mastermind.records.history import history_of, stored_rounds
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.store import PREFIX, Store
from mastermind.text import say

_READING = 0.8


def repair() -> Slices[Report]:
    """Work out the best score, and which rounds are in progress, again."""
    store: Store = yield ReadStorage()
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts))
    put_best_right(history_of(stored), store)
    saved = SavedRounds(store)
    for record in stored:
        if record and not record.is_over and record not in saved.in_progress():
            saved.save(record)
    refusal, _ = yield from write_all(store.writes)
    if refusal == "changed":
        yield from repair()


def export(today: datetime.date) -> Slices[Report]:
    history = yield from read_history((yield ReadStorage()), _READING)
    count = len(history.versions)
    lines = yield from in_slices(map(transfer.export_line, history.versions), count, _READING)
    name, shareable = f"mastermind-{today}.json", Change(Statistics(can_share_export=True))
    file = Download(name, transfer.export_text(lines), shareable)
    yield Report(say("export.done", count=count), file)


def erase() -> Slices[Report]:
    store: Store = yield ReadStorage()
    # The best score goes last, or another tab would repair it from the rounds still there.
    for key in sorted(store.texts, key=lambda key: key.startswith(f"{PREFIX}best")):
        store.write(key, None)
    refusal, _ = yield from write_all(store.writes)
    if refusal:
        raise DataError(say(f"refused.{refusal}"))
    yield Report(say("erase.done"))
