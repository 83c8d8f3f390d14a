"""The `Screen` type, and the HUD: the bar at the top with the title, best score and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind.page.protocol.events import LEAVE, Back, Show
from mastermind.page.protocol.messages import CurrentRow
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Help, Settings
from mastermind.page.screens.parts.controls import anchor, icon_button
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.storage.waiting import waiting_rounds
from mastermind.text import say


class Screen(NamedTuple):
    """What a screen's function returns.

    The page scrolls to the top when `name` changes. `exit` is the button that leaves the screen,
    and is shown with `title` in the top bar. `row` describes the row that the player can edit, if
    any.
    """

    name: str
    body: Node
    exit: Node | None = None
    title: Sequence[Node] = ()
    row: CurrentRow | None = None


def hud(screen: Screen, scene: Scene) -> Node:
    return node(
        "div.hud",
        screen.exit,
        node("div.title", *screen.title, key=screen.name),
        node("p.best", say("hud.best"), node("#best", hook="best")),
        icon_button("settings", say("settings"), Show(Settings()), hook="settings"),
        icon_button("help", say("help"), Show(Help()), hook="help"),
        data_waits=any(waiting_rounds(scene.saved)),
    )


def heading(text: str) -> list[Node]:
    return [anchor("h2", text)]


def leave() -> Node:
    return icon_button("menu", say("menu"), LEAVE, hook="leave")


def back() -> Node:
    return icon_button("back", say("back"), Back(), hook="back")


def close() -> Node:
    return icon_button("close", say("close"), Back(), hook="close", shortcut="escape")
