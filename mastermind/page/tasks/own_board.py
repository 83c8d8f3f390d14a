"""The coach's guess on the player's own board."""

from functools import lru_cache

from mastermind.coach.advice import advise_without_limit
from mastermind.coach.codes import Rows
from mastermind.coach.search import finish
from mastermind.game.rules import Code, Level


@lru_cache(4)
def coachs_guess(level: Level, rows: Rows) -> Code:
    """Some code must fit the rows. One guess is quick enough to be worked out in a single step."""
    return finish(advise_without_limit(level, rows)).guess
