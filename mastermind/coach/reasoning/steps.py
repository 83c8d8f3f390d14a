"""Explains step by step how some rows lead to their secret, or to all that can be known of it.

`explain` is the public function, and returns text and plain data. `walk` returns the same steps in
the form from which the page draws its screens.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind.coach.codes import Rows, members
from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACEMENTS,
    Claims,
    Knowledge,
    colors_of,
    each,
    nothing_known,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.proof import knowledge_after, prove
from mastermind.coach.reasoning.slides import Shown, slides_of
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import Work, finish
from mastermind.coach.solving import checked_rows
from mastermind.game.rules import Code, Level, as_level
from mastermind.text import listing, pictures, say

_MOST_CODES_NAMED = 6


class Fact(NamedTuple):
    """A statement about the secret: between `least` and `most` of these holes have these colors.

    For example, `Fact((3,), (1, 2, 3, 4), 0, 0)` says that no hole has color 3.
    """

    colors: tuple[int, ...]
    holes: tuple[int, ...]
    least: int
    most: int


class Way(NamedTuple):
    """One of the possibilities that a step tries. `facts` say what it supposes about the secret.

    `struck_by` has the numbers of the rows that rule it out, and is empty if it is still possible.
    Ruled out means that no code fits those rows, these `facts` and the facts of earlier steps
    together.
    """

    struck_by: tuple[int, ...]
    facts: tuple[Fact, ...]


class Step(NamedTuple):
    """One step of an explanation, which proves its `facts`.

    They follow from the `rows` with these numbers (counting from 1) and from the earlier steps.

    `lines` is the text. A simple step has one line. A step that tries several possibilities
    (`ways`) has a line for its question, one for each possibility that fails, and one for its
    conclusion.
    """

    rows: tuple[int, ...]
    technique: str
    lines: tuple[str, ...]
    facts: tuple[Fact, ...]
    ways: tuple[Way, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.lines)


class Explanation(NamedTuple):
    steps: tuple[Step, ...]
    left: int


class Walk(NamedTuple):
    """All the steps of an explanation, as the screen "Step by step" shows them.

    `left` is how many codes fit the rows, and `codes` has the first few of them. In a hint `left`
    is 0, because a hint does not tell how many codes fit.
    """

    steps: list[Shown]
    left: int
    codes: list[Code]

    @property
    def ending(self) -> str:
        if self.left == 1:
            return say("walk.one")
        if self.left > len(self.codes):
            return say("walk.left", count=self.left)
        return say("walk.named", count=self.left, codes=listing(map(pictures.code, self.codes)))


def explain(level: Level | str, rows: Iterable[tuple[Sequence[int], Sequence[int]]]) -> Explanation:
    """Returns the steps of reasoning that follow from these rows, and how many codes fit them.

    A row is a guess with its numbers of dark and light feedback pegs. If no code fits all the rows,
    it raises a `ValueError` that names the rows which disagree.
    """
    level = as_level(level)
    found = finish(walk(level, checked_rows(level, rows)))
    steps = list(map(_step, found.steps))
    if steps and 1 < found.left <= _MOST_CODES_NAMED:
        steps[-1] = steps[-1]._replace(lines=(*steps[-1].lines, pictures.in_words(found.ending)))
    return Explanation(tuple(steps), found.left)


def walk(level: Level, rows: Rows) -> Work[Walk]:
    position = Position(level, rows)
    deductions = yield from prove(position)
    ranks = list(members(position.codes))
    codes = [position.space.codes[rank] for rank in ranks[:_MOST_CODES_NAMED]]
    return Walk(shown(deductions, nothing_known(level)), len(ranks), codes)


def shown(deductions: Sequence[Deduction], start: Knowledge) -> list[Shown]:
    stages = knowledge_after(deductions, start)
    return [
        Shown(deduction, deductions[:at], stages[: at + 1], stages[at + 1])
        for at, deduction in enumerate(deductions)
    ]


def _step(step: Shown) -> Step:
    found = step.deduction
    in_question = found.rows[:1] if found.clue is None else (found.clue.number,)
    ways = tuple(
        Way(
            struck_by=(tuple(sorted(way.rows)) or in_question) if way.contradiction else (),
            facts=_facts(way.true, way.false, Knowledge(0, 0)),
        )
        for way in found.ways
    )
    return Step(
        rows=found.rows,
        technique=found.technique,
        lines=tuple(pictures.in_words(slide.text) for slide in slides_of(step, splits_ways=False)),
        facts=_facts(found.true, found.false, step.before),
        ways=ways,
    )


def _facts(true: Claims, false: Claims, known: Knowledge) -> tuple[Fact, ...]:
    every, after = tuple(ALL_HOLES), known.supposing(true, false)
    out = colors_of(false & FIRST_COPIES)
    placed = (MEANING[claim] for claim in each(true & PLACEMENTS))
    facts = [Fact((color,), (hole,), 1, 1) for color, hole in placed]
    for color in dict.fromkeys(colors_of((true | false) & COPIES)):
        if color not in out:
            most = after.most(color) if false & COPIES_OF[color] else len(every)
            facts.append(Fact((color,), every, after.least(color), most))
    if out:
        facts.append(Fact(tuple(out), every, 0, 0))
    for hole in ALL_HOLES:
        if false & IN_HOLE[hole] and not true & IN_HOLE[hole]:
            facts.append(Fact(tuple(colors_of(false & IN_HOLE[hole])), (hole,), 0, 0))
    return tuple(facts)
