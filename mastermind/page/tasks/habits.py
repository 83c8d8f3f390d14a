"""What the coach sees in the latest rounds: the skill in each, and the faults."""

from typing import NamedTuple

from mastermind.coach.remarks import Lesson, lesson
from mastermind.game.rounding import average
from mastermind.page.tasks import Slices
from mastermind.page.tasks.review import reviewed
from mastermind.records.record import Record


class Judged(NamedTuple):
    """`faults` has the lesson of each faulted turn."""

    record: Record
    skill: int
    faults: dict[int, Lesson]


def judge(*records: Record) -> Slices[list[Judged]]:
    judged: list[Judged] = []
    for record in records:
        turns = []
        for number in range(1, record.turn + 1):
            turns.append((yield from reviewed(record.round, number)))
        faults = {turn.number: found for turn in turns if (found := lesson(record.round, turn))}
        judged.append(Judged(record, average([turn.skill for turn in turns]), faults))
        yield judged
