"""Chooses the steps that lead from some rows to all that can be known of each hole."""

from collections.abc import Sequence

from mastermind.coach.reasoning.claims import (
    FIRST_COPIES,
    PLACES,
    Claims,
    Knowledge,
    all_that_holds,
    nothing_known,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.plain import plain_deductions
from mastermind.coach.reasoning.ways import Position, last_resort, questions, tried
from mastermind.coach.search import Work

MOST_CONSEQUENCES = 3
_WORK_OF_A_STEP = 800
# The extra effort of reading each kind of contradiction. The easiest kind adds none: that a row
# would have got more feedback than it did.
_EFFORT_OF_A_REASON = {
    "too_few.pegs": 1,
    "too_few.black": 2,
    "over_four": 2,
    "too_many.white": 3,
    "no_hole": 3,
    "no_color": 6,
    "under_four": 10,
    "too_few_left": 6,
    "no_code": 20,
}
_EFFORT_OF_A_CONSEQUENCE = 4


def prove(position: Position) -> Work[list[Deduction]]:
    """Takes the easiest step again and again, then drops the needless ones. Some code must fit."""
    start = known = nothing_known(position.level)
    truth = all_that_holds(position.level, position.codes)
    if position.codes.bit_count() == 1:
        goal = truth.true & PLACES
    else:
        goal = truth.true | truth.false & (PLACES | FIRST_COPIES)
    deductions = []
    while known.open(goal) and (found := easiest(known, position)):
        yield _WORK_OF_A_STEP
        deductions.append(found)
        known = known.learning(found.true, found.false)
    return (yield from shortened(deductions, start, position, goal & ~known.open(goal)))


def easiest(known: Knowledge, position: Position) -> Deduction | None:
    """A plain deduction if there is one, and otherwise the table with least to read per finding."""
    if plain := next(plain_deductions(known, position.clues), None):
        return plain
    asked = list(questions(known, position.clues))
    # A question about black and white at once is the hardest to read, so it has to wait.
    simple = [question for question in asked if question.why != "ways.both"]
    rounds = [(simple, 0), (simple, 1), *((asked, most) for most in range(MOST_CONSEQUENCES + 1))]
    for some, most_consequences in rounds:
        tables = (tried(question, known, position, most_consequences) for question in some)
        if found := list(filter(None, tables)):
            return min(found, key=lambda table: effort(table) / _gain(table, known) ** 0.5)
    return last_resort(known, position)


def effort(deduction: Deduction) -> int:
    """A rough count of the lines that a reader has to read and check."""
    total = 3 if deduction.ways else 1
    for way in deduction.ways:
        total += 3 if deduction.why == "ways.both" else 1
        total += _EFFORT_OF_A_CONSEQUENCE * len(way.consequences)
        if way.contradiction:
            total += _EFFORT_OF_A_REASON.get(way.contradiction.why, 0)
    return total


def _gain(deduction: Deduction, known: Knowledge) -> int:
    after = known.learning(deduction.true, deduction.false)
    return known.open(after.true | after.false & (PLACES | FIRST_COPIES)).bit_count() + 1


def shortened(
    deductions: list[Deduction], start: Knowledge, position: Position, goal: Claims
) -> Work[list[Deduction]]:
    """Leaves out each step that the goal does not need, unless that makes the others harder."""
    for spare in reversed(range(len(deductions))):
        yield _WORK_OF_A_STEP
        before, after = deductions[:spare], deductions[spare + 1 :]
        rest = _replayed(after, knowledge_after(before, start)[-1], position, goal)
        if rest is not None and sum(map(effort, rest)) <= sum(map(effort, deductions[spare:])):
            deductions = before + rest
    return deductions


def knowledge_after(deductions: Sequence[Deduction], start: Knowledge) -> list[Knowledge]:
    """What is known at the start, and after each of the deductions."""
    stages = [start]
    for deduction in deductions:
        stages.append(stages[-1].learning(deduction.true, deduction.false))
    return stages


def _replayed(
    deductions: Sequence[Deduction], known: Knowledge, position: Position, goal: Claims
) -> list[Deduction] | None:
    """Applies the same techniques to the same rows again. None if that misses the goal."""
    again = []
    for earlier in deductions:
        if known.open(goal) and (found := _again(earlier, known, position)):
            again.append(found)
            known = known.learning(found.true, found.false)
    return None if known.open(goal) else again


def _again(earlier: Deduction, known: Knowledge, position: Position) -> Deduction | None:
    clues = [earlier.clue] if earlier.clue else []
    if not earlier.ways:
        alike = (each for each in plain_deductions(known, clues) if each.why == earlier.why)
        return next((each for each in alike if earlier.clue or each.about & earlier.about), None)
    for question in questions(known, clues):
        if question.why == earlier.why:
            return tried(question, known, position, earlier.depth)
    return last_resort(known, position)
