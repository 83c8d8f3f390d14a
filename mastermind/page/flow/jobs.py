"""Starts the jobs: export, import, erase and repair. The work itself is in `page/tasks/`."""

from typing import assert_never

from mastermind.page.flow.outcome import Outcome
from mastermind.page.protocol.events import Abandon, BeginAgain, Erase, Export, Import, Job
from mastermind.page.protocol.messages import Moment
from mastermind.page.protocol.places import EraseQuestion, Stack, Statistics
from mastermind.page.tasks import importing, jobs, runs
from mastermind.records.progress.repair import WRITING_JOBS
from mastermind.records.storage.saved import Saved
from mastermind.text import say


def handle(
    stack: Stack, event: Job | BeginAgain | Abandon, moment: Moment, saved: Saved
) -> Outcome:
    match event:
        case Erase():
            if not (stack and isinstance(stack[-1], EraseQuestion)):
                return Outcome(stack)
            _begin("erase", _work_of(event, moment), moment, saved)
            # Every screen but the statistics is closed. A board left on the stack holds a copy of
            # its round, which this tab could otherwise write back after the erase.
            return Outcome((Statistics(),))
        case Export() | Import():
            _begin(type(event).__name__, _work_of(event, moment), moment, saved)
            return Outcome(stack)
        case BeginAgain(job):
            _begin("again", _work_of(job, moment, is_second_try=True), moment, saved)
            return Outcome(stack)
        case Abandon(job, cause) if job in WRITING_JOBS:
            _begin("abandon", jobs.repair(job, cause), moment, saved)
            return Outcome(stack, toast=f"{say(f'{job}.cut_off')} {cause}")
        case Abandon(_, cause):
            return Outcome(stack, toast=say("error", cause=cause))
        case _:
            assert_never(event)


def begin_repair(moment: Moment, saved: Saved) -> None:
    """Starts a repair of storage. It shows no progress bar, since the player did not ask for it."""
    # If the request lacked some storage keys, a value may only seem to be missing.
    if saved.store.is_complete:
        runs.begin_job(f"repair {moment.entropy}", jobs.repair(), shows_progress=False)


def _work_of(job: Job, moment: Moment, *, is_second_try: bool = False) -> runs.Slices[runs.Report]:
    match job:
        case Export():
            return jobs.export(moment.date)
        case Import():
            return importing.import_(job, moment.date, is_second_try=is_second_try)
        case Erase():
            return jobs.erase()


def _begin(name: str, work: runs.Slices[runs.Report], moment: Moment, saved: Saved) -> None:
    """Starts the job, but only if the request included every storage key that Python has read.

    Otherwise this answer is thrown away, and the page sends the request again with those keys.
    """
    if saved.store.is_complete:
        runs.begin_job(f"{name} {moment.entropy}", work)
