"""A row that was sent or given: its number, its pegs and its feedback."""

from collections.abc import Sequence
from typing import Any

from mastermind.game.draft import MarkName
from mastermind.game.notation import format_code
from mastermind.game.rules import Code, Feedback
from mastermind.page import sentences
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen, unseen
from mastermind.page.screens.parts.pegs import peg, tray


def row(
    selector: str,
    number: int,
    sent: tuple[Code, Feedback],
    *,
    cells: Sequence[Node] = (),
    sign: Node | None = None,
    **more: Any,
) -> Node:
    """Any `cells` stand in place of the plain pegs, and a `sign` beside the number."""
    guess, feedback = sent
    return node(
        selector,
        unseen(sentences.row(number, guess, feedback)),
        node("span.number", seen(str(number)), sign),
        node("span.pegs", *(cells or map(cell, guess))),
        # A row that is `played` stands off the board, where the page promises no hooks.
        tray(feedback, hook=None if selector.endswith(".played") else "feedback"),
        **more,
    )


def cell(color: int, mark: MarkName | None = None) -> Node:
    """A peg that can be crossed out or ringed."""
    return node("span.cell", peg(color), data_mark=mark)


def row_hooks(guess: Code, feedback: Feedback) -> dict[str, Any]:
    counts = {"data_dark": feedback.dark, "data_light": feedback.light}
    return {"hook": "row", "data_guess": format_code(guess), **counts}


def under_the_holes(columns: Sequence[Node]) -> Node:
    """A column of small pegs for each hole."""
    return node("div.line.grid", node("span"), node("div.pegs", *columns))
