"""Goes through the holes one by one, and says what keeps a certain peg out of each.

An argument such as "this row could get no black" is hard to check if its reasons are scattered
over the screen. So while a way is supposed, such an argument begins with this list.
"""

from collections.abc import Sequence

from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    IN_HOLE,
    MEANING,
    PLACES,
    PLACES_OF,
    Claims,
    Knowledge,
    colors_of,
    copy,
    each,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.grounds import Argument, relied_on
from mastermind.text import pictures, say

# For each argument that has such a list, the question that the list answers.
_QUESTIONS = {
    "only_earners.black": "ask.black",
    "too_few.black": "ask.black",
    "too_many.white": "ask.white",
    "last_hole": "ask.holes",
    "no_hole": "ask.holes",
}


def blocked_places(argument: Argument, supposed: Knowledge) -> Claims:
    """The places that the argument's list rules out. There are none if it has no list."""
    return relied_on(argument, supposed).false & PLACES if argument.why in _QUESTIONS else 0


def question(argument: Argument) -> str:
    row = argument.clues[0].number if argument.clues else 0
    colors = set(colors_of(argument.about))
    pegs = words.any_of(sum(copy(color, 1) for color in colors)) if colors else ""
    return say(_QUESTIONS[argument.why], row=row, pegs=pegs)


def obstacles(
    places: Claims, table: Deduction, earlier: Sequence[Knowledge], supposed: Sequence[Knowledge]
) -> list[str]:
    """A sentence for each of the places.

    `earlier` has what was known at the start and after each earlier step. `supposed` has what is
    known on supposing the way, and after each of its consequences.
    """
    return [_obstacle(place, table, earlier, supposed) for place in each(places)]


def _obstacle(
    place: Claims, table: Deduction, earlier: Sequence[Knowledge], supposed: Sequence[Knowledge]
) -> str:
    color, hole = MEANING[place]
    blanks = {"hole": hole, "pegs": pictures.crossed_out(color)}
    known = next(stage for stage in supposed if stage.false & place)
    if other := known.true & IN_HOLE[hole] & ~place:
        return say("blocked.taken", **blanks, other=pictures.pegs(*colors_of(other)))
    for step, stage in enumerate(earlier):
        if stage.false & place:
            return say("blocked.step" if step else "blocked.notes", **blanks, step=step)
    if known.false & copy(color, 1):
        return say("blocked.absent", **blanks)
    if known == supposed[0] and table.clue:
        return say("blocked.black", **blanks, row=table.clue.number)
    if (known.true & PLACES_OF[color]).bit_count() == known.most(color):
        return say("blocked.used_up", **blanks)
    return say("blocked.above", **blanks)
