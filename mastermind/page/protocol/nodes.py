"""The *nodes* from which screens are made. A node describes an HTML element and its children.

The page hands the tree of nodes to Preact. Text in a node is never read as markup.
"""

from functools import cache
from typing import Any

from mastermind.page.protocol.built_names import built_name
from mastermind.page.protocol.codec import write
from mastermind.page.protocol.effects import Effect
from mastermind.page.protocol.events import Event

# A node has a selector such as `div.card`, its attributes, and either a text or its children. A
# selector that begins with `#` names a part that the page draws itself: see
# `web/src/draw/parts.js`.
Node = tuple[str, dict[str, Any], str | list[Any]]


def node(
    selector: str,
    /,
    *content: Node | str | None,
    sends: Event | None = None,
    effect: Effect | None = None,
    **attributes: object,
) -> Node:
    """Returns the node for an HTML element, such as `node("p.caption", "Hello")`.

    A child that is None draws nothing, but stays in the list so that its siblings keep their
    indexes. Underscores in an attribute's name become hyphens, as in `aria-label`. `hook` becomes
    `data-testid`, by which tests and scripts find the element.

    Pressing a control sends the event `sends` to Python, or has the browser carry out `effect`.
    `shortcut` is a key that presses the control. `types` makes the control act like that key, so
    that the page edits the row at once. If the event opens a screen that the build has drawn in
    advance, the attribute `shows` is added with that screen's name.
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
