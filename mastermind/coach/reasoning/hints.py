"""Finds a hint for a riddle: the easiest steps that add something new to the player's notes.

In the notes, a *cross* says that a hole does not have a color, and a *ring* says that the secret
has a color.
"""

from functools import lru_cache
from typing import NamedTuple

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.claims import (
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACEMENTS,
    Claims,
    Knowledge,
    all_that_holds,
    colors_of,
    copy,
    each,
    nothing_known,
    placement,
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
    """The `steps` of reasoning that a hint shows, and the marks that it `adds` to the notes.

    There are no steps if the player's notes already show the whole secret.
    """

    steps: list[Shown]
    adds: Notes

    @property
    def nudge(self) -> str:
        """Returns a short text that says where to look, without giving the step away."""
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
    """Returns the first thing that a hint says.

    If one of the player's notes is wrong, the text names that note. Otherwise it says where to look
    next, or that the notes already show the secret.
    """
    if untrue := first_untrue(notes, round.secret):
        for hole, color in untrue.crosses:
            return say("hint.wrong_cross", pegs=pictures.pegs(color), hole=hole)
        return say("hint.wrong_ring", pegs=pictures.pegs(*untrue.ringed))
    found = hint(round.level, round.rows, notes)
    return found.nudge if found.steps else say("hint.settled")


@lru_cache(1)  # Each press redraws the hint's screen, and asks for the same hint again.
def hint(level: Level, rows: Rows, notes: Notes) -> Hint:
    """Returns the easiest steps that let the player cross out or ring something new in the notes.

    Exactly one code must fit the rows, and all the notes must be true of that code.
    """
    position = Position(level, rows)
    start = known = _knowledge_of(position, notes)
    deductions = []
    while _noted(known) == _noted(start) and start.open(PLACEMENTS):
        found = easiest(known, position)
        # `easiest` always finds a step while the color of some hole is unknown.
        assert found
        deductions.append(found)
        known = known.learning(found.true, found.false)
    goal = _noted(known) & ~_noted(start)
    steps = shown(finish(shortened(deductions, start, position, goal)), start)
    placements = (MEANING[claim] for claim in each(goal & PLACEMENTS))
    crosses = tuple(Cross(hole, color) for color, hole in placements)
    counts = _counts(steps[-1].after if steps else start)
    return Hint(steps, Notes(crosses, tuple(colors_of(goal & FIRST_COPIES)), counts))


def _knowledge_of(position: Position, notes: Notes) -> Knowledge:
    """Returns what the player's notes say about the secret, in the form that the reasoning uses.

    A hole with only one color left is taken to have that color.
    """
    true = sum(copy(color, 1) for color in set(notes.ringed))
    false = sum(placement(*cross) for cross in set(notes.crosses))
    # Notes such as "red twice at most" are written only by hints, never by the player. So an untrue
    # one must come from damaged storage, and is ignored.
    truth = all_that_holds(position.level, position.codes)
    for color, least, most in notes.counts:
        true |= copy(color, least) & truth.true
        false |= copy(color, most + 1) & truth.false
    known = nothing_known(position.level).learning(true, false)
    lefts = (placements & ~known.false for placements in IN_HOLE.values())
    return known.learning(sum(left for left in lefts if left.bit_count() == 1), 0)


def _counts(known: Knowledge) -> tuple[Count, ...]:
    """Returns the known limits on how often colors occur, such as "red at least twice".

    A color is left out if all that is known is whether the secret has it.
    """
    counts = (Count(color, known.least(color), known.most(color)) for color in COLORS)
    return tuple(count for count in counts if count.least > 1 or 0 < count.most < HOLES)


def _noted(known: Knowledge) -> Claims:
    """Returns the known facts of the two kinds that a player can mark by hand in the notes.

    Those are "this hole is not red" (a cross) and "the secret has red" (a ring).
    """
    return known.false & PLACEMENTS | known.true & FIRST_COPIES
