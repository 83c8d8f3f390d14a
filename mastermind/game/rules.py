"""The rules of Mastermind: the levels, what a valid code is, feedback and scores."""

import datetime
from collections.abc import Sequence
from enum import Enum
from typing import Literal, NamedTuple, Self

from mastermind.text import excerpt, say

HOLES = 4
COLORS = range(1, 9)
DIFFICULTIES = range(1, 6)  # The difficulties that a riddle can have.
GUESS_PENALTY = 20
LOWEST_WIN = 50

Code = tuple[int, ...]
Credit = Literal["dark", "light", "none"]


class MalformedCodeError(ValueError):
    """Raised when something that is given as a code is not four colors."""


class IllegalMoveError(ValueError):
    """Raised for a color that the level does not have, or for a move after the round has ended."""


class Feedback(NamedTuple):
    """How many pegs have the right color in the right hole (dark), or in a wrong hole (light)."""

    dark: int
    light: int


def is_possible_feedback(dark: int, light: int) -> bool:
    """Returns whether a guess can earn this feedback.

    Three dark and one light cannot occur: with three pegs in the right holes, the fourth has no
    other hole to belong in.
    """
    return dark + light <= HOLES and (dark, light) != (HOLES - 1, 1)


class Level(Enum):
    """A level, with its number of colors, its number of guesses and its highest score.

    `Level("easy")` looks a level up by its name.
    """

    EASY = "easy", 6, 12, 200
    MEDIUM = "medium", 7, 10, 400
    HARD = "hard", 8, 8, 700

    _value_: str
    colors: int
    guesses: int
    base_score: int

    def __new__(cls, name: str, colors: int = 0, guesses: int = 0, base_score: int = 0) -> Self:
        level = object.__new__(cls)
        level._value_ = name
        level.colors, level.guesses, level.base_score = colors, guesses, base_score
        return level

    @property
    def title(self) -> str:
        return say(f"level.{self.value}")

    @property
    def code_count(self) -> int:
        return int(self.colors**HOLES)


MOST_GUESSES = max(level.guesses for level in Level)


def as_level(level: Level | str) -> Level:
    """Returns the level, given either a `Level` or its name in any letter case."""
    try:
        return level if isinstance(level, Level) else Level(str(level).lower())
    except ValueError:
        raise ValueError(say("level.unknown", value=excerpt(level))) from None


def as_code(pegs: Sequence[int]) -> Code:
    """Returns the pegs as a tuple. Raises `MalformedCodeError` unless they are four colors."""
    if not isinstance(pegs, tuple | list):
        raise MalformedCodeError(say("code.not_pegs", kind=type(pegs).__name__))
    if len(pegs) != HOLES:
        raise MalformedCodeError(say("code.length", count=len(pegs), holes=HOLES))
    for peg in pegs:
        if type(peg) is not int or peg not in COLORS:
            raise MalformedCodeError(say("code.not_a_color", peg=repr(peg)))
    return tuple(pegs)


def legal_code(level: Level, pegs: Sequence[int]) -> Code:
    """Returns the pegs as a tuple. Raises an error unless they are four colors of this level."""
    code = as_code(pegs)
    if (highest := max(code)) > level.colors:
        raise IllegalMoveError(
            say("code.beyond_level", color=highest, level=level.title, colors=level.colors)
        )
    return code


def code_at(level: Level, number: int) -> Code:
    """Returns the code at this index among the level's codes in order: 0 is 1111, 1 is 1112.

    Larger numbers wrap around. So a random number of 128 bits picks each code with the same chance,
    to within 2**-116.
    """
    return tuple(number // level.colors**power % level.colors + 1 for power in range(HOLES))[::-1]


def rank_of(level: Level, code: Code) -> int:
    """Returns the code's index among the level's codes in order. `code_at` does the reverse."""
    rank = 0
    for color in code:
        rank = rank * level.colors + color - 1
    return rank


def feedback(secret: Sequence[int], guess: Sequence[int]) -> Feedback:
    """Returns the dark and light counts that a guess earns against a secret.

    Each peg of either code is matched at most once, and exact matches are made first.
    """
    earned = credit(as_code(secret), as_code(guess))
    return Feedback(earned.count("dark"), earned.count("light"))


def credit(secret: Code, guess: Code) -> list[Credit]:
    """Returns what each peg of the guess earns: "dark", "light" or "none".

    If several misplaced pegs of one color compete for a "light", the leftmost gets it.
    """
    unmatched = [hidden for hidden, peg in zip(secret, guess, strict=True) if hidden != peg]
    earned: list[Credit] = []
    for hidden, peg in zip(secret, guess, strict=True):
        if hidden == peg:
            earned.append("dark")
        elif peg in unmatched:
            unmatched.remove(peg)
            earned.append("light")
        else:
            earned.append("none")
    return earned


def win_score(level: Level, guess_count: int) -> int:
    return max(LOWEST_WIN, level.base_score - GUESS_PENALTY * (guess_count - 1))


def days_difficulty(date: datetime.date) -> int:
    """Returns the difficulty of the day's riddle, which rises from 1 on Monday to 5 on Sunday."""
    return (1, 2, 2, 3, 3, 4, 5)[date.weekday()]
