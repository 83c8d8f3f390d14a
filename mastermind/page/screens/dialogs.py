"""The frame of every dialog, and the small ones."""

from mastermind.page.protocol.events import Back, Erase, Event, GiveUp
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import top_board
from mastermind.page.screens.parts.controls import button
from mastermind.page.screens.parts.hud import close
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.kinds import COUNTED
from mastermind.text import say


def dialog(title: str, *content: Node | None) -> Node:
    """The focus goes to `first-focus` if there is one, else to the title."""
    head = node("header", node("h2", title, id="dialog-title", tabindex=-1), close())
    return node("div", head, node("div.dialog-body", *content), key=title)


def give_up(scene: Scene) -> Node:
    board = top_board(scene.stack)
    counts = board is not None and board.record.kind.has(COUNTED)
    return _question(
        "give_up", say("board.give_up" if counts else "board.give_up.uncounted"), GiveUp()
    )


def erase() -> Node:
    return _question("erase", say("erase.body"), Erase())


def text_to_copy(text: str) -> Node:
    area = node("textarea", text, id="first-focus", readOnly=True, rows=text.count("\n") + 5)
    return dialog(say("share"), node("label.field", say("share.by_hand"), area))


def _question(key: str, text: str, confirm: Event) -> Node:
    buttons = (
        button(say(f"{key}.cancel"), Back(), id="first-focus", aria_describedby="question"),
        button(say(key), confirm, "danger", hook="confirm"),
    )
    return dialog(
        say(f"{key}.title"), node("p", text, id="question"), node("div.buttons", *buttons)
    )
