"""Sets of codes, stored so that the search can combine thousands of codes in one operation.

A code's rank is its index in the list of all codes of its level: 1111 has rank 0, 1112 has rank 1,
and so on. A set is one int, in which the bit for each member's rank is set.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise, product

from mastermind.game.rules import HOLES, Code, Feedback, Level, is_possible_feedback, rank_of

CodeSet = int
Rows = tuple[tuple[Code, Feedback], ...]

# Every feedback that can occur, with the win last. Three dark and one light is impossible.
FEEDBACKS = tuple(
    Feedback(dark, light)
    for dark in range(HOLES + 1)
    for light in range(HOLES + 1)
    if is_possible_feedback(dark, light)
)
# How many results of `by_feedback` are cached. One takes about 8 kB on Hard.
_CACHED_GUESSES = 3072


class Space:
    """All the codes of a level, with ready-made sets of them. Get one from `space_of`.

    `at[color][hole]` has the codes with that color in that hole, counting holes from 0.
    `at_least[color][n]` has the codes with at least n pegs of that color.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        self.colors = range(1, level.colors + 1)
        self.codes: list[Code] = list(product(self.colors, repeat=HOLES))
        self.all: CodeSet = (1 << len(self.codes)) - 1
        self.at = {
            color: [self._with_peg(hole, color) for hole in range(HOLES)] for color in self.colors
        }
        self.at_least = {color: self._at_least_of(self.at[color]) for color in self.colors}
        self._shared: dict[Code, list[CodeSet]] = {}
        self._halves: dict[tuple[int, Code], list[CodeSet]] = {}
        self._orderly: dict[tuple[int, ...], CodeSet] = {}

    def possible(self, rows: Rows) -> CodeSet:
        codes = self.all
        for guess, feedback in rows:
            codes &= by_feedback(self, rank_of(self.level, guess))[FEEDBACKS.index(feedback)]
        return codes

    def by_feedback(self, guess: int) -> list[CodeSet]:
        """Returns, for each of `FEEDBACKS`, the secrets that would give it to this guess."""
        code = self.codes[guess]
        (a0, a1, a2), (b0, b1, b2) = self._half(0, code[:2]), self._half(2, code[2:])
        dark = a0 & b0, a0 & b1 | a1 & b0, a0 & b2 | a1 & b1 | a2 & b0, a1 & b2 | a2 & b1, a2 & b2
        shared = self._sharing(tuple(sorted(code)))
        return [dark[darks] & shared[darks + lights] for darks, lights in FEEDBACKS]

    def distinct_guesses(self, codes: CodeSet, played: frozenset[int]) -> CodeSet:
        """Returns the guesses worth searching, leaving out those that only rename colors.

        Colors that no possible code has are interchangeable, and so are colors that were never
        played. For example, if 5 and 6 were never played, then 1156 is exactly as good as 1165.
        """
        absent = [color for color in self.colors if not codes & self.at_least[color][1]]
        fresh = tuple(color for color in self.colors if color not in played and color not in absent)
        if fresh not in self._orderly:
            self._orderly[fresh] = self._introducing_in_order(fresh)
        guesses = self._orderly[fresh]
        for color in absent[1:]:
            guesses ^= guesses & self.at_least[color][1]
        return guesses

    def _introducing_in_order(self, colors: tuple[int, ...]) -> CodeSet:
        codes = self.all
        for earlier, later in pairwise(colors):
            has_earlier = 0
            for hole in range(HOLES):
                codes &= has_earlier | ~self.at[later][hole]
                has_earlier |= self.at[earlier][hole]
        return codes

    def _with_peg(self, hole: int, color: int) -> CodeSet:
        run = len(self.colors) ** (HOLES - 1 - hole)
        period = "".join(("1" if other == color else "0") * run for other in self.colors[::-1])
        return int(period * (len(self.codes) // len(period)), 2)

    def _at_least_of(self, sets: Iterable[CodeSet]) -> list[CodeSet]:
        """Returns a list whose item k has the codes that are in at least k of the sets."""
        levels = [self.all]
        for codes in sets:
            levels = [self.all, *(high | low & codes for low, high in pairwise([*levels, 0]))]
        return levels

    def _exactly_of(self, sets: Iterable[CodeSet]) -> list[CodeSet]:
        return [low ^ high for low, high in pairwise([*self._at_least_of(sets), 0])]

    def _half(self, start: int, pegs: Code) -> list[CodeSet]:
        """Returns a list whose item k has the codes that would give these pegs exactly k black.

        `pegs` is half of a guess, and `start` is the hole at which that half begins.
        """
        if (start, pegs) not in self._halves:
            in_place = (self.at[color][hole] for hole, color in enumerate(pegs, start))
            self._halves[start, pegs] = self._exactly_of(in_place)
        return self._halves[start, pegs]

    def _sharing(self, pegs: Code) -> list[CodeSet]:
        """Returns a list whose item k has the codes with exactly k of these pegs, in any holes."""
        if pegs not in self._shared:
            enough = (self.at_least[peg][pegs[: at + 1].count(peg)] for at, peg in enumerate(pegs))
            self._shared[pegs] = self._exactly_of(enough)
        return self._shared[pegs]


space_of = cache(Space)
by_feedback = lru_cache(_CACHED_GUESSES)(Space.by_feedback)


def narrowing_rows(space: Space, rows: Rows) -> dict[int, tuple[Code, Feedback]]:
    """Returns, by row number, each row that rules out a code which the rows above it allowed.

    Together they allow the same codes as all the rows do, and they are few however many rows were
    given.
    """
    narrowing, codes = {}, space.all
    for number, row in enumerate(rows, 1):
        if (left := codes & space.possible((row,))) != codes:
            narrowing[number], codes = row, left
    return narrowing


def colors_in(rows: Rows) -> frozenset[int]:
    return frozenset(color for guess, _ in rows for color in guess)


def partition(space: Space, codes: CodeSet, guess: int) -> list[CodeSet]:
    """Splits the codes by the feedback that each would give to this guess, if it were the secret.

    The resulting sets are called *parts*. Empty sets and the winning feedback are left out.
    """
    return [part for secrets in by_feedback(space, guess)[:-1] if (part := codes & secrets)]


def members(codes: CodeSet) -> Iterator[int]:
    """Yields the rank of each code in the set, the lowest first."""
    bits = bin(codes)
    last = at = len(bits) - 1
    while (at := bits.rfind("1", 0, at + 1)) >= 0:
        yield last - at
        at -= 1
