"""Simple statements about the secret, called *claims*, and which of them are known to hold.

There are two kinds of claim. A *placement* says that a hole has a color, as in "hole 2 is red". A
*copy* says that the secret has a color at least so many times: the first copy of red is "there is a
red", and the second is "there is a second red".

Claims describe feedback exactly. Each peg of a row makes one placement and one copy. The row gets a
black for each of its placements that is true, and a feedback peg (black or white) for each of its
copies that is true.

Each claim is one bit of an int, so a set of claims is an int too, and `&` and `|` combine sets.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from mastermind.coach.codes import CodeSet, space_of
from mastermind.game.rules import COLORS, HOLES, Code, Feedback, Level

Claims = int

ALL_HOLES = range(1, HOLES + 1)


def placement(hole: int, color: int) -> Claims:
    """Returns the bit that stands for "this hole has this color". Holes count from 1."""
    return 1 << (hole - 1) * len(COLORS) + color - 1


def copy(color: int, times: int) -> Claims:
    """Returns the bit that stands for "the secret has this color at least so many times".

    Returns 0, the empty set, if `times` is not between 1 and 4.
    """
    if times not in ALL_HOLES:
        return 0
    return 1 << HOLES * len(COLORS) + (color - 1) * HOLES + times - 1


IN_HOLE = {hole: sum(placement(hole, color) for color in COLORS) for hole in ALL_HOLES}
PLACEMENTS_OF = {color: sum(placement(hole, color) for hole in ALL_HOLES) for color in COLORS}
COPIES_OF = {color: sum(copy(color, times) for times in ALL_HOLES) for color in COLORS}
PLACEMENTS = sum(PLACEMENTS_OF.values())
COPIES = sum(COPIES_OF.values())
FIRST_COPIES = sum(copy(color, 1) for color in COLORS)
# Translates a claim's bit back into numbers. "Hole 2 is red" gives (red, 2), and "the secret has at
# least three reds" gives (red, 3).
MEANING = {placement(hole, color): (color, hole) for color in COLORS for hole in ALL_HOLES}
MEANING |= {copy(color, times): (color, times) for color in COLORS for times in ALL_HOLES}


def each(claims: Claims) -> Iterator[Claims]:
    """Yields each bit of the set by itself, the lowest first."""
    while claims:
        yield (lowest := claims & -claims)
        claims ^= lowest


def colors_of(claims: Claims) -> list[int]:
    """Returns the color that each claim is about. Two claims about red list red twice."""
    return [MEANING[claim][0] for claim in each(claims)]


def true_of(code: Code) -> Claims:
    """Returns all that is true of this code: each hole's color, and how often each color occurs."""
    pegs = enumerate(code, 1)
    return sum(
        placement(hole, color) | copy(color, code[:hole].count(color)) for hole, color in pegs
    )


class Clue(NamedTuple):
    """A row of the board (a guess and its feedback), in the form that the reasoning uses.

    `placements` has a claim such as "hole 2 is red" for each peg of the guess. Exactly `dark` of
    them are true, one for each black. `copies` has a claim such as "the secret has a second red"
    for each peg. Exactly `pegs` of those are true, one for each black or white.
    """

    number: int
    placements: Claims
    copies: Claims
    dark: int
    pegs: int

    @property
    def light(self) -> int:
        return self.pegs - self.dark


def clues_of(rows_by_number: Mapping[int, tuple[Code, Feedback]]) -> list[Clue]:
    return [
        Clue(number, true_of(guess) & PLACEMENTS, true_of(guess) & COPIES, dark, dark + light)
        for number, (guess, (dark, light)) in rows_by_number.items()
    ]


class Knowledge(NamedTuple):
    """What is known about the secret: which claims, such as "hole 2 is red", are true or false."""

    true: Claims
    false: Claims

    def open(self, claims: Claims) -> Claims:
        """Returns those of the given claims that are not yet known to be either true or false."""
        return claims & ~(self.true | self.false)

    def least(self, color: int) -> int:
        """Returns how many pegs of this color the secret is known to have at least."""
        return (COPIES_OF[color] & self.true).bit_count()

    def most(self, color: int) -> int:
        """Returns how many pegs of this color the secret can have at most."""
        return (COPIES_OF[color] & ~self.false).bit_count()

    def colors_left(self, hole: int) -> list[int]:
        return colors_of(IN_HOLE[hole] & ~self.false)

    def supposing(self, true: Claims, false: Claims) -> "Knowledge":
        """Returns this knowledge with more claims taken as true or false.

        Their obvious results are added too. For example, if hole 1 is red, then it is not blue, and
        the secret has a red.
        """
        all_true, all_false = self.true | true, self.false | false
        for claim in each(true & ~self.true):
            color, number = MEANING[claim]
            if claim & PLACEMENTS:
                all_false |= IN_HOLE[number] ^ claim
                number = (all_true & PLACEMENTS_OF[color]).bit_count()
            all_true |= _UP_TO[color][number]
        for claim in each(false & COPIES & ~self.false):
            color, times = MEANING[claim]
            all_false |= COPIES_OF[color] ^ _UP_TO[color][times - 1]
            if times == 1:
                all_false |= PLACEMENTS_OF[color]
        return Knowledge(all_true, all_false)

    def learning(self, true: Claims, false: Claims) -> "Knowledge":
        """Adds facts as `supposing` does, and also draws one more conclusion.

        If a color is ruled out for all four holes, the secret does not have that color.
        """
        known = self.supposing(true, false)
        gone = (COPIES_OF[color] for color in COLORS if not PLACEMENTS_OF[color] & ~known.false)
        return Knowledge(known.true, known.false | sum(gone))


# `_UP_TO[red][2]` is the set of the claims "the secret has a red" and "it has a second red", and
# likewise for any other color and count.
_UP_TO = {
    color: [sum(copy(color, n) for n in range(times + 1)) for times in range(HOLES + 1)]
    for color in COLORS
}


def nothing_known(level: Level) -> Knowledge:
    """Returns what is known before any row: only that colors outside the level do not occur."""
    lacking = COLORS[level.colors :]
    return Knowledge(0, sum(PLACEMENTS_OF[color] | COPIES_OF[color] for color in lacking))


def codes_with(level: Level, codes: CodeSet, true: Claims, false: Claims) -> CodeSet:
    """Returns those `codes` for which every claim in `true` holds, and no claim in `false` does."""
    having = _codes_by_claim(level)
    for claim in each(true):
        codes &= having.get(claim, 0)
    for claim in each(false):
        codes &= ~having.get(claim, 0)
    return codes


def all_that_holds(level: Level, codes: CodeSet) -> Knowledge:
    """Returns what all these codes agree on, such as "hole 1 is red" or "there is no blue"."""
    sets = _codes_by_claim(level).items()
    true = sum(claim for claim, having in sets if codes & having == codes)
    return Knowledge(true, sum(claim for claim, having in sets if not codes & having))


@cache
def _codes_by_claim(level: Level) -> dict[Claims, CodeSet]:
    space = space_of(level)
    return {
        claim: space.at[color][number - 1] if claim & PLACEMENTS else space.at_least[color][number]
        for claim, (color, number) in MEANING.items()
        if color <= level.colors
    }
