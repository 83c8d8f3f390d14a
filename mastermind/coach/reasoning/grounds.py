"""Works out which known facts an argument needs, so that the screen can recall just those.

An *argument* is a step of reasoning or a contradiction, and the facts that it needs are its
*grounds*. For example, "only red can still earn this row's black" needs the facts that rule out the
row's other three pegs.
"""

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    IN_HOLE,
    PLACEMENTS,
    PLACEMENTS_OF,
    Claims,
    Knowledge,
    colors_of,
    each,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way

Argument = Deduction | Contradiction

NOTHING = Knowledge(0, 0)
# These arguments use nearly all that is known. Instead of listing it all, they leave the reader to
# look at the grid, which shows the colors that are still possible for each hole.
_READ_OFF_THE_GRID = ("last_color", "no_color")
# These arguments count the pegs that the secret could still have. The board shows which colors are
# possible, but not how often, so only limits such as "red once at most" need a reminder.
_COUNT_WHAT_IS_LEFT = ("under_four", "too_few_left")


def earlier_grounds(argument: Argument, known: Knowledge) -> Knowledge:
    """Returns the facts from earlier steps that the reader needs to be reminded of for this step.

    If the step tries several possibilities, this covers only its opening question.
    """
    if argument.why in _READ_OFF_THE_GRID:
        return NOTHING
    return _as_stated(relied_on(argument, known), known)


def grounds_in_way(
    argument: Argument, way: Way, position: int, known: Knowledge
) -> list[Knowledge]:
    """Returns the facts that an argument needs, while one possibility (`way`) is being supposed.

    `position` is how many consequences have been drawn from the supposition before this argument.
    The result is split by where the facts come from. Item 0 has those from earlier steps, item 1
    those from the supposition, and each further item those from one consequence.
    """
    stages = [known, *way.followed(known)[: position + 1]]
    true, false = relied_on(argument, stages[-1])
    # If "the secret has red" is known only because hole 2 is red, cite "hole 2 is red" instead.
    stated = known.true | way.true | sum(step.true for step in way.consequences[:position])
    implied = true & COPIES & ~stated
    true = true & ~implied | _placements_of(implied) & stages[-1].true
    # Leave out what the supposition itself states, and the other colors of the holes that it fills.
    # The reader sees both on the board.
    true &= ~NOTHING.supposing(way.true, 0).true
    false &= ~_holes_with(way.true)
    grounds: list[Knowledge] = []
    # Go from the latest facts to the earliest, so that an earlier fact can be dropped if a later
    # one says more. For example, "no red" makes "one red at most" needless.
    for before, stage in reversed(list(zip([NOTHING, *stages], stages, strict=False))):
        new = Knowledge(true & stage.true & ~before.true, false & stage.false & ~before.false)
        grounds.insert(0, _as_stated(new, stage))
        covered = NOTHING.supposing(grounds[0].true & COPIES, grounds[0].false & COPIES)
        true, false = true & ~covered.true, false & ~covered.false
    if argument.why in _READ_OFF_THE_GRID:
        grounds[0] = NOTHING
    if argument.why in _COUNT_WHAT_IS_LEFT:
        grounds[0] = Knowledge(0, grounds[0].false & ~FIRST_COPIES)
    return grounds


def relied_on(argument: Argument, known: Knowledge) -> Knowledge:
    """Returns all the known facts that the argument needs.

    They come in raw form, such as "hole 1 is not red". `_as_stated` rewords them for the reader.
    """
    row, about = next(iter(argument.clues), None), argument.about
    true = false = 0
    match argument.why:
        case "ways.colors" if row:
            true = false = row.copies
        case "ways.holes" if row:
            true = false = row.placements
        case "ways.black" | "ways.both" if row:
            true = false = row.copies | row.placements
        case "only_earners.black" | "too_few.black" if row:
            false = row.placements
        case "only_earners.pegs" | "too_few.pegs" if row:
            false = row.copies
        case "too_many.white" if row:
            true, false = about, row.placements & _placements_of(about)
        case "under_four" if row:
            false = COPIES & ~row.copies
        case "too_few_left":
            false = COPIES
        case "last_color" | "no_color":
            false = _holes_with(about)
        case "last_hole" | "no_hole":
            true, false = about | _placements_of(about), _placements_of(about)
        case "used_up":
            true, false = _placements_of(about), COPIES_OF[colors_of(about)[0]]
        case "over_limit":
            true, false = about, COPIES_OF[colors_of(about)[0]]
        case "only_earners.all" | "clash" | "ways.hole":
            pass
        case _:
            true = about
    return Knowledge(true & known.true, false & known.false)


def _as_stated(facts: Knowledge, known: Knowledge) -> Knowledge:
    """Replaces each fact by the stronger one behind it, which is what the reader will remember.

    For example, "hole 1 is not red" becomes "the secret has no red" if that is known, or "hole 1 is
    blue" if that is known. "There is no third red" becomes "there is no second red" if that is
    known.
    """
    filled = _holes_with(known.true)
    false = 0
    for color in set(colors_of(facts.false & (COPIES | PLACEMENTS & ~filled))):
        excess = COPIES_OF[color] & known.false
        if excess & FIRST_COPIES or facts.false & COPIES_OF[color]:
            false |= next(each(excess))
    barred = facts.false & PLACEMENTS & ~_placements_of(false & FIRST_COPIES)
    taken = _holes_with(barred & filled)
    return Knowledge(facts.true | taken & known.true, false | barred & ~filled)


def _holes_with(claims: Claims) -> Claims:
    """Widens claims about some holes to all the colors of those holes.

    For example, "hole 2 is red" gives "hole 2 is red", "hole 2 is blue", and so on for every color.
    """
    return sum(placements for placements in IN_HOLE.values() if placements & claims)


def _placements_of(claims: Claims) -> Claims:
    """Widens claims about some colors to those colors in all four holes.

    For example, any claim about red gives "hole 1 is red", "hole 2 is red", and so on up to hole 4.
    """
    return sum(PLACEMENTS_OF[color] for color in set(colors_of(claims)))
