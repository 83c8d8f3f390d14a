"""The help dialog: the rules and the keys, either for ordinary rounds or for riddles."""

from collections.abc import Sequence

from mastermind.game.rules import COLORS
from mastermind.page.protocol.events import Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Faq, Riddles, latest_board, top_board, without_overlay
from mastermind.page.screens import manual
from mastermind.page.screens.dialogs import dialog
from mastermind.page.screens.parts.controls import button
from mastermind.page.screens.parts.example import example
from mastermind.page.screens.parts.scene import Scene
from mastermind.text import say

_GESTURES = "change", "copy", "pencil"
_RIDDLE_STEPS = "riddle", "feedback", "riddle.notes", "riddle.pencil", "riddle.hint"
_KEYS: tuple[str, ...] = "color", "move", "swap", "clear", "check", "copy", "pencil", "mark"


def help(scene: Scene) -> Node:
    board = top_board(scene.stack)
    colors = board.record.round.level.colors if board else len(COLORS)
    if _is_about_riddles(scene):
        title, names = say("help.riddles"), (*_KEYS, "hint")
        content = [_points(_RIDDLE_STEPS), example()]
    else:
        title, names = say("help"), _KEYS
        content = [
            manual.how_to_play(),
            example(),
            node("p.aside", say("help.coach")),
            node("h3", say("help.gestures")),
            _points(_GESTURES),
        ]
    keys = (
        part
        for name in names
        for part in (
            node("dt", node("kbd", say(f"key.{name}", colors=colors), dir="auto")),
            node("dd", say(f"keys.{name}")),
        )
    )
    faq = button(say("help.faq"), Show(Faq()), hook="faq")
    keyboard = node("section.keyboard", node("h3", say("keys")), node("dl.keys", *keys))
    return dialog(title, *content, keyboard, foot=faq)


def _is_about_riddles(scene: Scene) -> bool:
    board, page = latest_board(scene.stack), without_overlay(scene.stack)[-1:]
    return board.record.is_riddle if board else any(isinstance(each, Riddles) for each in page)


def _points(names: Sequence[str]) -> Node:
    return node("ul.steps", *(node("li", say(f"help.{name}")) for name in names))
