"""The rules, written independently of the engine, for tests to check it and play against it."""

from collections import Counter
from itertools import product
from operator import eq

LEVELS = {"easy": (6, 12, 200), "medium": (7, 10, 400), "hard": (8, 8, 700)}


def feedback(secret, guess):
    dark, shared = sum(map(eq, secret, guess)), 0
    for color in set(guess):
        shared += min(secret.count(color), guess.count(color))
    return dark, shared - dark


def codes(level):
    return ["".join(code) for code in product("12345678"[: LEVELS[level][0]], repeat=4)]


def possible(level, rows):
    """The codes that fit rows of (guess, dark, light)."""
    left = codes(level)
    for guess, dark, light in rows:
        left = [code for code in left if feedback(code, guess) == (dark, light)]
    return left


def next_guess(level, rows):
    """A guess from the feedback alone. It wins within any level's guesses."""
    if not rows:
        return "1234"
    left = possible(level, rows)
    return min(
        left[::-7], key=lambda guess: max(Counter(feedback(c, guess) for c in left).values())
    )
