"""Icons, buttons and other small pieces that every screen shares."""

from typing import Any

from mastermind.page.protocol.events import Event
from mastermind.page.protocol.nodes import Node, node

_ICONS = {
    "menu": "M4 7h16M4 12h16M4 17h16",
    "settings": "M4 8h8m4 0h4M4 16h4m4 0h8M14 6v4M10 14v4",
    "help": "M12 21a9 9 0 110-18 9 9 0 010 18zM9.6 9.5a2.4 2.4 0 113.4 2.2c-.7.4-1 .8-1 1.6M12 16.5v.1",  # noqa: E501
    "clear": "M9 6h11v12H9l-5-6zM12 10l4 4m0-4l-4 4",
    "pencil": "M4 20l1-4L16 5l3 3L8 19z",
    "close": "M6 6l12 12M18 6L6 18",
    "review": "M10.5 17a6.5 6.5 0 110-13 6.5 6.5 0 010 13zm4.7-1.8L20 20",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
    "again": "M5 12a7 7 0 102.2-5.1M5 4v4h4",
    "retry": "M5 12a7 7 0 102.2-5.1M5 4v4h4",
    "stats": "M6 19v-6M12 19V5M18 19v-9",
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
}


def icon(name: str) -> Node:
    path = node("path", d=_ICONS[name])
    return node("svg.icon", path, data_icon=name, viewBox="0 0 24 24", aria_hidden=True)


def unseen(text: str) -> Node:
    """Returns text that only screen readers get.

    It is real text because a browser that translates the page may skip an `aria-label`.
    """
    return node("span.unseen", text)


def seen(text: str, style: str = "") -> Node:
    """Returns text that is visible, but hidden from screen readers."""
    return node(f"span.{style}" if style else "span", text, aria_hidden=True)


def button(label: str, sends: Event | None = None, style: str = "plain", **more: Any) -> Node:
    return node(f"button.button.{style}", label, sends=sends, **more)


def icon_button(
    name: str, label: str, sends: Event | None = None, style: str = "quiet", **more: Any
) -> Node:
    content = icon(name), unseen(label)
    return node(f"button.button.square.{style}", *content, sends=sends, title=label, **more)


def stepper(name: str, label: str, sends: Event | None, **more: Any) -> Node:
    """Returns a previous or next arrow. If `sends` is None, it is disabled but keeps the focus."""
    return icon_button(name, label, sends, aria_disabled=sends is None, **more)


def labelled_icon(name: str, label: str, sends: Event | None = None, **more: Any) -> Node:
    return node("button.button.quiet", icon(name), label, sends=sends, **more)


def main_button(label: str, sends: Event | None = None, icon_name: str = "", **more: Any) -> Node:
    """Returns the highlighted button, which Enter presses. A screen should have only one."""
    content = icon(icon_name) if icon_name else None, label
    return node("button.button.primary.main", *content, sends=sends, shortcut="enter", **more)


def entry(title: str, beside: Node | None = None, under: str = "", **more: Any) -> Node:
    """Returns a list item that is a button, with an arrow to show that it opens something."""
    words = node("span.stack", node("strong", title), node("span.aside", under) if under else None)
    return node("button.entry", words, beside, icon("next"), **more)


def fold(title: str, *content: Node | None, beside: Node | None = None, **more: Any) -> Node:
    summary = node("summary.entry", title, beside, icon("next"))
    return node("details.fold", summary, *content, **more)


def figure(name: str | Node, value: str, **more: Any) -> Node:
    return node("div.figure", node("dt", name), node("dd", value, **more))


def options(legend: str, choices: dict[str, dict[str, Any]]) -> Node:
    """Returns a group of radio buttons. `choices` maps each label to its input's attributes."""
    radios = (
        node("label", node("input", type="radio", name=legend, **more), label)
        for label, more in choices.items()
    )
    return node("fieldset.options", node("legend", legend), *radios)


def segment(label: str | Node, sends: Event, is_chosen: bool, **more: Any) -> Node:
    """Returns one button of a side-by-side group from which the player chooses one."""
    return node("button.segment", label, sends=sends, aria_pressed=is_chosen, **more)


def progress(label: str, done: float | None) -> Node:
    """Returns a progress bar for `done`, from 0 to 1. With None, it follows Python's download."""
    bar = node("#download") if done is None else node("progress", max=100, value=round(done * 100))
    return node("label.toast.progress", label, bar)


def anchor(selector: str, *content: Node | str | None, **more: Any) -> Node:
    """Returns an element that receives the focus when the focused control leaves the screen."""
    return node(selector, *content, id="anchor", tabindex=-1, **more)


def announced(selector: str, text: str, **more: Any) -> Node:
    """Returns an element whose text screen readers read out when it first appears."""
    return node(selector, text, data_announce=text, **more)
