from mastermind.game.rules import COLORS
from mastermind.page.protocol.events import Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Faq, top_board
from mastermind.page.screens.dialogs import dialog
from mastermind.page.screens.parts.controls import button, fold
from mastermind.page.screens.parts.example import example
from mastermind.page.screens.parts.scene import Scene
from mastermind.text import say

STEPS = "secret", "fill", "feedback", "limit"
_GESTURES = "change", "copy", "pencil"
_KEYS = "color", "move", "swap", "clear", "check", "copy", "pencil", "mark"


def help(scene: Scene) -> Node:
    board = top_board(scene.stack)
    colors = board.record.round.level.colors if board else len(COLORS)
    keys = (
        part
        for name in _KEYS
        for part in (
            node("dt", node("kbd", say(f"key.{name}", colors=colors), dir="auto")),
            node("dd", say(f"keys.{name}")),
        )
    )
    return dialog(
        say("help"),
        node("ol.steps", *(node("li", say(f"help.{step}")) for step in STEPS)),
        example(),
        node("p.aside", say("help.coach")),
        node("h3", say("help.gestures")),
        node("ul.steps", *(node("li", say(f"help.{gesture}")) for gesture in _GESTURES)),
        fold(say("keys"), node("dl.keys", *keys)),
        button(say("help.faq"), Show(Faq()), hook="faq"),
    )
