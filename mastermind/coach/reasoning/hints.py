"""A hint: the easiest steps that start from a player's notes and add something to them."""

from functools import lru_cache
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.claims import (
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACES,
    Claims,
    Knowledge,
    all_that_holds,
    colors_of,
    copy,
    each,
    nothing_known,
    place,
)
from mastermind.coach.reasoning.proof import easiest, shortened
from mastermind.coach.reasoning.slides import Shown
from mastermind.coach.reasoning.steps import shown
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.reasoning.words import for_number
from mastermind.coach.search import finish
from mastermind.game.draft import Count
from mastermind.game.notes import Cross, Notes, first_untrue
from mastermind.game.round import Round
from mastermind.game.rules import COLORS, HOLES, Level
from mastermind.text import listing, pictures, say


class Hint(NamedTuple):
    """The `steps`, and what they add to the notes. There are none if the notes show the secret."""

    steps: list[Shown]
    adds: Notes

    @property
    def nudge(self) -> str:
        """A sentence that says where to look, without giving the step away."""
        first = self.steps[0].deduction
        row = first.clue.number if first.clue else 0
        if first.is_last_resort:
            return say("hint.ways.few")
        if first.why == "accounted_for.black":
            return say("hint.accounted_for.black", row=row)
        if not first.ways:
            color = pictures.pegs(*colors_of(first.about)[:1])
            return say(f"hint.{first.technique}", row=row, pegs=color)
        question = say("hint.ways.colors" if first.why == "ways.colors" else "hint.ways", row=row)
        others = [number for number in first.rows if number != row]
        if not others:
            return question
        check = say(for_number("hint.ways.rows", len(others)), rows=listing(others))
        return f"{question} {check}"


def pointer(round: Round, notes: Notes) -> str:
    """What a hint says first. It names a wrong note if there is one, or says where to look."""
    if untrue := first_untrue(notes, round.secret):
        for hole, color in untrue.crosses:
            return say("hint.wrong_cross", pegs=pictures.pegs(color), hole=hole)
        return say("hint.wrong_ring", pegs=pictures.pegs(*untrue.ringed))
    found = hint(round.level, round.rows, notes)
    return found.nudge if found.steps else say("hint.settled")


@lru_cache(1)  # Each press redraws the hint's screen, and asks for the same hint again.
def hint(level: Level, rows: Rows, notes: Notes) -> Hint:
    """The notes must be true of the one code that fits the rows."""
    position = Position(level, rows)
    start = known = _knowledge_of(position, notes)
    deductions = []
    while _noted(known) == _noted(start) and start.open(PLACES):
        found = easiest(known, position)
        assert found  # The last resort always finds something while a hole is open.
        deductions.append(found)
        known = known.learning(found.true, found.false)
    goal = _noted(known) & ~_noted(start)
    steps = shown(finish(shortened(deductions, start, position, goal)), start)
    places = (MEANING[claim] for claim in each(goal & PLACES))
    crosses = tuple(Cross(hole, color) for color, hole in places)
    counts = _counts(steps[-1].after if steps else start)
    return Hint(steps, Notes(crosses, tuple(colors_of(goal & FIRST_COPIES)), counts))


def _knowledge_of(position: Position, notes: Notes) -> Knowledge:
    """The notes as claims. A hole with only one color left is taken to have that color."""
    true = sum(copy(color, 1) for color in set(notes.ringed))
    false = sum(place(*cross) for cross in set(notes.crosses))
    # Only hints write counts, so one that is untrue comes from damaged storage, and is left out.
    truth = all_that_holds(position.level, position.codes)
    for color, least, most in notes.counts:
        true |= copy(color, least) & truth.true
        false |= copy(color, most + 1) & truth.false
    known = nothing_known(position.level).learning(true, false)
    lefts = (places & ~known.false for places in IN_HOLE.values())
    return known.learning(sum(left for left in lefts if left.bit_count() == 1), 0)


def _counts(known: Knowledge) -> tuple[Count, ...]:
    """How often each color occurs, where more is known than that it is in the secret or not."""
    counts = (Count(color, known.least(color), known.most(color)) for color in COLORS)
    return tuple(count for count in counts if count.least > 1 or 0 < count.most < HOLES)


def _noted(known: Knowledge) -> Claims:
    """The part of the knowledge that a player can mark by hand, with crosses and rings."""
    return known.false & PLACES | known.true & FIRST_COPIES
