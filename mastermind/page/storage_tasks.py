"""The tasks that go through all of storage."""

import base64
from collections.abc import Generator, Iterable
from typing import TypeVar

from mastermind.page.tasks import Task
from mastermind.records import transfer
from mastermind.records.fields import Fields, Json, invalid
from mastermind.records.history import History, history_of, stored_rounds
from mastermind.records.ledger import Ledger
from mastermind.records.store import PREFIX, Store
from mastermind.text import say

T = TypeVar("T")

_ROUNDS_PER_SLICE = 200
READING = 0.8  # The share of a task's progress that goes to reading the history.


def in_slices(
    items: Iterable[T], count: int, start: float = 0, end: float = 1
) -> Generator[Json, None, list[T]]:
    """Collect about `count` lazy items, while the progress goes from `start` to `end`."""
    collected: list[T] = []
    for item in items:
        collected.append(item)
        if len(collected) % _ROUNDS_PER_SLICE == 0:
            yield {"progress": start + (end - start) * len(collected) / count}
    return collected


def read_history(store: Store) -> Generator[Json, None, History]:
    """Also puts right a best score that is below one of the rounds."""
    history = history_of(
        (yield from in_slices(stored_rounds(store.texts), len(store.texts), end=READING))
    )
    if history.versions:
        Ledger(store).raise_best(max(record.earned for record in history.versions))
    return history


def run_repair(request: Fields, store: Store) -> Task:
    yield from read_history(store)
    return {"writes": store.writes}


def run_export(request: Fields, store: Store) -> Task:
    history = yield from read_history(store)
    count = len(history.versions)
    lines = yield from in_slices(map(transfer.export_line, history.versions), count, READING)
    return {
        "name": f"mastermind-{request.date().isoformat()}.json",
        "text": transfer.export_text(lines),
        "message": say("export.done", count=count),
    }


def run_import(request: Fields, store: Store) -> Task:
    """`data` is the file in base64. The page leaves it out if the file is too large to read."""
    transfer.require_size(request.take("size", int))
    try:
        data = base64.b64decode(request.take("data", str))
    except ValueError:
        raise invalid("data", request.values.get("data")) from None
    entries, ledger = transfer.open_export(data), Ledger(store)
    merging = (transfer.merge_entry(*numbered, ledger) for numbered in enumerate(entries, 1))
    merged = yield from in_slices(merging, len(entries))
    added = [record for record, is_new in merged if is_new]
    if added:
        ledger.raise_best(max(record.earned for record in added))
    message = say("import.done", count=len(added)) if added else say("import.nothing_new")
    return {"writes": store.writes, "message": message}


def run_erase(request: Fields, store: Store) -> Task:
    yield {"progress": 0}
    for key in store.texts:
        if key.startswith(PREFIX):
            store.write(key, None)
    return {"writes": store.writes, "message": say("erase.done")}
