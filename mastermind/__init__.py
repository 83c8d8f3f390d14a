"""The code-breaking game Mastermind. The names exported here are the whole public API."""

from mastermind.game.notation import parse_code
from mastermind.game.round import Round
from mastermind.game.rules import Feedback, IllegalMoveError, Level, MalformedCodeError, feedback

__version__ = "0.1.0"
__all__ = [
    "Feedback",
    "IllegalMoveError",
    "Level",
    "MalformedCodeError",
    "Round",
    "feedback",
    "parse_code",
]
