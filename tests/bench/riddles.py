"""How soon the next riddle is ready."""

from tests.bench.reasoning import against_reviews

RIDDLES = 200
DRAWING = """
from mastermind import riddle

def work(seed):
    riddle("hard", seed, difficulty=5)
"""


def speed(_):
    against_reviews("Next riddle", DRAWING, [(seed,) for seed in range(RIDDLES)])
