"""The exact search, which proves which guess finds the secret soonest on average.

It minimizes the *total*: the number of guesses still needed, summed over all the possible secrets.
With two codes left the total is 3: one guess if the first try is right, and two if it is not.

A search is a generator (`Work`) that yields how much work it has done, counted in operations on
sets. A caller can thus pause it or give it a budget without looking at a clock. `finish` runs a
search to its end.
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

STEP = len(FEEDBACKS)  # The work of splitting one set by one guess.
_TELLS_NOTHING = 1  # What `by_parts` scores a guess that can get only one feedback and cannot win.


class Reach(NamedTuple):
    """The limits of an exact search: the most `codes` it is tried for, and its `budget` of work."""

    codes: int
    budget: int


# A level with fewer colors can afford higher limits. It has fewer guesses to try, and less often
# has many codes left.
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
    """Runs the work and returns its result, or None if it takes more than the budget."""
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
    """Returns a lower bound on the guesses needed for `count` codes, summed over each as secret.

    At best, one code is found with the first guess, and one for each other feedback with the
    second. All the remaining codes need at least three guesses.
    """
    return 2 * count - 1 + max(0, count - len(FEEDBACKS))


class Search:
    """An exact search for the best guess, which remembers the sets of codes that it has solved.

    Its methods take `played`, the colors of the guesses so far. All other colors are still
    interchangeable, which leaves fewer guesses to try.
    """

    def __init__(self, space: Space) -> None:
        self.space = space
        self._solved: dict[CodeSet, Plan] = {}

    def try_to_solve(self, codes: CodeSet, played: Colors) -> Work[Plan | None]:
        """Returns the best guess, or None if the set is too large or the proof takes too long."""
        reach = _REACH[self.space.level]
        if codes.bit_count() > reach.codes:
            return None
        return (yield from within(reach.budget, self.solve(codes, played)))

    def solve(self, codes: CodeSet, played: Colors) -> Work[Plan]:
        """Returns the best guess for these possible codes, proved by branch and bound.

        The result also has the guesses needed with best play, summed over each code as the secret.
        """
        count = codes.bit_count()
        if count <= 2:
            return Plan(least_total(count), next(members(codes)))
        if codes not in self._solved:
            guesses = self.space.distinct_guesses(codes, played)
            self._solved[codes] = yield from self.best_of(codes, played, guesses)
        return self._solved[codes]

    def best_of(self, codes: CodeSet, played: Colors, guesses: CodeSet) -> Work[Plan]:
        """Returns the best next guess among `guesses`. Later guesses may be any code."""
        count, best = codes.bit_count(), Plan(math.inf, 0)
        yield (count + 8) * STEP
        for score, tied in by_parts(self.space, [list(members(codes))], codes, guesses):
            # `floor` is the best total that a guess with this score could reach. For each feedback,
            # at most one code can be found by the following guess. The other codes need three
            # guesses or more.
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
        """Returns the guesses needed if this guess comes next, summed over all possible secrets.

        It assumes best play afterwards. It stops early once the sum is sure to reach `limit`, and
        then returns a lower bound.
        """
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
