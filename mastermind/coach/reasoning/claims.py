"""Simple claims about the secret, each one bit of an int, and what is known of them.

A *place* claims that a hole has a color. A *copy* claims that the secret has a color at least so
many times. A row's black pegs count its true places, and all its pegs count its true copies.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mastermind.game.rules import COLORS, HOLES, Code, Feedback, Level

Claims = int

ALL_HOLES = range(1, HOLES + 1)
_PLACES = HOLES * len(COLORS)


def place(hole: int, color: int) -> Claims:
    return 1 << (hole - 1) * len(COLORS) + color - 1


def copy(color: int, times: int) -> Claims:
    """No claim for 0 times, or for more than there are holes."""
    return 1 << _PLACES + (color - 1) * HOLES + times - 1 if 0 < times <= HOLES else 0


IN_HOLE = {hole: sum(place(hole, color) for color in COLORS) for hole in ALL_HOLES}
PLACES_OF = {color: sum(place(hole, color) for hole in ALL_HOLES) for color in COLORS}
COPIES_OF = {color: sum(copy(color, times) for times in ALL_HOLES) for color in COLORS}
PLACES, COPIES = sum(PLACES_OF.values()), sum(COPIES_OF.values())
FIRST_COPIES = sum(copy(color, 1) for color in COLORS)
# Each claim's color, with its hole or its number of times.
MEANING = {make(*pair): (color, number) for color in COLORS for number in ALL_HOLES
           for make, pair in ((place, (number, color)), (copy, (color, number)))}  # fmt: skip


def each(claims: Claims) -> Iterator[Claims]:
    while claims:
        yield (lowest := claims & -claims)
        claims ^= lowest


def true_of(code: Code) -> Claims:
    pegs = list(enumerate(code, 1))
    return sum(place(hole, color) | copy(color, code[:hole].count(color)) for hole, color in pegs)


def with_fewer(claims: Claims) -> Claims:
    """Adds the copies below each copy: a third red becomes three reds."""
    for claim in each(claims & COPIES):
        claims |= COPIES_OF[MEANING[claim][0]] & claim - 1
    return claims


class Clue(NamedTuple):
    """A row. Of its `places`, `dark` are true, and of its `copies`, `pegs`."""

    number: int
    places: Claims
    copies: Claims
    dark: int
    pegs: int


def clue(number: int, guess: Code, feedback: Feedback) -> Clue:
    claims = true_of(guess)
    return Clue(number, claims & PLACES, claims & COPIES, feedback.dark, sum(feedback))


class Knowledge:
    """The claims known to be true or false, each with the stated claims that it rests on."""

    def __init__(self, level: Level) -> None:
        self.level, self.colors = level, range(1, level.colors + 1)
        self.true: Claims = 0
        self.false: Claims = sum(PLACES_OF[c] | COPIES_OF[c] for c in COLORS[level.colors :])
        self._sources: dict[Claims, Claims] = {}

    def fork(self) -> "Knowledge":
        other = Knowledge(self.level)
        other.true, other.false, other._sources = self.true, self.false, dict(self._sources)
        return other

    def open(self, claims: Claims) -> Claims:
        return claims & ~(self.true | self.false)

    def behind(self, claims: Claims) -> Claims:
        sources = 0
        for claim in each(claims):
            sources |= self._sources.get(claim, 0)
        return sources

    def state(self, true: Claims, false: Claims) -> None:
        """Learns claims as sources of their own, so that `behind` can tell which were needed."""
        for claim in each(true | false):
            self._set(claim & true, claim & false, claim)
        self._count_holes()

    def learn(self, true: Claims, false: Claims, sources: Claims = 0) -> None:
        """With what goes without saying, such as that a hole has only one color."""
        self._set(true, false, sources)
        self._count_holes()

    def _count_holes(self) -> None:
        for color in self.colors:
            placed, barred = self.true & PLACES_OF[color], self.false & PLACES_OF[color]
            if placed and (sure := copy(color, placed.bit_count()) & ~self.true):
                self._set(sure, 0, self.behind(placed))
            if barred and (too_many := copy(color, HOLES - barred.bit_count() + 1) & ~self.false):
                self._set(0, too_many, self.behind(barred))

    def _set(self, true: Claims, false: Claims, sources: Claims) -> None:
        for claim in each(true):
            color, number = MEANING[claim]
            if claim & PLACES:
                false |= IN_HOLE[number] ^ claim
            else:
                true |= COPIES_OF[color] & claim - 1
        for claim in each(false & COPIES):
            color, times = MEANING[claim]
            false |= COPIES_OF[color] & -claim | (PLACES_OF[color] if times == 1 else 0)
        for claim in each(true & ~self.true | false & ~self.false):
            self._sources[claim] = self._sources.get(claim, 0) | sources
        self.true |= true
        self.false |= false
