"""The nodes for pegs, codes and feedback. The shell decides what a single peg looks like."""

from collections.abc import Sequence
from typing import Any

from mastermind.game.rules import Code, Credit, Feedback
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import unseen
from mastermind.records.links.round_link import Rival
from mastermind.text import say


def peg(color: int, credit: Credit | None = None, **more: Any) -> Node:
    """Returns a colored peg. A "dark" or "light" `credit` adds the feedback peg that it earned."""
    worn = [pin(credit)] if credit in ("dark", "light") else []
    return node("#peg", *worn, color=color, data_credit=credit, **more)


def pegs(code: Code, credits: Sequence[Credit] | None = None) -> Node:
    return node(
        "span.pegs",
        *(peg(color, credits[at] if credits else None) for at, color in enumerate(code)),
    )


def pin(shade: str) -> Node:
    return node("#pin", shade=shade)


def tray(feedback: Feedback, **more: Any) -> Node:
    pins = [pin("dark")] * feedback.dark + [pin("light")] * feedback.light
    return node(
        "span.tray" if pins else "span.tray.zero",
        *pins or [node("span", "0")],
        aria_hidden=True,
        **more,
    )


def legend() -> Node:
    """Returns the legend that says what a black and a white feedback peg mean."""
    shades = (
        node(
            "span",
            node("span.tray.single", pin(shade), aria_hidden=True),
            unseen(say(f"legend.{shade}.name")),
            say(f"legend.{shade}"),
        )
        for shade in ("dark", "light")
    )
    return node("p.legend", *shades)


def rival_hooks(rival: Rival) -> dict[str, Any]:
    status = "won" if rival.has_won else "lost"
    return {"hook": "rival", "data_status": status, "data_guesses": rival.guesses}
