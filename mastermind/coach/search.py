"""What a position costs: its total, the number of guesses summed over all its possible secrets.

A search is a generator. It yields how much work it has done, in operations on sets, so that a
caller can slice it without looking at a clock; `finish` runs one to its end.
"""

import math
from collections.abc import Generator
from typing import NamedTuple, TypeVar

from mastermind.coach.codes import FEEDBACKS, CodeSet, Space, members, partition
from mastermind.coach.shortlist import by_parts, possible_first
from mastermind.game.rules import Level

T = TypeVar("T")
Work = Generator[int, None, T]
Colors = frozenset[int]

STEP = len(FEEDBACKS)
_TELLS_NOTHING = 1  # The score of a guess with one feedback, and no chance to win.


class Reach(NamedTuple):
    """The most codes that a proof is tried for, and the work that it may take."""

    codes: int
    budget: int


# Fewer colors leave fewer guesses to refute, and fewer positions that are large.
_REACH = {
    Level.EASY: Reach(codes=160, budget=1_500_000),
    Level.MEDIUM: Reach(codes=80, budget=300_000),
    Level.HARD: Reach(codes=64, budget=200_000),
}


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
    """At best one code is hit at once, and one for each other feedback with the second guess."""
    return 2 * count - 1 + max(0, count - len(FEEDBACKS))


class Search:
    """`played` is the set of colors in the guesses so far; the others are still alike."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self._solved: dict[CodeSet, Plan] = {}

    def try_to_solve(self, codes: CodeSet, played: Colors) -> Work[Plan | None]:
        """Size alone does not tell how long a proof takes, so it also has a budget."""
        reach = _REACH[self.space.level]
        if codes.bit_count() > reach.codes:
            return None
        return (yield from within(reach.budget, self.solve(codes, played)))

    def solve(self, codes: CodeSet, played: Colors) -> Work[Plan]:
        """The best guess, proved by branch and bound."""
        count = codes.bit_count()
        if count <= 2:
            return Plan(least_total(count), next(members(codes)))
        if codes not in self._solved:
            guesses = self.space.distinct_guesses(codes, played)
            self._solved[codes] = yield from self.best_of(codes, played, guesses)
        return self._solved[codes]

    def best_of(self, codes: CodeSet, played: Colors, guesses: CodeSet) -> Work[Plan]:
        """The best of these guesses, with any guess allowed later."""
        count, best = codes.bit_count(), Plan(math.inf, 0)
        yield (count + 8) * STEP
        for score, tied in by_parts(self.space, [list(members(codes))], codes, guesses):
            # Each feedback lets at most one code be hit by the next guess; the rest need three.
            floor = 3 * count - score
            if floor >= best.total or score == _TELLS_NOTHING:
                break
            for guess in possible_first(tied, codes):
                total = yield from self._total(codes, played, guess, best.total)
                best = Plan(total, guess) if total < best.total else best
                if best.total <= floor:
                    break
        return best

    def _total(self, codes: CodeSet, played: Colors, guess: int, limit: float) -> Work[float]:
        """With best play after this guess. Once it is sure to reach `limit`, it stops counting."""
        parts = [(part.bit_count(), part) for part in partition(self.space, codes, guess)]
        yield 3 * STEP
        total: float = codes.bit_count() + sum(least_total(count) for count, _ in parts)
        played = played.union(self.space.codes[guess])
        for count, part in sorted(parts, reverse=True):
            if count <= 2 or total >= limit:
                break
            plan = self._solved.get(part) or (yield from self.solve(part, played))
            total += plan.total - least_total(count)
        return total
