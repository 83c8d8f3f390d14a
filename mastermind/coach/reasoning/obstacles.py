"""Writes lists with a line for each hole, such as "Hole 1 can't be blue, because green is there."

An argument such as "this row could get no black" is hard to check if its reasons are scattered over
the screen. So while a possibility is being supposed, such an argument begins with a question and a
list of this kind.
"""

from collections.abc import Sequence

from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    IN_HOLE,
    MEANING,
    PLACEMENTS,
    PLACEMENTS_OF,
    Claims,
    Knowledge,
    colors_of,
    copy,
    each,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.grounds import Argument, relied_on
from mastermind.text import pictures, say

# The kinds of argument that begin with a hole-by-hole list. Each maps to the catalog key of the
# question above its list, such as "Which pegs of row 1 could earn black?".
_QUESTIONS = {
    "only_earners.black": "ask.black",
    "too_few.black": "ask.black",
    "too_many.white": "ask.white",
    "last_hole": "ask.holes",
    "no_hole": "ask.holes",
}


def blocked_placements(argument: Argument, supposed: Knowledge) -> Claims:
    """Returns the pairs of hole and color that need a line such as "Hole 1 can't be blue".

    The result is empty if this kind of argument is not explained hole by hole.
    """
    return relied_on(argument, supposed).false & PLACEMENTS if argument.why in _QUESTIONS else 0


def question(argument: Argument) -> str:
    row = argument.clues[0].number if argument.clues else 0
    colors = set(colors_of(argument.about))
    pegs = words.any_of(sum(copy(color, 1) for color in colors)) if colors else ""
    return say(_QUESTIONS[argument.why], row=row, pegs=pegs)


def obstacles(
    placements: Claims,
    table: Deduction,
    earlier: Sequence[Knowledge],
    supposed: Sequence[Knowledge],
) -> list[str]:
    """Returns a sentence for each pair of hole and color, saying why the hole can't be that color.

    `earlier` lists what was known at the start and after each earlier step. `supposed` lists what
    is known once the current possibility is supposed, and after each consequence of that.
    """
    return [_obstacle(placement, table, earlier, supposed) for placement in each(placements)]


def _obstacle(
    placement: Claims, table: Deduction, earlier: Sequence[Knowledge], supposed: Sequence[Knowledge]
) -> str:
    color, hole = MEANING[placement]
    blanks = {"hole": hole, "pegs": pictures.crossed_out(color)}
    known = next(stage for stage in supposed if stage.false & placement)
    if other := known.true & IN_HOLE[hole] & ~placement:
        return say("blocked.taken", **blanks, other=pictures.pegs(*colors_of(other)))
    for step, stage in enumerate(earlier):
        if stage.false & placement:
            return say("blocked.step" if step else "blocked.notes", **blanks, step=step)
    if known.false & copy(color, 1):
        return say("blocked.absent", **blanks)
    if known == supposed[0] and table.clue:
        return say("blocked.black", **blanks, row=table.clue.number)
    if (known.true & PLACEMENTS_OF[color]).bit_count() == known.most(color):
        return say("blocked.used_up", **blanks)
    return say("blocked.above", **blanks)
