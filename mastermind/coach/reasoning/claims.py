"""Simple claims about the secret, each one bit of an int, and what is known of them.

A *place* claims that a hole has a color. A *copy* claims that the secret has a color at least so
many times. A row's black pegs count its true places, and all its pegs count its true copies.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mastermind.coach.codes import CodeSet, Rows, space_of
from mastermind.game.rules import COLORS, HOLES, Code, Level

Claims = int

ALL_HOLES = range(1, HOLES + 1)


def place(hole: int, color: int) -> Claims:
    return 1 << (hole - 1) * len(COLORS) + color - 1


def copy(color: int, times: int) -> Claims:
    """No claim for 0 times, or for more than there are holes."""
    if times not in ALL_HOLES:
        return 0
    return 1 << HOLES * len(COLORS) + (color - 1) * HOLES + times - 1


IN_HOLE = {hole: sum(place(hole, color) for color in COLORS) for hole in ALL_HOLES}
PLACES_OF = {color: sum(place(hole, color) for hole in ALL_HOLES) for color in COLORS}
COPIES_OF = {color: sum(copy(color, times) for times in ALL_HOLES) for color in COLORS}
PLACES = sum(PLACES_OF.values())
COPIES = sum(COPIES_OF.values())
FIRST_COPIES = sum(copy(color, 1) for color in COLORS)
# Each claim's color, with its hole or its number of times.
MEANING = {place(hole, color): (color, hole) for color in COLORS for hole in ALL_HOLES}
MEANING |= {copy(color, times): (color, times) for color in COLORS for times in ALL_HOLES}


def each(claims: Claims) -> Iterator[Claims]:
    while claims:
        yield (lowest := claims & -claims)
        claims ^= lowest


def colors_of(claims: Claims) -> list[int]:
    """One for each claim."""
    return [MEANING[claim][0] for claim in each(claims)]


def true_of(code: Code) -> Claims:
    pegs = enumerate(code, 1)
    return sum(place(hole, color) | copy(color, code[:hole].count(color)) for hole, color in pegs)


class Clue(NamedTuple):
    """A row. Of its `places`, `dark` are true, and of its `copies`, `pegs`."""

    number: int
    places: Claims
    copies: Claims
    dark: int
    pegs: int

    @property
    def light(self) -> int:
        return self.pegs - self.dark


def clues_of(rows: Rows) -> list[Clue]:
    return [
        Clue(number, true_of(guess) & PLACES, true_of(guess) & COPIES, dark, dark + light)
        for number, (guess, (dark, light)) in enumerate(rows, 1)
    ]


class Knowledge(NamedTuple):
    """The claims that are known to be true, and those known to be false."""

    true: Claims
    false: Claims

    def open(self, claims: Claims) -> Claims:
        return claims & ~(self.true | self.false)

    def least(self, color: int) -> int:
        return (COPIES_OF[color] & self.true).bit_count()

    def most(self, color: int) -> int:
        return (COPIES_OF[color] & ~self.false).bit_count()

    def colors_left(self, hole: int) -> list[int]:
        return colors_of(IN_HOLE[hole] & ~self.false)

    def supposing(self, true: Claims, false: Claims) -> "Knowledge":
        """With what goes without saying, such as that a hole has only one color."""
        all_true, all_false = self.true | true, self.false | false
        for claim in each(true & ~self.true):
            color, number = MEANING[claim]
            if claim & PLACES:
                all_false |= IN_HOLE[number] ^ claim
                number = (all_true & PLACES_OF[color]).bit_count()
            all_true |= _UP_TO[color][number]
        for claim in each(false & COPIES & ~self.false):
            color, times = MEANING[claim]
            all_false |= COPIES_OF[color] ^ _UP_TO[color][times - 1]
            if times == 1:
                all_false |= PLACES_OF[color]
        return Knowledge(all_true, all_false)

    def learning(self, true: Claims, false: Claims) -> "Knowledge":
        """As `supposing`, and a color that has gone from every hole of the grid is out."""
        known = self.supposing(true, false)
        gone = (COPIES_OF[color] for color in COLORS if not PLACES_OF[color] & ~known.false)
        return Knowledge(known.true, known.false | sum(gone))


# For each color, the copies up to each number of times, from 0.
_UP_TO = {
    color: [sum(copy(color, n) for n in range(times + 1)) for times in range(HOLES + 1)]
    for color in COLORS
}


def nothing_known(level: Level) -> Knowledge:
    lacking = COLORS[level.colors :]
    return Knowledge(0, sum(PLACES_OF[color] | COPIES_OF[color] for color in lacking))


def codes_with(level: Level, codes: CodeSet, true: Claims, false: Claims) -> CodeSet:
    """Those of the `codes` for which these claims are true, and those false."""
    having = _codes_by_claim(level)
    for claim in each(true):
        codes &= having.get(claim, 0)
    for claim in each(false):
        codes &= ~having.get(claim, 0)
    return codes


def all_that_holds(level: Level, codes: CodeSet) -> Knowledge:
    """What all these codes agree on."""
    sets = _codes_by_claim(level).items()
    true = sum(claim for claim, having in sets if codes & having == codes)
    return Knowledge(true, sum(claim for claim, having in sets if not codes & having))


@cache
def _codes_by_claim(level: Level) -> dict[Claims, CodeSet]:
    space = space_of(level)
    return {
        claim: space.at[color][number - 1] if claim & PLACES else space.at_least[color][number]
        for claim, (color, number) in MEANING.items()
        if color <= level.colors
    }
