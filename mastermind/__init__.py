"""The code-breaking game Mastermind. The names exported here are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from mastermind.game.notation import parse_code
from mastermind.game.round import Round
from mastermind.game.rules import Feedback, IllegalMoveError, Level, MalformedCodeError, feedback

if TYPE_CHECKING:
    from mastermind.coach.reasoning.steps import explain
    from mastermind.coach.riddles import riddle
    from mastermind.coach.solving import solve

__version__ = "0.3.0"
__all__ = [
    "Feedback",
    "IllegalMoveError",
    "Level",
    "MalformedCodeError",
    "Round",
    "explain",
    "feedback",
    "parse_code",
    "riddle",
    "solve",
]


def __getattr__(name: str) -> object:
    """Imports `explain`, `riddle` and `solve` on first use, so that the page starts sooner."""
    modules = {"explain": "reasoning.steps", "riddle": "riddles", "solve": "solving"}
    if name not in modules:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"mastermind.coach.{modules[name]}"), name)
