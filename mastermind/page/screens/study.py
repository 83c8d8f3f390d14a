"""A board that is only looked at: in a review, a walk through the steps, or on paper."""

from collections.abc import Sequence
from typing import Any

from mastermind.game.draft import MarkName
from mastermind.game.rules import Code, Feedback
from mastermind.page import sentences
from mastermind.page.nodes import Node, node
from mastermind.page.screens.controls import seen, unseen
from mastermind.page.screens.pegs import peg, tray


def line(
    number: int,
    guess: Code,
    feedback: Feedback,
    marks: Sequence[MarkName] = (),
    tag: str = "div",
    note: Node | None = None,
    **more: Any,
) -> Node:
    cells = (
        node("span.cell", peg(color), data_mark=marks[at] if marks else None)
        for at, color in enumerate(guess)
    )
    return node(
        f"{tag}.line",
        unseen(sentences.row(number, guess, feedback)),
        node("span.number", seen(str(number)), note),
        node("span.pegs", *cells),
        tray(feedback, hook="feedback"),
        **more,
    )


def under_the_holes(columns: Sequence[Node], beside: Node | None = None) -> Node:
    """A column of small pegs for each hole."""
    return node("div.line.grid", node("span"), node("div.pegs", *columns), beside)
