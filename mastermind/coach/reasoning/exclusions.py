"""What a way rules out, and why. A reader needs that wherever an argument leans on it."""

from collections.abc import Iterator
from typing import NamedTuple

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
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way


class Exclusion(NamedTuple):
    """`why` names a sentence of the catalog, which says that these `claims` are false."""

    why: str
    claims: Claims


def exclusions(way: Way, known: Knowledge) -> Iterator[list[Exclusion]]:
    """A list for each of its consequences, and one for its contradiction. Each is said once."""
    arguments: list[Deduction | Contradiction] = list(way.consequences)
    if way.contradiction:
        arguments.append(way.contradiction)
    said = known.false
    for argument, supposed in zip(arguments, way.followed(known), strict=False):
        causes = _causes(_leaned_on(argument) & supposed.false & ~said, way, supposed)
        yield [Exclusion(why, claims & ~said) for why, claims in causes if claims & ~said]
        for _, claims in causes:
            said |= claims
        if isinstance(argument, Deduction):
            said |= Knowledge(0, 0).supposing(0, argument.false).false
        said |= Knowledge(0, 0).supposing(0, said).false


def _leaned_on(argument: Deduction | Contradiction) -> Claims:
    """The claims among which it needs some to be false."""
    clues = [argument.clue] if isinstance(argument, Deduction) else argument.clues
    row = next(iter(clues), None)
    colors = set(colors_of(argument.about))
    match argument.why:
        case "only_earners.black" | "too_few.black" if row:
            return row.places
        case "only_earners.pegs" | "too_few.pegs" if row:
            return row.copies
        case "too_many.white" if row:
            return row.places & sum(PLACES_OF[color] for color in colors)
        case "under_four" if row:
            return COPIES & ~row.copies
        case "last_color" | "no_color":
            return sum(places for places in IN_HOLE.values() if places & argument.about)
        case "last_hole" | "no_hole":
            return sum(PLACES_OF[color] for color in colors)
        case "used_up" | "over_limit":
            return sum(COPIES_OF[color] for color in colors)
    return 0


def _causes(needed: Claims, way: Way, supposed: Knowledge) -> list[tuple[str, Claims]]:
    filled = sum(places for places in IN_HOLE.values() if places & supposed.true)
    taken = needed & filled
    needed ^= taken
    unmatched = needed & way.false & COPIES
    for color in colors_of(way.false & FIRST_COPIES):
        if needed & (PLACES_OF[color] | COPIES_OF[color]):
            unmatched |= COPIES_OF[color] & FIRST_COPIES
            needed &= ~PLACES_OF[color]
    misplaced = needed & way.false & PLACES
    return [("unmatched", unmatched), ("misplaced", misplaced), ("taken", taken)]
