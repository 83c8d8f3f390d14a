"""Writes the help, the FAQ and the links under the menu as HTML that needs no JavaScript."""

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
    """Returns a link to each language's page, as HTML.

    English is at the site's root, which redirects to the browser's language. `?stay` prevents that.
    """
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
