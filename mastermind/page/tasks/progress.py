"""What the coach sees in a player's rounds: the skill in each, and the mistakes."""

import re
from functools import lru_cache
from typing import NamedTuple

from mastermind.coach.mistakes import Kind, mistake
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.page.tasks.review import reviewed
from mastermind.page.tasks.runs import ReadStorage, Slices
from mastermind.page.tasks.storage import Part
from mastermind.records.progress.trend import CHARTED_ROUNDS, GROUP, ROUNDS_FOR_A_TREND
from mastermind.records.record import Record
from mastermind.records.storage.history import history_of, stored_rounds
from mastermind.records.storage.saved import ROUND
from mastermind.records.storage.store import PREFIX, Store

_ROUNDS_BETWEEN_DRAWINGS = 20
_FEWEST_FOR_A_USUAL_SKILL = 3
_END = re.compile(r'"ended": ?(\d{1,16})')


class Judged(NamedTuple):
    """`mistakes` has the kind of mistake for the number of each turn that had one."""

    record: Record
    skill: int
    mistakes: dict[int, Kind]


class Progress(NamedTuple):
    """`now` has the latest rounds. `before` has the earliest, if there are enough for a trend.

    `skills` has one for each round of the chart, or None where it is not yet worked out.
    """

    before: list[Judged]
    now: list[Judged]
    skills: list[int | None]


def judge_rounds(*records: Record) -> Slices[Progress]:
    """The skill and its trend come first. The rounds between them then fill in the chart."""
    now = yield from _judge(records[-GROUP:])
    before = yield from _judge(records[:GROUP] if len(records) >= ROUNDS_FOR_A_TREND else ())
    between = range(len(before), len(records) - len(now))
    skills = [
        *(each.skill for each in before),
        *(None for _ in between),
        *(each.skill for each in now),
    ]
    for done, at in enumerate(reversed(between)):
        if done % _ROUNDS_BETWEEN_DRAWINGS == 0:
            yield Progress(before, now, skills)
        skills[at] = yield from _skill_of(records[at].round)
    yield Progress(before, now, skills)


def usual_skill(just_ended: Round) -> Slices[int]:
    """The skill that the statistics show, for a result. Below three rounds there is none.

    `just_ended` only tells this task from that of the last result. To be quick with a long history,
    it picks the latest rounds by their text, and reads only those.
    """
    store: Store = yield ReadStorage()
    ends = {
        key: int(end[1])
        for key, text in store.texts.items()
        if key.startswith(PREFIX + ROUND) and (end := _END.search(text or ""))
    }
    latest = sorted(ends, key=ends.__getitem__)[-3 * GROUP :]  # Some may have no guess.
    history = history_of(stored_rounds({key: store.texts[key] for key in latest}))
    skills = []
    for record in [record for record in history.rounds if record.turn][-GROUP:]:
        skills.append((yield from _skill_of(record.round)))
    if len(skills) >= _FEWEST_FOR_A_USUAL_SKILL:
        yield average(skills)


def _judge(records: tuple[Record, ...]) -> Part[list[Judged]]:
    judged = []
    for record in records:
        mistakes = {}
        for number in range(1, record.turn + 1):
            if found := mistake(record.round, (yield from reviewed(record.round, number))):
                mistakes[number] = found.kind
        judged.append(Judged(record, (yield from _skill_of(record.round)), mistakes))
    return judged


def _skill_of(round: Round) -> Part[int]:
    """The mean of the skills of its guesses, as in its review."""
    skills = _skills_so_far(round)
    while len(skills) < len(round.guesses):
        number = len(skills) + 1
        skills[number] = (yield from reviewed(round, number)).skill
    return average(list(skills.values()))


@lru_cache(CHARTED_ROUNDS + GROUP)
def _skills_so_far(round: Round) -> dict[int, int]:
    """Kept for as long as the page is open, so that each result judges only its own round."""
    return {}
