"""Where no technique applies: suppose something, follow it, and find that it cannot be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mastermind.coach.reasoning.claims import (
    COPIES,
    IN_HOLE,
    MEANING,
    PLACES_OF,
    Claims,
    Clue,
    Knowledge,
    copy,
    each,
    with_fewer,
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
    rests_on: Claims

    @property
    def rows(self) -> tuple[int, ...]:
        steps = *self.consequences, self.refutation
        return tuple(sorted({row for step in steps for row in step.rows}))


def shortest_supposition(
    known: Knowledge, clues: Sequence[Clue], true: Claims, false: Claims
) -> Work[Supposition | None]:
    """Of the claims that are in fact `true` or `false`."""
    # With all rows at hand, a trial may wander off before it finds what one row alone refutes.
    for choices in ([clues], [[row] for row in clues]):
        trials = [
            _follow(known, rows, claim, bool(claim & true))
            for rows in choices
            for claim in each(true | false)
        ]
        if found := (yield from _first_to_end(trials)):
            return min(
                found,
                key=lambda one: (
                    len(one.rows) > 2,
                    -_gain(known, clues, one),
                    len(one.consequences),
                ),
            )
    return None


def _first_to_end(trials: list[Iterator[Supposition | None]]) -> Work[list[Supposition]]:
    for _ in range(_MOST_TRIED):
        outcomes = []
        for trial in trials:
            outcomes.append(next(trial, None))
            yield _WORK_OF_A_STEP
        if found := [one for one in outcomes if one and len(one.consequences) <= MOST_CONSEQUENCES]:
            return found
    return []


def _gain(known: Knowledge, clues: Sequence[Clue], supposition: Supposition) -> int:
    """How much follows easily from its refutation."""
    known, claim = known.fork(), supposition.claim
    known.learn(*((claim, 0) if supposition.is_denied else (0, claim)))
    while found := easiest(known, clues, most_rows=1):
        known.learn(found[1].true, found[1].false)
    return (known.true | known.false).bit_count()


def _follow(
    known: Knowledge, clues: Sequence[Clue], claim: Claims, is_denied: bool
) -> Iterator[Supposition | None]:
    """One step at a time, so that the shortest refutation is the first to be found."""
    before, known, steps = known, known.fork(), list[Inference]()
    known.learn(*((0, claim) if is_denied else (claim, 0)))
    while not (ends := list(_contradictions(known, clues))):
        yield None
        if not (found := easiest(known, clues, most_rows=1)):
            return
        # Its one sentence tells what is true or what is false, so the rest is another step.
        step = found[1].only(found[1].true or found[1].false)
        steps.append(step._replace(uses=known.behind(step.uses)))
        known.state(step.true, step.false)

    def refuted_by(end: Inference) -> Supposition:
        needed, kept = known.behind(end.uses), list[Inference]()
        for step in reversed(steps):
            if (step.true | step.false) & needed:
                kept.insert(0, step.only(needed))
                needed |= step.uses
        end = end._replace(about=end.about or end.uses & ~before.false)
        return Supposition(claim, is_denied, kept, end, needed & (before.true | before.false))

    yield min(map(refuted_by, ends), key=lambda each: (len(each.consequences), len(each.rows)))


def _contradictions(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Inference]:
    for row in clues:
        for what, claims, count in (
            ("black", row.places, row.dark),
            ("pegs", row.copies, row.pegs),
        ):
            sure, left = claims & known.true, claims & ~known.false
            if sure.bit_count() > count:
                too_many = sure.bit_count()
                yield Inference(f"more.{what}", (row.number,), 0, 0, sure, count, too_many, sure)
            if (too_few := left.bit_count()) < count:
                yield Inference(f"fewer.{what}", (row.number,), 0, 0, claims ^ left, count, too_few)
        sure = COPIES & ~row.copies & known.true
        if sure.bit_count() + row.pegs > HOLES:
            yield Inference("row_lacks", (row.number,), 0, 0, sure, HOLES - row.pegs, 0, sure)
    for hole in IN_HOLE.values():
        if not hole & ~known.false and not hole & known.true:
            yield Inference("empty_hole", (), uses=hole, about=hole)
    for claim in each(COPIES & known.true & known.false):
        color, times = MEANING[claim]
        has_room = (PLACES_OF[color] & ~known.false).bit_count() >= times
        if has_room or (times == 1 and known.true & PLACES_OF[color]):
            yield Inference("too_much", (), uses=claim, about=copy(color, 1))
        else:
            uses = claim | PLACES_OF[color] & known.false
            yield Inference("no_room", (), uses=uses, about=with_fewer(claim))
