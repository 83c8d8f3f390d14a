"""Finds and rates guesses approximately, where an exact search would take too long.

The *total* of a set of codes is the number of guesses needed, summed over each code as the secret.
A guess splits the set into *parts*, one for each feedback. docs/coach.md says how accurate the
estimates are.
"""

import math
from functools import cache
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from mastermind.coach.codes import CodeSet, partition
from mastermind.coach.search import STEP, Colors, Plan, Reach, Search, Work, least_total, within
from mastermind.coach.shortlist import shortlist
from mastermind.game.rules import Level

# A guess splits the codes into sets, one for each feedback. These are the largest set that is
# solved exactly, and the budget of work that all the sets of one guess share.
_PART_REACH = {
    Level.EASY: Reach(codes=160, budget=750_000),
    Level.MEDIUM: Reach(codes=80, budget=150_000),
    Level.HARD: Reach(codes=44, budget=60_000),
}
_SURE_UP_TO = 6
_POSSIBLE_PROOFS_UP_TO = 24
_POSSIBLE_BUDGET = 20_000
_GLANCE_SHORTLIST = 16
_POSSIBLE_SHORTLIST = 48
_LARGE_SHARE = 0.15

# `_glance` and `look_ahead` sometimes miss the best guess, so on average they overestimate the
# guesses needed. Each pair gives a number of codes and the average error for a set of that size, in
# hundredths of a guess per code. The errors were measured against the exact solver.
Bias = tuple[tuple[int, float], ...]
_GLANCE_BIAS: Bias = (
    (10, 0), (17, 2), (24, 3.7), (34, 5.9), (48, 7.7), (68, 8.6), (100, 7.8), (150, 4.7), (250, 2.6)
)  # fmt: skip
_LOOK_BIAS: Bias = ((14, 0), (34, 0.7), (48, 1), (100, 0.8), (250, 1.6))


class Width(NamedTuple):
    """How many guesses a search considers.

    `shortlist` guesses get a quick rating, by how many codes each feedback would leave. The best
    `finalists` of those get a closer look, by playing one more guess after them.
    """

    shortlist: int
    finalists: int


_FOR_ADVICE, _FOR_A_PART = Width(160, 8), Width(64, 4)


class Total(NamedTuple):
    guesses: float
    is_exact: bool


@cache
def typical_total(count: int) -> float:
    """Estimates the guesses needed for `count` possible codes, summed over each as the secret.

    It uses only the count, with a curve that was fitted to exactly solved cases.
    """
    if count <= 2:
        return least_total(count)
    size = math.log(count)
    # Logarithms can differ in their last bit between platforms. Rounding the result makes every
    # device choose the same guesses.
    return round(count * (1.39 + 0.315 * size + 0.013 * size**2) * 64) / 64


def _excess(bias: Bias, count: int) -> float:
    """Returns the average error of an estimate for `count` codes, for the caller to subtract.

    Between two of the sizes measured in `bias` it interpolates. Beyond them it uses the nearest
    one.
    """
    size = min(max(count, bias[0][0]), bias[-1][0])
    (start, low), (end, high) = next(pair for pair in pairwise(bias) if size <= pair[1][0])
    return count * (low + (high - low) * (size - start) / (end - start)) / 100


