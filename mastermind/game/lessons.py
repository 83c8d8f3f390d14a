"""The lessons: tiny riddles that each teach one idea. Exactly one code fits the rows of each."""

from mastermind.game.notation import parse_code
from mastermind.game.round import Round
from mastermind.game.rules import Level

# Each line is the secret and then the guesses. A lesson's texts are the catalog's entries
# `lesson.<number>` and `lesson.<number>.title`. Its first hint must be about the idea that its
# text begins with, so its rows must offer no easier first step.
_LESSONS = (
    "1243 1234 1255",
    "6666 1122 3344 5555",
    "2211 1122",
    "3344 1122 3311 2244",
    "4343 6521 4423 2312",
    "1632 4555 1434 6142",
    "2455 2411 5125 1365",
    "6622 5535 5613 6222",
)
NUMBERS = range(1, len(_LESSONS) + 1)
# These lessons begin with the notes under the holes collapsed. They need no notes, and a newcomer
# could mistake the small pegs of the notes for the palette.
WITHOUT_NOTES = NUMBERS[:3]
# After this lesson, a player who has never won a round is invited to play one.
LAST_FOR_NEWCOMERS = 5


def lesson(number: int) -> Round:
    secret, *guesses = map(parse_code, _LESSONS[number - 1].split())
    return Round(Level.EASY, secret, guesses)
