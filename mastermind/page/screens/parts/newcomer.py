"""What the board tells a player who has yet to win a round."""

from mastermind.game.rules import HOLES, Feedback
from mastermind.page import sentences
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.sentence import pictured
from mastermind.text import pictures, say


def feedback_caption(feedback: Feedback, opening: str = "") -> Node:
    """Says in words what a row's feedback means, without giving any further hint.

    People who know Wordle read the four feedback pegs as a map of the four holes. So the caption
    also says that the feedback does not tell which pegs earned it.
    """
    dark, light = feedback
    black, white = pictures.feedback(dark, 0), pictures.feedback(0, light)
    white_key = "meaning.light.more" if dark else "meaning.light"
    text = sentences.joined(
        opening,
        say("meaning.dark", feedback=black, count=dark) if dark else "",
        say(white_key, feedback=white, count=light) if light else "",
        "" if dark or light else say("meaning.none"),
        say("meaning.which") if (dark or light) and light < HOLES else "",
    )
    return node("p.caption.meaning", pictured(text), hook="feedback-caption")
