"""From rows to the inferences that settle all that can be known."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from mastermind.coach.codes import CodeSet, Rows, members, space_of
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    MEANING,
    PLACES,
    Claims,
    Clue,
    Knowledge,
    clue,
    each,
)
from mastermind.coach.reasoning.inference import Inference
from mastermind.coach.reasoning.supposing import Supposition, shortest_supposition
from mastermind.coach.reasoning.techniques import BY_NAME, SUPPOSE, apply, easiest
from mastermind.coach.search import Work
from mastermind.game.rules import Code, Level

_WORK_OF_A_STEP = 800


class Cases(NamedTuple):
    """The last resort. With the supposition, the other rows leave only `codes`, and `row` none."""

    claim: Claims
    is_denied: bool
    codes: list[Code]
    row: int


class Deduction(NamedTuple):
    """A step before it is put into words. It `rests_on` claims that earlier ones state."""

    technique: str
    found: Inference
    rests_on: Claims
    argument: Supposition | Cases | None = None


class Proof(NamedTuple):
    deductions: list[Deduction]
    known: Knowledge
    clues: list[Clue]
    left: int


def prove(level: Level, rows: Rows, may_suppose: bool = True) -> Work[Proof]:
    """Only the deductions that the conclusion needs. Some code must fit the rows."""
    codes, known = space_of(level).possible(rows), Knowledge(level)
    clues = [clue(number, *row) for number, row in enumerate(rows, 1)]
    sets = _codes_by_claim(level).items()
    true = sum(claim for claim, having in sets if codes & having == codes)
    false = sum(claim for claim, having in sets if not codes & having)
    # That a color is not there three times, say, is worth no step until it is there twice.
    worth_knowing = true | false & (PLACES | FIRST_COPIES | (true & COPIES) << 1)
    goal = true & PLACES if codes.bit_count() == 1 else worth_knowing
    deductions: list[Deduction] = []
    while known.open(goal):
        yield _WORK_OF_A_STEP
        if easy := easiest(known, clues):
            deduction = Deduction(*easy, known.behind(easy[1].uses))
        elif not may_suppose:
            break
        else:
            truths = known.open(true), known.open(false)
            short = yield from shortest_supposition(known, clues, *truths)
            deduction = _supposed(short) if short else _by_cases(known, rows, *truths)
        deductions.append(deduction)
        known.state(deduction.found.true, deduction.found.false)
    kept = needed_for(deductions, known.behind(goal))
    if not known.open(goal):
        kept = yield from _shortened(kept, level, clues, goal)
    return Proof(kept, known, clues, codes.bit_count())


def needed_for(deductions: list[Deduction], needed: Claims) -> list[Deduction]:
    """Those that state a `needed` claim, or one on which such a deduction rests."""
    kept: list[Deduction] = []
    for deduction in reversed(deductions):
        if (deduction.found.true | deduction.found.false) & needed:
            # The grid shows the other claims. A limit on copies that is never used is only noise.
            found = deduction.found.only(needed | PLACES | FIRST_COPIES | deduction.found.true)
            kept.insert(0, deduction._replace(found=found))
            needed |= deduction.rests_on
    return kept


def _shortened(
    kept: list[Deduction], level: Level, clues: list[Clue], goal: Claims
) -> Work[list[Deduction]]:
    """Leaves out each step that the others make up for, then joins rows with no black in pairs."""
    for spare in reversed(range(len(kept))):
        yield _WORK_OF_A_STEP
        if spare < len(kept):
            kept = _replayed([*kept[:spare], *kept[spare + 1 :]], level, clues, goal) or kept
    if all(each.argument is None and BY_NAME[each.technique].difficulty == 1 for each in kept):
        return kept  # A beginner is promised one row at a time.
    whites = [each.found.rows for each in kept if each.technique == "only_whites"]
    for one, other in zip(whites[::2], whites[1::2], strict=False):
        joined = [
            each._replace(found=each.found._replace(rows=tuple(sorted(one + other))))
            if (each.technique, each.found.rows) == ("only_whites", one)
            else each
            for each in kept
        ]
        kept = _replayed(joined, level, clues, goal) or kept
    # A step states only what was still open, and with fewer steps before it that is more.
    return _replayed(kept, level, clues, goal) or kept


def _replayed(
    deductions: list[Deduction], level: Level, clues: list[Clue], goal: Claims
) -> list[Deduction] | None:
    """The same techniques on the same rows, if they still reach the goal."""
    known, again = Knowledge(level), []
    for technique, earlier, rests_on, argument in deductions:
        if argument is None:
            found = apply(BY_NAME[technique], known, (clues[row - 1] for row in earlier.rows))
        elif known.open(rests_on):
            return None
        else:
            found = earlier._replace(uses=rests_on)
        if found:
            again.append(Deduction(technique, found, known.behind(found.uses), argument))
            known.state(found.true, found.false)
    return None if known.open(goal) else needed_for(again, known.behind(goal))


def _refuted(claim: Claims, is_denied: bool, rows: Sequence[int]) -> Inference:
    return Inference(SUPPOSE, tuple(rows), claim if is_denied else 0, 0 if is_denied else claim)


def _supposed(argument: Supposition) -> Deduction:
    found = _refuted(argument.claim, argument.is_denied, argument.rows)
    return Deduction(SUPPOSE, found, argument.rests_on, argument)


def _by_cases(known: Knowledge, rows: Rows, true: Claims, false: Claims) -> Deduction:
    """The supposition that takes the fewest rows to refute, and then leaves the fewest codes."""
    space, sets = space_of(known.level), _codes_by_claim(known.level)
    fitting = {number: space.possible((row,)) for number, row in enumerate(rows, 1)}
    stated = known.behind(known.true | known.false)

    def holding(claims: Claims) -> CodeSet:
        having = (sets[claim] if claim & known.true else ~sets[claim] for claim in each(claims))
        return reduce(and_, having, space.all)

    held = holding(stated)

    def left(codes: CodeSet, numbers: Sequence[int], but: int) -> CodeSet:
        return reduce(and_, (fitting[number] for number in numbers if number != but), codes)

    def refutation(claim: Claims) -> tuple[tuple[int, int], Claims, list[int], int, CodeSet]:
        codes, numbers = held & (~sets[claim] if claim & true else sets[claim]), list(fitting)
        for number in reversed(fitting):
            if len(numbers) > 1 and not left(codes, numbers, but=number):
                numbers.remove(number)
        last = min(numbers, key=lambda number: left(codes, numbers, number).bit_count())
        codes = left(codes, numbers, last)
        return (max(codes.bit_count(), 3), len(numbers)), claim, numbers, last, codes

    _, claim, numbers, last, codes = min(map(refutation, each(true | false)))
    cases = Cases(claim, bool(claim & true), [space.codes[rank] for rank in members(codes)], last)
    supposed = left(~sets[claim] if cases.is_denied else sets[claim], numbers, last)
    for spare in each(stated):
        if holding(stated ^ spare) & supposed == codes:
            stated ^= spare
    return Deduction(SUPPOSE, _refuted(claim, cases.is_denied, numbers), stated, cases)


@cache
def _codes_by_claim(level: Level) -> dict[Claims, CodeSet]:
    space = space_of(level)
    return {
        claim: space.at[color][number - 1] if claim & PLACES else space.at_least[color][number]
        for claim, (color, number) in MEANING.items()
        if color <= level.colors
    }
