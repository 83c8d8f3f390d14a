"""Runs work that takes longer than a frame, such as a review or an import.

Each piece of work is a generator. The page asks for one *slice* at a time, which runs the generator
up to its next `yield`. There are two kinds of work:

A *task*, such as a review, runs only for as long as the screen asks for its result.
A *job*, such as an import, runs to its end whatever the screen shows, and goes before any task.

Apart from caches, the tasks and jobs are all that Python remembers from one request to the next.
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
    """A task or job yields this to read all of storage. The `yield` then returns a `Snapshot`."""


class Snapshot(Store):
    """A copy of all of storage. `has_job_elsewhere` is true while another tab imports or erases."""

    def __init__(self, texts: Mapping[str, str | None], *, has_job_elsewhere: bool) -> None:
        super().__init__(texts)
        self.has_job_elsewhere = has_job_elsewhere


class WriteStorage(NamedTuple):
    """A task or job yields this to have the page make some writes.

    The `yield` returns "" on success, or else the reason for the failure: "changed" if a key did
    not hold the expected value, or "full" or "blocked" if the browser refused to store it.
    """

    writes: list[Write]


class Report(NamedTuple):
    """The result of a job: a message for the player, and perhaps an effect such as a download."""

    message: str
    effect: Effect | None = None


# The generator ends a slice by yielding one of these: its result so far, its progress as a float
# from 0 to 1, a request to read or write storage, or None if it only wants to pause.
Pause = float | ReadStorage | WriteStorage | None
Slices = Generator[T | Pause, Any, None]


class Run(Generic[T]):
    """A task or a job that has been started, with its progress and its result so far."""

    def __init__(self, slices: Slices[T], result: T | None = None) -> None:
        self.slices = slices
        self.result = result  # This is the latest result that the generator has yielded.
        self.progress = 0.0
        self.shows_progress = True
        self.is_done = False
        self.has_read_storage = False
        # The page sends this number back when it answers the run's request to read or write.
        self.number = next(_numbers)


_tasks: dict[tuple[Callable[..., Any], tuple[Hashable, ...]], Run[Any]] = {}
_jobs: dict[str, Run[Report]] = {}


def run_of(work: Callable[..., Slices[T]], arguments: tuple[Hashable, ...]) -> Run[T]:
    """Returns the task that runs `work` with these arguments, and starts it if there is none."""
    if (work, arguments) not in _tasks:
        _tasks[work, arguments] = Run(work(*arguments))
    return _tasks[work, arguments]


def drop_tasks_but(wanted: Iterable[Run[Any]]) -> None:
    for key in [key for key, run in _tasks.items() if run not in wanted]:
        del _tasks[key]


def read_storage_again() -> None:
    """Restarts each task that has read storage, because what it read may be out of date.

    The task's old result stays on screen until there is a new one.
    """
    for (work, arguments), run in _tasks.items():
        if run.has_read_storage:
            _tasks[work, arguments] = Run(work(*arguments), run.result)


def begin_job(name: str, slices: Slices[Report], *, shows_progress: bool = True) -> None:
    """Starts a job, unless one with this name is running already.

    The page sends a request again if another tab wrote to storage meanwhile, and that must not
    start the job twice.
    """
    _jobs.setdefault(name, Run(slices)).shows_progress = shows_progress


def job_progress() -> float | None:
    return next((job.progress for job in _jobs.values() if job.shows_progress), None)


def is_busy() -> bool:
    return any(_unfinished())


def advance(request: Slice) -> SliceResponse:
    """Runs one slice of work, and returns what the page should do next.

    If the request answers a run that asked to read or write storage, that run continues. Otherwise
    the first unfinished job does, or else the first unfinished task.
    """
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
