"""Going through all of storage, a slice at a time."""

from collections.abc import Generator, Iterable
from typing import Any, TypeVar

from mastermind.page.tasks import Pause, WriteStorage
from mastermind.records.history import History, history_of, stored_rounds
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.store import Store, Write

T = TypeVar("T")
Part = Generator[Pause, Any, T]

_ROUNDS_PER_SLICE = 200
_WRITES_PER_SLICE = 500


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


def write_all(writes: list[Write], start: float = 0) -> Part[tuple[str, list[Write]]]:
    """Why it stopped, if it did, and the writes that may have been made."""
    for at in range(0, len(writes), _WRITES_PER_SLICE):
        end = at + _WRITES_PER_SLICE
        if refusal := (yield WriteStorage(writes[at:end])):
            return refusal, writes[: at if refusal == "changed" else end]
        yield start + (1 - start) * at / len(writes)
    return "", writes


def take_back(made: list[Write]) -> Part[None]:
    undoing = [Write(key=each["key"], expect=each["value"], value=each["expect"]) for each in made]
    yield from write_all([write for write in undoing if write["value"] is None])
    # One at a time, since each is refused if its key was never written, or has changed again.
    for write in undoing:
        if write["value"] is not None:
            yield WriteStorage([write])


def put_best_right(history: History, store: Store) -> None:
    if history.versions:
        SavedRounds(store).raise_best(max(record.earned for record in history.versions))
