"""The coach's next guess in "Crack my code" and the solver, where the player gives the feedback."""

from functools import lru_cache

from mastermind.coach.advice import advise_without_limit
from mastermind.coach.codes import Rows
from mastermind.coach.search import finish
from mastermind.game.rules import Code, Level


@lru_cache(4)
def coachs_guess(level: Level, rows: Rows) -> Code:
    """Returns the guess that the coach would play after these rows. Some code must fit them.

    Finding one guess is quick, so the search runs to its end at once and not in slices.
    """
    return finish(advise_without_limit(level, rows)).guess
