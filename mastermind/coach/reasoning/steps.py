"""`explain`: short steps from some rows to the one code, or to all that can be known."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind.coach.codes import Rows, members
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACES,
    Claims,
    Knowledge,
    colors_of,
    each,
    nothing_known,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.proof import knowledge_after, prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import Work, finish
from mastermind.coach.solving import checked_rows
from mastermind.game.rules import Code, Level, as_level
from mastermind.text import listing, pictures, say

_MOST_CODES_NAMED = 6


class Fact(NamedTuple):
    """Of these holes, at least `least` and at most `most` hold one of these colors."""

    colors: tuple[int, ...]
    holes: tuple[int, ...]
    least: int
    most: int


class Way(NamedTuple):
    """With its `facts` and those of earlier steps, no code fits the rows that it is `struck_by`."""

    struck_by: tuple[int, ...]
    facts: tuple[Fact, ...]


class Step(NamedTuple):
    """Its `facts` follow from its `rows`, counted from 1, and from the facts of earlier steps."""

    rows: tuple[int, ...]
    technique: str
    why: str
    known: str
    facts: tuple[Fact, ...]
    ways: tuple[Way, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.why} {self.known}"


class Explanation(NamedTuple):
    steps: tuple[Step, ...]
    left: int


class Shown(NamedTuple):
    """A step with pictures in its sentences, and what is known `before` and `after` it."""

    deduction: Deduction
    before: Knowledge
    after: Knowledge

    @property
    def why(self) -> str:
        return words.why(self.deduction, self.before)

    @property
    def lines(self) -> tuple[words.Line, ...]:
        return words.lines(self.deduction, self.before)

    @property
    def findings(self) -> list[str]:
        found = words.findings(self.deduction, self.before)
        is_shared = sum(way.contradiction is None for way in self.deduction.ways) > 1
        return [say("known.shared"), *found] if is_shared else found

    @property
    def conclusion(self) -> str:
        return " ".join(self.findings)

    @property
    def working(self) -> str:
        """The reason, with any table as running text."""
        lines = (
            say("way.line", way=line.way, verdict=" ".join([*line.consequences, line.verdict]))
            for line in self.lines
        )
        is_one_left = sum(way.contradiction is None for way in self.deduction.ways) == 1
        return " ".join([self.why, *lines, say("known.so") if is_one_left else ""]).strip()


class Walk(NamedTuple):
    """`codes` has the first few of the codes that are `left`. A hint does not tell: it has 0."""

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
    """A row is a guess with its dark and light counts. A `ValueError` names rows that disagree."""
    level = as_level(level)
    found = finish(walk(level, checked_rows(level, rows)))
    steps = list(map(_step, found.steps))
    if steps and 1 < found.left <= _MOST_CODES_NAMED:
        steps[-1] = steps[-1]._replace(known=f"{steps[-1].known} {pictures.in_words(found.ending)}")
    return Explanation(tuple(steps), found.left)


def walk(level: Level, rows: Rows) -> Work[Walk]:
    position = Position(level, rows)
    deductions = yield from prove(position)
    ranks = list(members(position.codes))
    codes = [position.space.codes[rank] for rank in ranks[:_MOST_CODES_NAMED]]
    return Walk(shown(deductions, nothing_known(level)), len(ranks), codes)


def shown(deductions: Sequence[Deduction], start: Knowledge) -> list[Shown]:
    stages = knowledge_after(deductions, start)
    return list(map(Shown, deductions, stages, stages[1:]))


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
        why=pictures.in_words(step.working),
        known=pictures.in_words(step.conclusion),
        facts=_facts(found.true, found.false, step.before),
        ways=ways,
    )


def _facts(true: Claims, false: Claims, known: Knowledge) -> tuple[Fact, ...]:
    every, after = tuple(ALL_HOLES), known.supposing(true, false)
    out = colors_of(false & FIRST_COPIES)
    placed = (MEANING[claim] for claim in each(true & PLACES))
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