class Estimator:
    def __init__(self, search: Search) -> None:
        self._search, self._space = search, search.space
        self._reach = _PART_REACH[search.space.level]
        self._glanced: dict[CodeSet, float] = {}

    def look_ahead(self, codes: CodeSet, played: Colors, width: Width = _FOR_ADVICE) -> Work[Plan]:
        """Finds a good guess when too many codes are left to prove which guess is best."""
        guesses = self._space.distinct_guesses(codes, played)
        promising = yield from self._promising(codes, guesses, width.shortlist)
        plans = []
        # Guesses with the same estimate are mostly equivalent, so only one of each is tried.
        unlike = groupby(promising, key=lambda plan: plan.total)
        for _, alike in islice(unlike, width.finalists):
            guess = next(alike).guess
            plans.append(Plan((yield from self._likely_total(codes, played, guess)), guess))
        return min(plans)

    def best_possible(self, codes: CodeSet, played: Colors) -> Work[int]:
        """Finds a good guess among the codes that could be the secret.

        It spends less effort than `look_ahead`.
        """
        if codes.bit_count() <= _POSSIBLE_PROOFS_UP_TO:
            proof = yield from within(_POSSIBLE_BUDGET, self._search.best_of(codes, played, codes))
            if proof:
                return proof.guess
        return (yield from self._promising(codes, codes, _POSSIBLE_SHORTLIST))[0].guess

    def careful_total(self, codes: CodeSet, played: Colors, guess: int) -> Work[Total]:
        """Returns the guesses needed if this guess comes next, summed over all possible secrets.

        The guess splits the codes into sets, one for each feedback. These are solved exactly, from
        the smallest up, while the budget of work lasts. Any others are estimated, and the result
        then says that it is not exact.
        """
        count = codes.bit_count()
        played = played.union(self._space.codes[guess])
        parts = sorted(partition(self._space, codes, guess), key=int.bit_count)
        totals: list[float] = []
        yield from within(self._reach.budget, self._solve_in_turn(parts, played, totals))
        unsolved = parts[len(totals) :]
        for part in unsolved:
            # An error in a large set of codes matters most, so that set is searched more deeply.
            if part.bit_count() > _LARGE_SHARE * count:
                plan = yield from self.look_ahead(part, played, _FOR_A_PART)
                totals.append(plan.total - _excess(_LOOK_BIAS, part.bit_count()))
            else:
                totals.append((yield from self._glance(part, played)))
        return Total(count + sum(totals), is_exact=not unsolved)

    def _solve_in_turn(
        self, parts: list[CodeSet], played: Colors, totals: list[float]
    ) -> Work[None]:
        """Solves each set of codes that is small enough, and appends its result to `totals`.

        Results are appended and not returned, so that they survive if the caller stops this early.
        """
        for part in parts:
            if part.bit_count() <= self._reach.codes:
                totals.append((yield from self._search.solve(part, played)).total)

    def _likely_total(self, codes: CodeSet, played: Colors, guess: int) -> Work[float]:
        """Estimates the guesses needed if this guess comes next, summed over all the secrets.

        It plays this guess and one good guess more, and judges the codes then left by their number.
        """
        total: float = codes.bit_count()
        played = played.union(self._space.codes[guess])
        for part in partition(self._space, codes, guess):
            total += yield from self._glance(part, played)
        return total

    def _glance(self, codes: CodeSet, played: Colors) -> Work[float]:
        """Quickly estimates the guesses needed for these codes, summed over each as the secret.

        It plays one good guess, and judges the codes then left by their number. A very small set is
        solved exactly.
        """
        if codes.bit_count() <= _SURE_UP_TO:
            return (yield from self._search.solve(codes, played)).total
        if codes not in self._glanced:
            guesses = self._space.distinct_guesses(codes, played)
            plans = yield from self._promising(codes, guesses, _GLANCE_SHORTLIST)
            self._glanced[codes] = plans[0].total - _excess(_GLANCE_BIAS, codes.bit_count())
        return self._glanced[codes]

    def _promising(self, codes: CodeSet, guesses: CodeSet, length: int) -> Work[list[Plan]]:
        """Returns up to `length` promising guesses, each with a rough rating, the best first.

        The rating depends only on how many codes each feedback to the guess would leave.
        """
        count = codes.bit_count()
        listed = shortlist(self._space, codes, guesses, length)
        yield min(count, 160) * 3 * STEP
        plans = []
        for guess in listed:
            sizes = map(int.bit_count, partition(self._space, codes, guess))
            plans.append(Plan(count + sum(map(typical_total, sizes)), guess))
            yield 3 * STEP
        return sorted(plans)
