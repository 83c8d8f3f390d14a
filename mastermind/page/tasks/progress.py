"""Has the coach review past rounds, to find the skill and the mistakes that the statistics show."""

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
    """A reviewed round. `mistakes` maps a turn's number to the kind of mistake made there."""

    record: Record
    skill: int
    mistakes: dict[int, Kind]


class Progress(NamedTuple):
    """The player's recent rounds beside their earlier ones, and the data of the skill chart.

    `now` has the latest rounds. `before` has the chart's earliest rounds, or is empty if there are
    too few rounds to show a trend. `skills` has the skill in each round of the chart, with None for
    a round that has not been reviewed yet.
    """

    before: list[Judged]
    now: list[Judged]
    skills: list[int | None]


def judge_rounds(*records: Record) -> Slices[Progress]:
    """Reviews the rounds, and yields a more complete `Progress` from time to time.

    The latest and the earliest rounds are reviewed first, because they give the player's skill and
    its trend. The rounds between them then fill in the chart.
    """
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
    """Yields the player's average skill in recent rounds, for the screen with a round's result.

    The statistics show the same figure. Nothing is yielded if there are fewer than three rounds. To
    be quick with a long history, this finds the latest rounds by searching the stored text for
    their end times, and parses only those.

    `just_ended` is not read. A task is cached by its arguments, so passing the round makes each new
    result work out the average again.
    """
    store: Store = yield ReadStorage()
    ends = {
        key: int(end[1])
        for key, text in store.texts.items()
        if key.startswith(PREFIX + ROUND) and (end := _END.search(text or ""))
    }
    # Three times as many rounds as needed are taken, since rounds with no guess are skipped below.
    latest = sorted(ends, key=ends.__getitem__)[-3 * GROUP :]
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
    """Returns the average skill of the round's guesses, the same figure as in its review."""
    skills = _skills_so_far(round)
    while len(skills) < len(round.guesses):
        number = len(skills) + 1
        skills[number] = (yield from reviewed(round, number)).skill
    return average(list(skills.values()))


@lru_cache(CHARTED_ROUNDS + GROUP)
def _skills_so_far(round: Round) -> dict[int, int]:
    """Returns the cached skills of the round's guesses, by turn. The caller fills in this dict.

    The cache lasts while the page is open, so after a round ends only that round needs a review.
    """
    return {}
