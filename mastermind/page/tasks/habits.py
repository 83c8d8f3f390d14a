"""What the coach sees in the latest rounds: the skill in each, and the mistakes."""

from typing import NamedTuple

from mastermind.coach.mistakes import Kind, mistake
from mastermind.game.rounding import average
from mastermind.page.tasks.review import reviewed
from mastermind.page.tasks.runs import Slices
from mastermind.records.record import Record


class Judged(NamedTuple):
    """`mistakes` has the kind of each faulted turn."""

    record: Record
    skill: int
    mistakes: dict[int, Kind]


def judge(*records: Record) -> Slices[list[Judged]]:
    judged: list[Judged] = []
    for record in records:
        turns = []
        for number in range(1, record.turn + 1):
            turns.append((yield from reviewed(record.round, number)))
        kinds = {
            each.number: found.kind for each in turns if (found := mistake(record.round, each))
        }
        judged.append(Judged(record, average([turn.skill for turn in turns]), kinds))
        yield judged
