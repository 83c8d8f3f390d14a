"""Runs in Pyodide: one minimax move over all guesses, with sets and with a plain double loop."""

import json
import time
from collections import Counter

from mastermind import Level, feedback
from mastermind.coach.codes import Space
from mastermind.coach.strategies import RULES, by_rule


def with_sets():
    space = Space(Level.EASY)
    table = [space.by_feedback(guess) for guess in range(len(space.codes))]
    return space.codes[by_rule(RULES["knuth"], table, space.all, space.all)]


def with_a_double_loop(codes):
    return min(codes, key=lambda guess: max(Counter(feedback(s, guess) for s in codes).values()))


def timed(move, *arguments):
    begun = time.perf_counter()
    assert move(*arguments) == (1, 1, 2, 2)
    return (time.perf_counter() - begun) * 1000


def main(_):
    return json.dumps([timed(with_sets), timed(with_a_double_loop, Space(Level.EASY).codes)])
