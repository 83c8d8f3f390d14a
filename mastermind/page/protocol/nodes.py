"""A screen is a tree of nodes, which the page hands to Preact. Text is never read as markup."""

from functools import cache
from typing import Any

from mastermind.page.protocol.built_names import built_name
from mastermind.page.protocol.codec import write
from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.events import Event

# A selector such as `div.card`, the attributes, and a text or children. A selector that begins
# with `#` names a part that the page draws: see `web/src/draw/parts.js`.
Node = tuple[str, dict[str, Any], str | list[Any]]


def node(
    selector: str,
    /,
    *content: Node | str | None,
    sends: Event | None = None,
    effect: Effect | None = None,
    **attributes: object,
) -> Node:
    """A child of None keeps its place. `aria_label` is `aria-label`, and `hook` is `data-testid`.

    A control `sends` an event or has an `effect`, and any `shortcut` is the key that presses it.
    One that `types` a key is pressed as that key, so the page edits the row at once.
    If the event leads to a screen that the build has drawn, `shows` is added with its name.
    """
    named = {_name(name): value for name, value in attributes.items() if value is not None}
    if selector.startswith(("ul.", "ol.")):
        named["role"] = "list"  # WebKit drops the role of a list that has no markers.
    if sends is not None:
        named["sends"] = write(sends)
        if name := built_name(sends):
            named["shows"] = name
    if effect is not None:
        named["effect"] = write(effect)
    if len(content) == 1 and isinstance(content[0], str):
        return selector, named, content[0]
    return selector, named, [node("span", c) if isinstance(c, str) else c for c in content]


@cache
def _name(keyword: str) -> str:
    special = {"hook": "data-testid", "shortcut": "data-shortcut"}
    return special.get(keyword, keyword.replace("_", "-"))
