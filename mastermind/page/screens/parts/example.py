"""The example on the menu and in the help: a secret, a guess and its feedback.

It is chosen to show that the order of the feedback pegs says nothing about the holes.
"""

from mastermind.game.round import Round
from mastermind.game.rules import Level, feedback
from mastermind.page import sentences
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen, unseen
from mastermind.page.screens.parts.pegs import legend, pegs, tray
from mastermind.text import say

# The guess's last peg earns the black feedback peg, yet black is drawn first.
_SECRET, _GUESS = (1, 2, 3, 4), (5, 3, 6, 4)


def example() -> Node:
    earned = feedback(_SECRET, _GUESS)
    rows = node(
        "div.example-rows",
        seen(say("example.secret"), "caption"),
        pegs(_SECRET),
        node("span", unseen(sentences.secret(Round(Level.EASY, _SECRET)))),
        seen(say("example.guess"), "caption"),
        pegs(_GUESS),
        tray(earned),
        unseen(sentences.row(1, _GUESS, earned)),
    )
    return node(
        "div.example",
        rows,
        legend(),
        node("p.aside", say("example.order")),
        role="group",
        aria_label=say("example"),
    )
