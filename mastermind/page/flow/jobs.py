"""How an export, an import, an erase or a repair is begun."""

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
            # With no board in its stack, this tab holds no round that it could write back.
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
    """Nobody asked for it, so it shows no progress."""
    if saved.store.is_complete:  # Or the best score may only seem to be missing.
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
    """A step that lacked some keys is thrown away and run again, so it must begin nothing."""
    if saved.store.is_complete:
        runs.begin_job(f"{name} {moment.entropy}", work)
