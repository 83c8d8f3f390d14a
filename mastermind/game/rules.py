"""Levels, codes, feedback and scores."""

import datetime
from collections.abc import Sequence
from enum import Enum
from typing import Literal, NamedTuple, Self

from mastermind.text import excerpt, say

HOLES = 4
COLORS = range(1, 9)
DIFFICULTIES = range(1, 6)  # Of a riddle.
GUESS_PENALTY = 20
LOWEST_WIN = 50

Code = tuple[int, ...]
Credit = Literal["dark", "light", "none"]


class MalformedCodeError(ValueError):
    """Something that is not four colors was given as a code."""


class IllegalMoveError(ValueError):
    """A well-formed move that the level or the state of the round forbids."""


class Feedback(NamedTuple):
    """Right colors in the right place (dark), and in the wrong place (light)."""

    dark: int
    light: int


def is_possible_feedback(dark: int, light: int) -> bool:
    """There are 14 replies. With three pegs in place, the fourth has no other hole to be in."""
    return dark + light <= HOLES and (dark, light) != (HOLES - 1, 1)


class Level(Enum):
    """A difficulty. `Level("easy")` looks one up by name."""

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
    """A level may be given by its name, in any letter case."""
    try:
        return level if isinstance(level, Level) else Level(str(level).lower())
    except ValueError:
        raise ValueError(say("level.unknown", value=excerpt(level))) from None


def as_code(pegs: Sequence[int]) -> Code:
    """The pegs as a tuple, if they are four colors."""
    if not isinstance(pegs, tuple | list):
        raise MalformedCodeError(say("code.not_pegs", kind=type(pegs).__name__))
    if len(pegs) != HOLES:
        raise MalformedCodeError(say("code.length", count=len(pegs), holes=HOLES))
    for peg in pegs:
        if type(peg) is not int or peg not in COLORS:
            raise MalformedCodeError(say("code.not_a_color", peg=repr(peg)))
    return tuple(pegs)


def legal_code(level: Level, pegs: Sequence[int]) -> Code:
    """The pegs as a tuple, if they are four colors that the level has."""
    code = as_code(pegs)
    if (highest := max(code)) > level.colors:
        raise IllegalMoveError(
            say("code.beyond_level", color=highest, level=level.title, colors=level.colors)
        )
    return code


def code_at(level: Level, number: int) -> Code:
    """The code with this rank, from 1111 at 0. Larger numbers wrap around.

    A random number of 128 bits thus picks each code with the same chance, to within 2**-116.
    """
    return tuple(number // level.colors**power % level.colors + 1 for power in range(HOLES))[::-1]


def rank_of(level: Level, code: Code) -> int:
    """The inverse of `code_at`."""
    rank = 0
    for color in code:
        rank = rank * level.colors + color - 1
    return rank


def feedback(secret: Sequence[int], guess: Sequence[int]) -> Feedback:
    """What a guess earns. Each peg of either code counts once, exact matches first."""
    earned = credit(as_code(secret), as_code(guess))
    return Feedback(earned.count("dark"), earned.count("light"))


def credit(secret: Code, guess: Code) -> list[Credit]:
    """What each peg of the guess earns. Among equal pegs the leftmost gets the light one."""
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
    """Picks the shelf of the day's riddle, from the easiest on Monday to the hardest on Sunday."""
    return (1, 2, 2, 3, 3, 4, 5)[date.weekday()]
