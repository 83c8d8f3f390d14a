"""Tiny puzzles, each with one idea. Exactly one code fits the rows of each."""

from mastermind.game.notation import parse_code
from mastermind.game.round import Round
from mastermind.game.rules import Level

# The secret, then the guesses. The line before each is `lesson.<number>` in the catalog.
_LESSONS = (
    "1243 1234 1255",
    "6666 1122 3344 5555",
    "2211 1122",
    "3344 1122 3311 2244",
    "4343 6521 4423 2312",
)
NUMBERS = range(1, len(_LESSONS) + 1)


def lesson(number: int) -> Round:
    secret, *guesses = map(parse_code, _LESSONS[number - 1].split())
    return Round(Level.EASY, secret, guesses)
