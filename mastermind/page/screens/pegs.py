"""Codes and feedback. The page draws each peg itself."""

from collections.abc import Sequence
from typing import Any

from mastermind.game.rules import Code, Credit, Feedback
from mastermind.page import sentences
from mastermind.page.nodes import Node, node
from mastermind.page.screens.controls import seen, unseen


def peg(color: int, credit: Credit | None = None, **more: Any) -> Node:
    """With a `credit`, it wears the feedback that it earned."""
    return node("#peg", color=color, credit=credit, **more)


def pegs(code: Code, credits: Sequence[Credit] | None = None) -> Node:
    return node(
        "span.pegs",
        *(peg(color, credits[at] if credits else None) for at, color in enumerate(code)),
    )


def pin(shade: str) -> Node:
    return node("#pin", shade=shade)


def tray(feedback: Feedback, **more: Any) -> Node:
    pins = [pin("dark")] * feedback.dark + [pin("light")] * feedback.light
    return node("span.tray", *pins, aria_hidden=True, **more)


def row_parts(turn: int, guess: Code, feedback: Feedback) -> list[Node]:
    """A row that is shown off the board."""
    label = unseen(sentences.row(turn, guess, feedback))
    return [seen(str(turn), "number"), pegs(guess), tray(feedback), label]


def row_hooks(guess: Code, feedback: Feedback) -> dict[str, Any]:
    code = "".join(map(str, guess))
    return {"hook": "row", "data_guess": code, "data_dark": feedback[0], "data_light": feedback[1]}
