"""What stands under the menu, as static HTML: it can be read without JavaScript."""

from html import escape

from mastermind.page.protocol.host import Host
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens import manual
from mastermind.text import say
from web.bundle.languages import Language


def manual_html(host: Host) -> str:
    sections = (
        node("section", node("h2", say("help")), manual.how_to_play(), id="how-to-play"),
        node("section", node("h2", say("faq.title")), manual.questions(), id="faq"),
        node("section", node("h2", say("more.title")), manual.more_games(host), id="more-games"),
    )
    return "".join(map(_html, sections))


def language_links(languages: list[Language], home: str) -> str:
    """Without `?stay`, the root would lead straight back to the browser's language."""
    links = (
        node(
            "a",
            each.locale.name,
            href=home + (each.folder or "?stay"),
            lang=each.code,
            translate="no",
        )
        for each in languages
    )
    return " ".join(map(_html, links))


def _html(part: Node) -> str:
    selector, attributes, content = part
    tag, *classes = selector.split(".")
    if classes:
        attributes = {"class": " ".join(classes), **attributes}
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    inside = escape(content) if isinstance(content, str) else "".join(map(_html, content))
    return f"<{tag}{written}>{inside}</{tag}>"
