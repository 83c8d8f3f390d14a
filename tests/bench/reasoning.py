"""How plain the steps of `explain` are, and how fast they are found."""

import random

from mastermind import Level, riddle
from mastermind.coach.reasoning.hints import hint
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import finish
from mastermind.coach.solving import checked_rows
from mastermind.game.draft import Draft
from mastermind.game.notes import notes_of, with_notes
from tests.bench.coach import REVIEWS
from tests.bench.report import figure, p95, ratio
from tests.support.histories import sloppy_round
from tests.support.runtime import run_in_pyodide

RIDDLES = 300
TIMING = """
import json, time
from mastermind import Level, Round, parse_code
from mastermind.coach.review import review_turn
from mastermind.coach.search import finish

def review(secret, guesses):
    round = Round(Level.HARD, parse_code(secret))
    for guess in guesses:
        round = round.play(parse_code(guess))
    return [finish(review_turn(round, number + 1)) for number in range(len(guesses))]

def timed(work, arguments):
    begun = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - begun) * 1000

def main(_):
    ours = [timed(work, each) for each in CASES]
    return json.dumps([ours, [timed(review, each) for each in ROUNDS]])
"""


def riddles():
    """Seeded riddles, in which each level has each grade equally often."""
    for seed in range(RIDDLES):
        level = list(Level)[seed % 3]
        rows = riddle(level, seed, grade=seed // 3 % 5 + 1).rows
        yield level.value, [(guess, tuple(feedback)) for guess, feedback in rows]


def steps(_):
    positions = (
        Position(Level(level), checked_rows(Level(level), rows)) for level, rows in riddles()
    )
    at_once = [
        all(step.depth == 0 and not step.is_last_resort for step in finish(prove(position)))
        for position in positions
    ]
    share = f"{sum(at_once) / len(at_once):.1%}"
    figure("Riddles in which every strike follows at once", share, "at least 60%")


def against_reviews(name, script, cases):
    """Times the script's function `work` on each of the `cases` in Pyodide, against a review."""
    chance = random.Random(0)
    rounds = [sloppy_round("hard", chance, care=0.3) for _ in range(REVIEWS)]
    ours, reviews = run_in_pyodide(f"{script}\nCASES = {cases}\nROUNDS = {rounds}\n{TIMING}")
    ratio(f"{name} / review, 95th percentiles", p95(ours), p95(reviews), "at most 1")


def speed(_):
    against_reviews("Explanation", "from mastermind import explain as work", list(riddles()))


HINT = """
from mastermind.coach.reasoning.hints import hint
from mastermind.game.notes import Cross, Notes
from mastermind.game.rules import Feedback

def work(level, rows, crosses, ringed):
    rows = tuple((guess, Feedback(*counts)) for guess, counts in rows)
    return hint(Level(level), rows, Notes(tuple(Cross(*each) for each in crosses), ringed))
"""


def positions_of_hints():
    """Solves every fifth riddle by hints alone, and yields the notes before each hint."""
    for level, rows in list(riddles())[::5]:
        checked, draft = checked_rows(Level(level), rows), Draft()
        while (found := hint(Level(level), checked, notes := notes_of(draft))).steps:
            yield level, rows, list(map(tuple, notes.crosses)), notes.ringed
            draft = with_notes(draft, found.adds)


def hint_speed(_):
    against_reviews("Hint", HINT, list(positions_of_hints()))
