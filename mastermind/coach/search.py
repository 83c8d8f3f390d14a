"""What a position costs: its total, the number of guesses summed over all its possible secrets.

A search is a generator. It yields how much work it has done, in operations on sets, so that a
caller can slice it without looking at a clock; `finish` runs one to its end.
"""

import math
from collections.abc import Generator
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple, TypeVar

from mastermind.coach.codes import REPLIES, CodeSet, Space, members, partition
from mastermind.coach.shortlist import by_parts, possible_first, shortlist

T = TypeVar("T")
Work = Generator[int, None, T]
Colors = frozenset[int]

PROOFS_UP_TO = 48
PROOF_BUDGET = 200_000

_STEP = len(REPLIES)
_TELLS_NOTHING = 1  # The score of a guess with one reply, and no chance to win.
_GLANCE_EXACT_UP_TO = 6
_GLANCE_SHORTLIST = 16
_SHORTLIST = 160
_FINALISTS = 5


class Plan(NamedTuple):
    total: float
    guess: int


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def within(budget: int, work: Work[T]) -> Work[T | None]:
    """The result, or None if it takes more than the budget."""
    try:
        while budget >= 0:
            spent = next(work)
            budget -= spent
            yield spent
    except StopIteration as end:
        result: T = end.value
        return result
    return None


def least_total(count: int) -> int:
    """At best one code is hit at once, and one for each other reply with the second guess."""
    return 2 * count - 1 + max(0, count - len(REPLIES))


@cache
def typical_total(count: int) -> float:
    """A curve fitted to solved positions; see docs/coach.md."""
    if count <= 2:
        return least_total(count)
    size = math.log(count)
    # Rounded, so that no choice hangs on the last bit of a platform's logarithm.
    return round(count * (1.39 + 0.315 * size + 0.013 * size**2) * 64) / 64


class Search:
    """`played` is the set of colors in the guesses so far; the others are still alike."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self._solved: dict[CodeSet, Plan] = {}
        self._glanced: dict[CodeSet, float] = {}

    def try_to_solve(self, codes: CodeSet, played: Colors) -> Work[Plan | None]:
        """Size alone does not tell how long a proof takes, so it also has a budget."""
        if codes.bit_count() > PROOFS_UP_TO:
            return None
        return (yield from within(PROOF_BUDGET, self.solve(codes, played)))

    def solve(self, codes: CodeSet, played: Colors) -> Work[Plan]:
        """The best guess, proved by branch and bound."""
        count = codes.bit_count()
        if count <= 2:
            return Plan(least_total(count), next(members(codes)))
        if codes not in self._solved:
            best = Plan(math.inf, 0)
            guesses = self.space.distinct_guesses(codes, played)
            yield (count + 8) * _STEP
            for score, tied in by_parts(self.space, [list(members(codes))], codes, guesses):
                # Each reply lets at most one code be hit by the next guess; the rest need three.
                floor = 3 * count - score
                if floor >= best.total or score == _TELLS_NOTHING:
                    break
                for guess in possible_first(tied, codes):
                    total = yield from self.exact_total(codes, played, guess, best.total)
                    best = Plan(total, guess) if total < best.total else best
                    if best.total <= floor:
                        break
            self._solved[codes] = best
        return self._solved[codes]

    def exact_total(
        self, codes: CodeSet, played: Colors, guess: int, limit: float = math.inf
    ) -> Work[float]:
        """With best play after this guess. Once it is sure to reach `limit`, it stops counting."""
        parts = [(part.bit_count(), part) for part in partition(self.space, codes, guess)]
        yield 3 * _STEP
        total: float = codes.bit_count() + sum(least_total(count) for count, _ in parts)
        played = played.union(self.space.codes[guess])
        for count, part in sorted(parts, reverse=True):
            if count <= 2 or total >= limit:
                break
            plan = self._solved.get(part) or (yield from self.solve(part, played))
            total += plan.total - least_total(count)
        return total

    def look_ahead(self, codes: CodeSet, played: Colors) -> Work[Plan]:
        """A good guess where too many codes are left for a proof."""
        promising = yield from self.promising(codes, played, _SHORTLIST)
        plans = []
        # Guesses with the same estimate are mostly mirror images, so one of them will do.
        for _, alike in islice(groupby(promising, key=lambda plan: plan.total), _FINALISTS):
            guess = next(alike).guess
            plans.append(Plan((yield from self.likely_total(codes, played, guess)), guess))
        return min(plans)

    def likely_total(self, codes: CodeSet, played: Colors, guess: int) -> Work[float]:
        """An estimate that plays this guess and the next, and goes by sizes from there."""
        total: float = codes.bit_count()
        played = played.union(self.space.codes[guess])
        for part in partition(self.space, codes, guess):
            if part.bit_count() <= _GLANCE_EXACT_UP_TO:
                total += (yield from self.solve(part, played)).total
                continue
            if part not in self._glanced:
                plans = yield from self.promising(part, played, _GLANCE_SHORTLIST)
                self._glanced[part] = plans[0].total
            total += self._glanced[part]
        return total

    def promising(self, codes: CodeSet, played: Colors, length: int) -> Work[list[Plan]]:
        """Guesses by the sizes of their parts, the best first."""
        count = codes.bit_count()
        guesses = shortlist(self.space, codes, self.space.distinct_guesses(codes, played), length)
        yield min(count, 160) * 3 * _STEP
        plans = []
        for guess in guesses:
            sizes = (part.bit_count() for part in partition(self.space, codes, guess))
            plans.append(Plan(count + sum(map(typical_total, sizes)), guess))
            yield 3 * _STEP
        return sorted(plans)
