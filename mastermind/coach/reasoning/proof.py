"""Chooses the steps of reasoning that lead from some rows to their secret.

If several codes fit the rows, the steps lead to all that can be known about each hole.
"""

from collections.abc import Sequence

from mastermind.coach.reasoning.claims import (
    FIRST_COPIES,
    PLACEMENTS,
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
# How much harder each kind of contradiction is to read than the easiest kind, which is that a row
# would have got more feedback than it did. Kinds that are not listed add nothing.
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
    """Returns the steps that find the secret, or as much of it as the rows reveal.

    It takes the easiest step again and again, and then drops the steps that were not needed. At
    least one code must fit the rows.
    """
    start = known = nothing_known(position.level)
    truth = all_that_holds(position.level, position.codes)
    if position.codes.bit_count() == 1:
        goal = truth.true & PLACEMENTS
    else:
        goal = truth.true | truth.false & (PLACEMENTS | FIRST_COPIES)
    deductions = []
    while known.open(goal) and (found := easiest(known, position)):
        yield _WORK_OF_A_STEP
        deductions.append(found)
        known = known.learning(found.true, found.false)
    return (yield from shortened(deductions, start, position, goal & ~known.open(goal)))


def easiest(known: Knowledge, position: Position) -> Deduction | None:
    """Returns the easiest next step, or None if there is nothing left to find.

    A step that needs no trial and error always comes first. Among those that try several
    possibilities, it prefers the fewest follow-up steps, and then the least reading for what is
    found.
    """
    if plain := next(plain_deductions(known, position.clues), None):
        return plain
    asked = list(questions(known, position.clues))
    # Asking which pegs earned black and which earned white, both at once, is the hardest to read.
    # So the other questions are tried first.
    simple = [question for question in asked if question.why != "ways.both"]
    rounds = [(simple, 0), (simple, 1), *((asked, most) for most in range(MOST_CONSEQUENCES + 1))]
    for some, most_consequences in rounds:
        tables = (tried(question, known, position, most_consequences) for question in some)
        if found := list(filter(None, tables)):
            return min(found, key=lambda table: effort(table) / _gain(table, known) ** 0.5)
    return last_resort(known, position)


def effort(deduction: Deduction) -> int:
    """Returns a rough count of the lines that a person must read and check to follow this step."""
    total = 3 if deduction.ways else 1
    for way in deduction.ways:
        total += 3 if deduction.why == "ways.both" else 1
        total += _EFFORT_OF_A_CONSEQUENCE * len(way.consequences)
        if way.contradiction:
            total += _EFFORT_OF_A_REASON.get(way.contradiction.why, 0)
    return total


def _gain(deduction: Deduction, known: Knowledge) -> int:
    after = known.learning(deduction.true, deduction.false)
    return known.open(after.true | after.false & (PLACEMENTS | FIRST_COPIES)).bit_count() + 1


def shortened(
    deductions: list[Deduction], start: Knowledge, position: Position, goal: Claims
) -> Work[list[Deduction]]:
    """Returns the steps without those that are not needed to settle the facts in `goal`.

    A step stays if dropping it would make the rest of the explanation more effort to read.
    """
    for spare in reversed(range(len(deductions))):
        yield _WORK_OF_A_STEP
        before, after = deductions[:spare], deductions[spare + 1 :]
        rest = _replayed(after, knowledge_after(before, start)[-1], position, goal)
        if rest is not None and sum(map(effort, rest)) <= sum(map(effort, deductions[spare:])):
            deductions = before + rest
    return deductions


def knowledge_after(deductions: Sequence[Deduction], start: Knowledge) -> list[Knowledge]:
    """Returns a list of what is known at the start, and then after each of the steps."""
    stages = [start]
    for deduction in deductions:
        stages.append(stages[-1].learning(deduction.true, deduction.false))
    return stages


def _replayed(
    deductions: Sequence[Deduction], known: Knowledge, position: Position, goal: Claims
) -> list[Deduction] | None:
    """Redoes these steps, with the same techniques and rows, from a different starting knowledge.

    Steps that find nothing are skipped. Returns None if some of the facts in `goal` stay unsettled.
    """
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
