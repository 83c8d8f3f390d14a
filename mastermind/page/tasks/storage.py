"""Going through all of storage, a slice at a time."""

from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from mastermind.page.tasks.runs import Pause, WriteStorage
from mastermind.records.fields import dump_versioned
from mastermind.records.progress.repair import UNFINISHED_JOB
from mastermind.records.storage.history import History, history_of, stored_rounds
from mastermind.records.storage.store import PREFIX, Store, Write

T = TypeVar("T")
Part = Generator[Pause, Any, T]

_ROUNDS_PER_SLICE = 200
_WRITES_PER_SLICE = 500
_NOTE = PREFIX + UNFINISHED_JOB


def in_slices(items: Iterable[T], count: int, start: float = 0, end: float = 1) -> Part[list[T]]:
    """Collect about `count` lazy items, while the progress goes from `start` to `end`."""
    collected: list[T] = []
    for item in items:
        collected.append(item)
        if len(collected) % _ROUNDS_PER_SLICE == 0:
            yield start + (end - start) * len(collected) / count
    return collected


def read_history(store: Store, share: float) -> Part[History]:
    """It takes this share of the progress."""
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts), end=share)
    return history_of(stored)


def write_all(
    writes: list[Write], start: float = 0, job: str = ""
) -> Part[tuple[str, list[Write]]]:
    """Why it stopped, if it did, and the writes that may have been made.

    A named `job` leaves a note, which tells the next start that it was cut off, until `end_job`.
    """
    note = dump_versioned({"job": job})
    for at in range(0, len(writes), _WRITES_PER_SLICE):
        end = at + _WRITES_PER_SLICE
        # The note is in each slice, since a tab that starts meanwhile removes it.
        noting = [Write(key=_NOTE, value=note)] if job else []
        # Removals go first, to make room for the note.
        ordered = sorted(noting + writes[at:end], key=lambda write: write["value"] is not None)
        if refusal := (yield WriteStorage(ordered)):
            return refusal, writes[: at if refusal == "changed" else end]
        yield start + (1 - start) * at / len(writes)
    return "", writes


def end_job() -> Part[None]:
    yield WriteStorage([Write(key=_NOTE, value=None)])


def take_back(made: list[Write]) -> Part[None]:
    undoing = [Write(key=each["key"], expect=each["value"], value=each["expect"]) for each in made]
    yield from write_all([write for write in undoing if write["value"] is None])
    # One at a time, since each is refused if its key was never written, or has changed again.
    for write in undoing:
        if write["value"] is not None:
            yield WriteStorage([write])
