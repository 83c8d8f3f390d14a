"""Draws one row of a board: its number, the pegs of the guess, and the feedback."""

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
    """Returns a row. `cells` replace the plain pegs, and a `sign` is shown beside the number."""
    guess, feedback = sent
    return node(
        selector,
        unseen(sentences.row(number, guess, feedback)),
        node("span.number", seen(str(number)), sign),
        node("span.pegs", *(cells or map(cell, guess))),
        # A `.played` row is shown outside the board, as in the coach's own round. It gets no test
        # id, so that scripts find only the board's feedback.
        tray(feedback, hook=None if selector.endswith(".played") else "feedback"),
        **more,
    )


def cell(color: int, mark: MarkName | None = None) -> Node:
    """Returns a peg in a wrapper that can show a pencil mark: a cross or a ring."""
    return node("span.cell", peg(color), data_mark=mark)


def row_hooks(guess: Code, feedback: Feedback) -> dict[str, Any]:
    counts = {"data_dark": feedback.dark, "data_light": feedback.light}
    return {"hook": "row", "data_guess": format_code(guess), **counts}


def under_the_holes(columns: Sequence[Node]) -> Node:
    """Returns a line that aligns one of the `columns` under each hole of the board."""
    return node("div.line.grid", node("span"), node("div.pegs", *columns))
