"""One round of the game: a level, a secret and the guesses.

The feedback, the status and the score are worked out from those whenever they are needed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from mastermind.game.rules import (
    Code,
    Feedback,
    IllegalMoveError,
    Level,
    as_level,
    feedback,
    legal_code,
    win_score,
)
from mastermind.text import say

Status = Literal["playing", "won", "lost"]

# Feedback is cached, because the same rows are needed again each time the screen is drawn.
_feedback = lru_cache(256)(feedback)


@dataclass(frozen=True, slots=True, init=False)
class Round:
    """An immutable round. The constructor refuses moves that break the rules."""

    level: Level
    secret: Code = field(repr=False)
    guesses: tuple[Code, ...]
    gave_up: bool

    def __init__(
        self, level: Level | str, secret: Code, guesses: Sequence[Code] = (), gave_up: bool = False
    ) -> None:
        level = as_level(level)
        secret = legal_code(level, secret)
        guesses = tuple(legal_code(level, guess) for guess in guesses)
        before_last_move = guesses if gave_up else guesses[:-1]
        if secret in before_last_move or len(before_last_move) >= level.guesses:
            raise IllegalMoveError(say("round.over"))
        object.__setattr__(self, "level", level)
        object.__setattr__(self, "secret", secret)
        object.__setattr__(self, "guesses", guesses)
        object.__setattr__(self, "gave_up", gave_up)

    @property
    def status(self) -> Status:
        if self.guesses and self.guesses[-1] == self.secret:
            return "won"
        if self.gave_up or len(self.guesses) == self.level.guesses:
            return "lost"
        return "playing"

    @property
    def score(self) -> int:
        return win_score(self.level, len(self.guesses)) if self.status == "won" else 0

    @property
    def rows(self) -> tuple[tuple[Code, Feedback], ...]:
        """Returns each guess with its feedback, oldest first."""
        return tuple((guess, _feedback(self.secret, guess)) for guess in self.guesses)

    def play(self, guess: Sequence[int]) -> "Round":
        self._require_playing()
        return replace(self, guesses=(*self.guesses, legal_code(self.level, guess)))

    def give_up(self) -> "Round":
        self._require_playing()
        return replace(self, gave_up=True)

    def _require_playing(self) -> None:
        if self.status != "playing":
            raise IllegalMoveError(say("round.over"))
