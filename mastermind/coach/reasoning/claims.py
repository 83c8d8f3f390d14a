"""Simple claims about the secret, and what is known of them.

There are two kinds of claim. A *place* says that a hole has a color, as in "hole 2 is red". A
*copy* says that the secret has a color at least so many times, as in "there is a second red".

Both describe feedback exactly. A row's black is the number of its places that are true, and its
black and white together are the number of its copies that are true. Each claim is one bit of an
int, so a set of claims is an int too, and `&` and `|` combine sets.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from mastermind.coach.codes import CodeSet, space_of
from mastermind.game.rules import COLORS, HOLES, Code, Feedback, Level

Claims = int

ALL_HOLES = range(1, HOLES + 1)


def place(hole: int, color: int) -> Claims:
    return 1 << (hole - 1) * len(COLORS) + color - 1


def copy(color: int, times: int) -> Claims:
    """The claim that the secret has the color so many `times`. It is empty outside 1 to 4."""
    if times not in ALL_HOLES:
        return 0
    return 1 << HOLES * len(COLORS) + (color - 1) * HOLES + times - 1


IN_HOLE = {hole: sum(place(hole, color) for color in COLORS) for hole in ALL_HOLES}
PLACES_OF = {color: sum(place(hole, color) for hole in ALL_HOLES) for color in COLORS}
COPIES_OF = {color: sum(copy(color, times) for times in ALL_HOLES) for color in COLORS}
PLACES = sum(PLACES_OF.values())
COPIES = sum(COPIES_OF.values())
FIRST_COPIES = sum(copy(color, 1) for color in COLORS)
# For a place this gives its color and hole, and for a copy its color and number of times.
MEANING = {place(hole, color): (color, hole) for color in COLORS for hole in ALL_HOLES}
MEANING |= {copy(color, times): (color, times) for color in COLORS for times in ALL_HOLES}


def each(claims: Claims) -> Iterator[Claims]:
    while claims:
        yield (lowest := claims & -claims)
        claims ^= lowest


def colors_of(claims: Claims) -> list[int]:
    """The color of each claim, so a color can occur more than once."""
    return [MEANING[claim][0] for claim in each(claims)]


def true_of(code: Code) -> Claims:
    pegs = enumerate(code, 1)
    return sum(place(hole, color) | copy(color, code[:hole].count(color)) for hole, color in pegs)


class Clue(NamedTuple):
    """A row as claims. Exactly `dark` of its `places` are true, and `pegs` of its `copies`."""

    number: int
    places: Claims
    copies: Claims
    dark: int
    pegs: int

    @property
    def light(self) -> int:
        return self.pegs - self.dark


def clues_of(rows_by_number: Mapping[int, tuple[Code, Feedback]]) -> list[Clue]:
    return [
        Clue(number, true_of(guess) & PLACES, true_of(guess) & COPIES, dark, dark + light)
        for number, (guess, (dark, light)) in rows_by_number.items()
    ]


class Knowledge(NamedTuple):
    """The claims that are known to be true, and those known to be false."""

    true: Claims
    false: Claims

    def open(self, claims: Claims) -> Claims:
        """Those of the claims that are not yet known to be true or false."""
        return claims & ~(self.true | self.false)

    def least(self, color: int) -> int:
        return (COPIES_OF[color] & self.true).bit_count()

    def most(self, color: int) -> int:
        return (COPIES_OF[color] & ~self.false).bit_count()

    def colors_left(self, hole: int) -> list[int]:
        return colors_of(IN_HOLE[hole] & ~self.false)

    def supposing(self, true: Claims, false: Claims) -> "Knowledge":
        """Adds these claims and their obvious results, such as that a red hole is not blue."""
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
        """Like `supposing`, but also rules out each color for which no hole is left."""
        known = self.supposing(true, false)
        gone = (COPIES_OF[color] for color in COLORS if not PLACES_OF[color] & ~known.false)
        return Knowledge(known.true, known.false | sum(gone))


# `_UP_TO[color][n]` is the set of the first n copies of that color.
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
    """The claims that are true of all these codes, and those that are false of all of them."""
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
