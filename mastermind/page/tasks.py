"""Work that outlasts a frame. A task is a generator, and the page asks for one slice at a time.

Events are served between the slices, and a task that the page stops asking for is cancelled. This
is the only state that the engine keeps: if the worker dies, the page starts the task again.
"""

from collections.abc import Generator
from importlib import import_module

from mastermind.page.events import read_store
from mastermind.records.fields import Fields, Json

# Each slice yields what there is to show so far: a `progress` from 0 to 1, parts of a `view`.
Task = Generator[Json, None, Json]

# Imported on first use, so that they add nothing to the start.
_MODULES = {
    "statistics": "statistics_task",
    "review": "review_task",
    "export": "storage_tasks",
    "import": "storage_tasks",
    "repair": "storage_tasks",
    "erase": "storage_tasks",
}
_running: dict[str, tuple[str, Task]] = {}


def answer(request: Fields) -> Json:
    """A request with `stored` begins a run, and ends any earlier run of the same task."""
    name, run = request.take("task", str, _MODULES), request.take("run", str)
    if request.has("stored"):
        begin = getattr(import_module(f"mastermind.page.{_MODULES[name]}"), f"run_{name}")
        _running[name] = run, begin(request, read_store(request))
    if name not in _running or _running[name][0] != run:
        return {"lost": True}
    _, task = _running.pop(name)
    try:
        piece = next(task)
    except StopIteration as end:
        return {**end.value, "done": True}
    _running[name] = run, task
    return piece
