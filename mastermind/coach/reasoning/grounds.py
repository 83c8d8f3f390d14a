"""Which facts an argument relies on, so that its sentences can name those and no others.

An *argument* is a deduction or a contradiction. For example, "only red can still earn this row's
black" relies on the facts that rule out the row's other three pegs.
"""

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    IN_HOLE,
    PLACES,
    PLACES_OF,
    Claims,
    Knowledge,
    colors_of,
    each,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way

Argument = Deduction | Contradiction

NOTHING = Knowledge(0, 0)
# These rely on nearly all that is known, so their sentences point to the grid instead of naming it.
_READ_OFF_THE_GRID = ("last_color", "no_color")
# These count the pegs that are left. The grid shows which colors those have, but not how often
# each can occur, so only the limits need a reminder.
_COUNT_WHAT_IS_LEFT = ("under_four", "too_few_left")


def earlier_grounds(argument: Argument, known: Knowledge) -> Knowledge:
    """The facts from earlier steps that a plain step, or the question of a table, relies on."""
    if argument.why in _READ_OFF_THE_GRID:
        return NOTHING
    return _as_stated(relied_on(argument, known), known)


def grounds_in_way(
    argument: Argument, way: Way, position: int, known: Knowledge
) -> list[Knowledge]:
    """The facts that an argument relies on, if it comes after `position` consequences of the way.

    They are sorted by where they come from: the earlier steps, then the supposition, and then each
    of those consequences.
    """
    stages = [known, *way.followed(known)[: position + 1]]
    true, false = relied_on(argument, stages[-1])
    # If a color is in the secret only because it is in some holes, those holes are the ground.
    stated = known.true | way.true | sum(step.true for step in way.consequences[:position])
    implied = true & COPIES & ~stated
    true = true & ~implied | _places_of(implied) & stages[-1].true
    # The supposition itself needs no reminder, and the board shows which holes it fills.
    true &= ~NOTHING.supposing(way.true, 0).true
    false &= ~_holes_with(way.true)
    grounds: list[Knowledge] = []
    # Going backwards drops each fact that a later one covers, as "no red" covers "one at most".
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
    """All the known claims that the argument needs, before they are put as a person would."""
    row, about = next(iter(argument.clues), None), argument.about
    true = false = 0
    match argument.why:
        case "ways.colors" if row:
            true = false = row.copies
        case "ways.holes" if row:
            true = false = row.places
        case "ways.black" | "ways.both" if row:
            true = false = row.copies | row.places
        case "only_earners.black" | "too_few.black" if row:
            false = row.places
        case "only_earners.pegs" | "too_few.pegs" if row:
            false = row.copies
        case "too_many.white" if row:
            true, false = about, row.places & _places_of(about)
        case "under_four" if row:
            false = COPIES & ~row.copies
        case "too_few_left":
            false = COPIES
        case "last_color" | "no_color":
            false = _holes_with(about)
        case "last_hole" | "no_hole":
            true, false = about | _places_of(about), _places_of(about)
        case "used_up":
            true, false = _places_of(about), COPIES_OF[colors_of(about)[0]]
        case "over_limit":
            true, false = about, COPIES_OF[colors_of(about)[0]]
        case "only_earners.all" | "clash" | "ways.hole":
            pass
        case _:
            true = about
    return Knowledge(true & known.true, false & known.false)


def _as_stated(facts: Knowledge, known: Knowledge) -> Knowledge:
    """The same facts in the form in which a person remembers them.

    "Hole 1 is not red" becomes "the secret has no red" or "hole 1 is blue", where one of those is
    the cause. "No third red" becomes "no second red", if that is known too.
    """
    filled = _holes_with(known.true)
    false = 0
    for color in set(colors_of(facts.false & (COPIES | PLACES & ~filled))):
        excess = COPIES_OF[color] & known.false
        if excess & FIRST_COPIES or facts.false & COPIES_OF[color]:
            false |= next(each(excess))
    barred = facts.false & PLACES & ~_places_of(false & FIRST_COPIES)
    taken = _holes_with(barred & filled)
    return Knowledge(facts.true | taken & known.true, false | barred & ~filled)


def _holes_with(claims: Claims) -> Claims:
    """Every place in the holes that these claims are about."""
    return sum(places for places in IN_HOLE.values() if places & claims)


def _places_of(claims: Claims) -> Claims:
    """Every place of the colors that these claims are about."""
    return sum(PLACES_OF[color] for color in set(colors_of(claims)))
