"""`explain`: short steps from some rows to the one code, or to all that can be known."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import ALL_HOLES, COPIES_OF, Clue, Knowledge, copy, place
from mastermind.coach.reasoning.inference import Inference
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.words import Fact
from mastermind.coach.search import Work, finish
from mastermind.coach.solving import checked_rows
from mastermind.game.rules import HOLES, Level, as_level


class Step(NamedTuple):
    """Its `facts` follow from its `rows`, counted from 1, and from the facts of earlier steps."""

    rows: tuple[int, ...]
    technique: str
    why: str
    known: str
    facts: tuple[Fact, ...]

    @property
    def text(self) -> str:
        return f"{self.why} {self.known}"


class Explanation(NamedTuple):
    steps: tuple[Step, ...]
    left: int


class Walk(NamedTuple):
    """`knowledge` has what is known before each step, and after the last."""

    explanation: Explanation
    knowledge: list[Knowledge]


def explain(level: Level | str, rows: Iterable[tuple[Sequence[int], Sequence[int]]]) -> Explanation:
    """A row is a guess with its dark and light counts. A `ValueError` names rows that disagree."""
    level = as_level(level)
    return finish(walk(level, checked_rows(level, rows))).explanation


def walk(level: Level, rows: Rows) -> Work[Walk]:
    proof = yield from prove(level, rows)
    knowledge, steps = [Knowledge(level)], []
    for deduction in proof.deductions:
        known = knowledge[-1].fork()
        found = deduction.found
        known.learn(found.true, found.false)
        facts = words.facts_of(found, known)
        conclusion = words.what_is_known(facts, colors_left(known))
        named = tuple(sorted(found.rows))
        steps.append(Step(named, deduction.technique, words.why(deduction), conclusion, facts))
        knowledge.append(known)
    groups = list(_groups(proof.clues, knowledge[-1])) if proof.left > 1 else []
    knowledge += [knowledge[-1]] * len(groups)
    return Walk(Explanation((*steps, *groups), proof.left), knowledge)


def colors_left(known: Knowledge) -> dict[int, list[int]]:
    return {
        hole: [color for color in known.colors if not known.false & place(hole, color)]
        for hole in ALL_HOLES
    }


def _groups(clues: list[Clue], known: Knowledge) -> Iterator[Step]:
    """What each row says of the colors that are still in doubt, taken together."""
    said = set()
    for row in clues:
        unsettled = known.open(row.copies)
        colors = tuple(color for color in known.colors if unsettled & COPIES_OF[color])
        copies = sum(COPIES_OF[color] for color in colors)
        sure = row.copies & ~copies & known.true
        count = row.pegs - sure.bit_count()
        own = [row.copies & COPIES_OF[color] for color in colors]
        # A peg that the row has no copy for would go uncounted, unless there can be none.
        is_exact = all(
            each.bit_count() > count or (each << 1) & ~each & known.false for each in own
        )
        is_open = (row.copies & known.true).bit_count() < row.pegs
        is_news = is_exact or unsettled != row.copies or len(clues) == 1
        fact = Fact(colors, tuple(ALL_HOLES), count, count if is_exact else HOLES)
        if len(colors) > 1 and is_open and is_news and fact not in said:
            said.add(fact)
            names = sum(copy(color, 1) for color in colors)
            found = Inference(
                "only_from", (row.number,), amount=row.pegs, about=names, besides=sure
            )
            conclusion = words.what_is_known((fact,), {})
            yield Step(found.rows, "group", words.sentence("why", found), conclusion, (fact,))
