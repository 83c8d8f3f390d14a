"""Where no technique applies: suppose something, follow it, and find that it cannot be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind.coach.reasoning.claims import (
    COPIES,
    IN_HOLE,
    MEANING,
    Claims,
    Clue,
    Knowledge,
    Steps,
    copy,
    each,
)
from mastermind.coach.reasoning.inference import Inference
from mastermind.coach.reasoning.techniques import easiest
from mastermind.coach.search import Work
from mastermind.game.rules import HOLES

# With the supposition and its refutation, that makes four sentences.
MOST_CONSEQUENCES = 2
_MOST_TRIED = 6
_WORK_OF_A_STEP = 400


class Supposition(NamedTuple):
    """That `claim` is true, or with `is_denied` false. Each consequence has only what is needed."""

    claim: Claims
    is_denied: bool
    consequences: list[Inference]
    refutation: Inference
    rests_on: Steps

    @property
    def rows(self) -> tuple[int, ...]:
        steps = *self.consequences, self.refutation
        return tuple(sorted({row for step in steps for row in step.rows}))


def shortest_supposition(
    known: Knowledge, clues: Sequence[Clue], true: Claims, false: Claims, position: int
) -> Work[Supposition | None]:
    """Of the claims that are in fact `true` or `false`. `position` is that of the step to come."""
    trials = [
        _follow(known, clues, claim, bool(claim & true), position) for claim in each(true | false)
    ]
    for _ in range(_MOST_TRIED):
        outcomes = []
        for trial in trials:
            outcomes.append(next(trial, None))
            yield _WORK_OF_A_STEP
        if found := [
            each for each in outcomes if each and len(each.consequences) <= MOST_CONSEQUENCES
        ]:
            return min(
                found,
                key=lambda each: (
                    len(each.rows) > 2,
                    -_gain(known, clues, each),
                    len(each.consequences),
                ),
            )
    return None


def _gain(known: Knowledge, clues: Sequence[Clue], supposition: Supposition) -> int:
    """How much follows easily from its refutation."""
    known, claim = known.fork(), supposition.claim
    known.learn(*((claim, 0) if supposition.is_denied else (0, claim)), 0)
    while found := easiest(known, clues, most_rows=1):
        known.learn(found[1].true, found[1].false, 0)
    return (known.true | known.false).bit_count()


def _follow(
    known: Knowledge, clues: Sequence[Clue], claim: Claims, is_denied: bool, position: int
) -> Iterator[Supposition | None]:
    """One step at a time, so that the shortest refutation is the first to be found."""
    known, steps = known.fork(), list[Inference]()
    known.learn(*((0, claim) if is_denied else (claim, 0)), 0)
    while not (ends := list(_contradictions(known, clues))):
        yield None
        if not (found := easiest(known, clues, most_rows=1)):
            return
        steps.append(found[1])
        rests_on = known.behind(found[1].uses) | 1 << position + len(steps) - 1
        known.learn(found[1].true, found[1].false, rests_on)
    end = min(ends, key=lambda end: (known.behind(end.uses) >> position).bit_count())
    rests_on = known.behind(end.uses)
    needed = [step for at, step in enumerate(steps, position) if rests_on >> at & 1]
    yield Supposition(claim, is_denied, needed, end, rests_on & (1 << position) - 1)


def _contradictions(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Inference]:
    for row in clues:
        for what, claims, count in (
            ("black", row.places, row.dark),
            ("pegs", row.copies, row.pegs),
        ):
            sure, left = claims & known.true, claims & ~known.false
            if sure.bit_count() > count:
                yield Inference(
                    f"more.{what}", (row.number,), 0, 0, sure, sure.bit_count(), count, sure
                )
            if left.bit_count() < count:
                yield Inference(
                    f"{'fewer' if left else 'none'}.{what}",
                    (row.number,),
                    0,
                    0,
                    claims ^ left,
                    left.bit_count(),
                    count,
                )
        sure = COPIES & ~row.copies & known.true
        if sure.bit_count() + row.pegs > HOLES:
            yield Inference("over_four.row", (row.number,), 0, 0, sure, row.pegs, about=sure)
    if (sure := COPIES & known.true).bit_count() > HOLES:
        yield Inference("over_four", (), uses=sure, about=sure)
    for hole in IN_HOLE.values():
        if not hole & ~known.false and not hole & known.true:
            yield Inference("empty_hole", (), uses=hole, about=hole)
    for claim in each(COPIES & known.true & known.false):
        yield Inference("no_room", (), uses=claim, about=copy(MEANING[claim][0], 1))
