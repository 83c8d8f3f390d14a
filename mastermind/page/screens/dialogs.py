"""The frame that all dialogs share, and the small dialogs: give up, erase, and copy a text."""

from mastermind.game.rules import DIFFICULTIES
from mastermind.page.protocol.events import Back, Erase, Event, GiveUp
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import top_board
from mastermind.page.screens.parts.controls import button
from mastermind.page.screens.parts.hud import close
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.kinds import COUNTED, Kind
from mastermind.records.progress.ladder import ladder
from mastermind.records.record import Record
from mastermind.text import say


def dialog(title: str, *content: Node | None, foot: Node | None = None) -> Node:
    """Returns a dialog with a title and a close button. A `foot` stays in view as it scrolls.

    When the dialog opens, the focus goes to the element with the id `first-focus`, or to the title
    if there is no such element.
    """
    head = node("header", node("h2", title, id="dialog-title", tabindex=-1), close())
    return node(
        "div", head, node("div.dialog-body", *content), foot and node("footer", foot), key=title
    )


def give_up(scene: Scene) -> Node:
    board = top_board(scene.stack)
    return _question("give_up", _cost_of_giving_up(board.record, scene) if board else "", GiveUp())


def _cost_of_giving_up(record: Record, scene: Scene) -> str:
    if record.kind.has(COUNTED):
        return say("board.give_up")
    now = ladder(scene.saved.store)
    if record.difficulty == now.difficulty:
        if (lower := now.after_a_failure().difficulty) < now.difficulty:
            return say("board.give_up.down", difficulty=lower)
        if now.difficulty < DIFFICULTIES[-1]:
            return say("board.give_up.ladder")
    if record.is_days_riddle:
        return say("board.give_up.day")
    return say("board.give_up.riddle" if record.kind is Kind.RIDDLE else "board.give_up.uncounted")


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
