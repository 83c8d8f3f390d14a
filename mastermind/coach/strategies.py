"""The strategies that `mastermind evaluate` compares, and how many guesses each needs."""

import math
from collections.abc import Callable, Iterator, Sequence

from mastermind.coach.advice import advise
from mastermind.coach.codes import (
    FEEDBACKS,
    CodeSet,
    Rows,
    by_feedback,
    colors_in,
    members,
    space_of,
)
from mastermind.coach.search import finish
from mastermind.coach.shortlist import possible_first
from mastermind.game.rules import Code, Level, rank_of

Strategy = Callable[[Rows], Code]
Rule = Callable[[list[int]], float]

# Each rule scores a guess from a list of how many codes each feedback would leave. It looks no
# further ahead, and a lower score is better.
RULES: dict[str, Rule] = {
    "knuth": max,
    "most-parts": lambda sizes: sizes.count(0),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "entropy": lambda sizes: round(sum(size * math.log(size) for size in sizes if size), 9),
}
NAMES = (*RULES, "coach")


def strategy(name: str, level: Level) -> Strategy:
    if name == "coach":
        return lambda rows: finish(advise(level, rows)).guess
    space = space_of(level)
    table = [space.by_feedback(guess) for guess in range(len(space.codes))]

    def choose(rows: Rows) -> Code:
        codes = space.possible(rows)
        guesses = space.distinct_guesses(codes, colors_in(rows))
        return space.codes[by_rule(RULES[name], table, codes, guesses)]

    return choose


def by_rule(rule: Rule, table: Sequence[list[CodeSet]], codes: CodeSet, guesses: CodeSet) -> int:
    """Returns the guess to which the rule gives the best (lowest) score.

    In a tie, a guess that could be the secret wins, and then the code with the lowest digits.
    """
    if codes.bit_count() <= 2:
        return next(members(codes))
    return min(
        possible_first(guesses, codes),
        key=lambda guess: rule([(codes & secrets).bit_count() for secrets in table[guess]]),
    )


def guesses_needed(level: Level, choose: Strategy, rows: Rows = ()) -> Iterator[int]:
    """Yields the number of guesses that each possible secret takes, ignoring the level's limit."""
    space, guess = space_of(level), choose(rows)
    codes = space.possible(rows)
    for feedback, secrets in zip(FEEDBACKS, by_feedback(space, rank_of(level, guess)), strict=True):
        if codes & secrets and feedback == FEEDBACKS[-1]:
            yield len(rows) + 1
        elif codes & secrets:
            yield from guesses_needed(level, choose, (*rows, (guess, feedback)))
