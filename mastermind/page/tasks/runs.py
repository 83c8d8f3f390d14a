"""Work that outlasts a frame. It is a generator, and the page asks for one slice at a time.

A *task* runs while a screen wants its result. A *job* was asked for by the player, goes first and
runs to its end. They are the only state that the worker keeps.
"""

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from mastermind.page.protocol.codec import write
from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.events import StorageChanged, Sync
from mastermind.page.protocol.messages import Slice, SliceResponse
from mastermind.records.fields import DataError
from mastermind.records.storage.store import Store, Write
from mastermind.text import say

T = TypeVar("T")

_STEPS_OF_PROGRESS = 20
_numbers = count(1)


class ReadStorage(NamedTuple):
    """The `yield` gives a `Snapshot`."""


class Snapshot(Store):
    """All of storage, and whether another tab is in the middle of changing it."""

    def __init__(self, texts: Mapping[str, str | None], *, has_job_elsewhere: bool) -> None:
        super().__init__(texts)
        self.has_job_elsewhere = has_job_elsewhere


class WriteStorage(NamedTuple):
    """The `yield` gives "", or why the writing stopped: "changed", "full" or "blocked"."""

    writes: list[Write]


class Report(NamedTuple):
    """How a job ended."""

    message: str
    effect: Effect | None = None


# A slice ends by yielding the result so far, its progress (a float to 1), a request or nothing.
Pause = float | ReadStorage | WriteStorage | None
Slices = Generator[T | Pause, Any, None]


class Run(Generic[T]):
    """A task or a job, as far as it has got."""

    def __init__(self, slices: Slices[T], result: T | None = None) -> None:
        self.slices = slices
        self.result = result  # The latest that it has yielded.
        self.progress = 0.0
        self.shows_progress = True
        self.is_done = False
        self.has_read_storage = False
        self.number = next(_numbers)  # The page names it when it brings what was asked for.


_tasks: dict[tuple[Callable[..., Any], tuple[Hashable, ...]], Run[Any]] = {}
_jobs: dict[str, Run[Report]] = {}


def run_of(work: Callable[..., Slices[T]], arguments: tuple[Hashable, ...]) -> Run[T]:
    if (work, arguments) not in _tasks:
        _tasks[work, arguments] = Run(work(*arguments))
    return _tasks[work, arguments]


def drop_tasks_but(wanted: Iterable[Run[Any]]) -> None:
    for key in [key for key, run in _tasks.items() if run not in wanted]:
        del _tasks[key]


def read_storage_again() -> None:
    """The old result stays on screen until there is a new one."""
    for (work, arguments), run in _tasks.items():
        if run.has_read_storage:
            _tasks[work, arguments] = Run(work(*arguments), run.result)


def begin_job(name: str, slices: Slices[Report], *, shows_progress: bool = True) -> None:
    """Does nothing if a job of this name runs: a request is answered again if another tab wrote."""
    _jobs.setdefault(name, Run(slices)).shows_progress = shows_progress


def job_progress() -> float | None:
    return next((job.progress for job in _jobs.values() if job.shows_progress), None)


def is_busy() -> bool:
    return any(_unfinished())


def advance(request: Slice) -> SliceResponse:
    """One slice: of the run that asked for storage, else of the first unfinished one."""
    asker = next((run for run in _unfinished() if run.number == request.resumes), None)
    run = asker or next(_unfinished(), None)
    given: str | Snapshot = request.refusal
    if request.stored is not None:
        given = Snapshot(request.stored, has_job_elsewhere=request.has_job_elsewhere)
    response = _slice(run, given if asker else None) if run else {}
    return {**response, "is_busy": is_busy(), "has_job": bool(_jobs)}


def _unfinished() -> Iterator[Run[Any]]:
    return (run for run in (*_jobs.values(), *_tasks.values()) if not run.is_done)


def _slice(run: Run[Any], given: object) -> SliceResponse:
    try:
        piece = run.slices.send(given)
    except StopIteration:
        return _end(run)
    except DataError as error:
        run.result = Report(say("error", cause=error))
        return _end(run)
    match piece:
        case ReadStorage():
            run.has_read_storage = True
            return {"resumes": run.number, "wants_storage": True}
        case WriteStorage(writes):
            return {"resumes": run.number, "writes": writes}
        case float():
            if int(piece * _STEPS_OF_PROGRESS) == int(run.progress * _STEPS_OF_PROGRESS):
                return {}
            run.progress = piece
        case None:
            return {}
        case _:
            run.result = piece
    return {"sends": write(Sync())}


def _end(run: Run[Any]) -> SliceResponse:
    run.is_done = True
    name = next((name for name, job in _jobs.items() if job is run), None)
    if name is None:
        return {"sends": write(Sync())}
    message, effect = _jobs.pop(name).result or Report("")
    response: SliceResponse = {"sends": write(StorageChanged(message))}
    return {**response, "effect": write(effect)} if effect else response
