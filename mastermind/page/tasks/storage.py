"""Lets a task or a job read many rounds, or make many writes, a slice at a time."""

from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from mastermind.page.tasks.runs import Pause, WriteStorage
from mastermind.records.fields import dump_versioned
from mastermind.records.progress.repair import UNFINISHED_JOB
from mastermind.records.storage.history import History, history_of, stored_rounds
from mastermind.records.storage.store import PREFIX, Store, Write

T = TypeVar("T")
# A part of a task or job. Call it with `yield from`, which returns its result.
Part = Generator[Pause, Any, T]

_ROUNDS_PER_SLICE = 200
_WRITES_PER_SLICE = 500
_NOTE = PREFIX + UNFINISHED_JOB


def in_slices(items: Iterable[T], count: int, start: float = 0, end: float = 1) -> Part[list[T]]:
    """Collects the items into a list, and pauses now and then to yield the progress.

    The progress goes from `start` to `end`. `count` is roughly how many items there will be.
    """
    collected: list[T] = []
    for item in items:
        collected.append(item)
        if len(collected) % _ROUNDS_PER_SLICE == 0:
            yield start + (end - start) * len(collected) / count
    return collected


def read_history(store: Store, share: float) -> Part[History]:
    """Reads all finished rounds, while the progress that it yields goes from 0 to `share`."""
    stored = yield from in_slices(stored_rounds(store.texts), len(store.texts), end=share)
    return history_of(stored)


def write_all(
    writes: list[Write], start: float = 0, job: str = ""
) -> Part[tuple[str, list[Write]]]:
    """Makes the writes in slices, and stops at the first slice that the page refuses.

    Returns the reason for stopping ("" on success), and the writes that may have been made.

    If `job` is given, a note with that name is stored too, until `end_job` removes it. A later
    visit that finds the note knows that the job was interrupted.
    """
    note = dump_versioned({"job": job})
    for at in range(0, len(writes), _WRITES_PER_SLICE):
        end = at + _WRITES_PER_SLICE
        # The note that marks the job as unfinished is written again with each slice, because
        # another tab that starts meanwhile may remove it.
        noting = [Write(key=_NOTE, value=note)] if job else []
        # Removals go first, so that they make room for the note if storage is full.
        ordered = sorted(noting + writes[at:end], key=lambda write: write["value"] is not None)
        if refusal := (yield WriteStorage(ordered)):
            return refusal, writes[: at if refusal == "changed" else end]
        yield start + (1 - start) * at / len(writes)
    return "", writes


def end_job() -> Part[None]:
    yield WriteStorage([Write(key=_NOTE, value=None)])


def take_back(made: list[Write]) -> Part[None]:
    """Undoes these writes, by putting back the value that each key had before."""
    undoing = [Write(key=each["key"], expect=each["value"], value=each["expect"]) for each in made]
    yield from write_all([write for write in undoing if write["value"] is None])
    # Old values are put back one at a time, because the page refuses one if the key does not hold
    # the value that is being undone. Such a refusal must not stop the others.
    for write in undoing:
        if write["value"] is not None:
            yield WriteStorage([write])
