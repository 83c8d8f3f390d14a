"""How soon the solver has the coach's guess for rows that were entered by hand."""

import random

from tests.bench.reasoning import against_reviews
from tests.support import oracle

POSITIONS = 200
GUESSING = """
from mastermind.game.rules import Feedback
from mastermind.page.tasks.own_board import coachs_guess

def work(rows):
    coachs_guess(Level.HARD, tuple((guess, Feedback(*counts)) for guess, counts in rows))
"""


def _position(chance):
    """Up to eight random guesses. Half of the players use only one or two colors in a guess."""
    secret, width = chance.choice(oracle.codes("hard")), chance.choice([2, 8])
    guesses = (
        "".join(chance.choices(chance.sample("12345678", width), k=4))
        for _ in range(chance.randint(1, 8))
    )
    return [(tuple(map(int, guess)), tuple(oracle.feedback(secret, guess))) for guess in guesses]


def speed(_):
    chance = random.Random(0)
    against_reviews("The coach's guess", GUESSING, [(_position(chance),) for _ in range(POSITIONS)])
