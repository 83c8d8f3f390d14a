"""Writes the tags and the sitemap that search engines and link previews read.

Most of them need the site's full address, from `SITE_URL`.
"""

import json
from html import escape

from mastermind.page.protocol.host import Host
from mastermind.text import say
from web.bundle.host import site_address
from web.bundle.languages import Language


def address_links(language: Language, languages: list[Language]) -> str:
    """Returns the `<link>` tags for each language's page, and the canonical one if it is known.

    `hreflang` has no region ("pt", not "pt-BR"), because one page serves all regions of a language.
    """
    site = site_address() or language.home
    folders = {each.code: each.folder for each in languages} | {"x-default": ""}
    links = [
        f'<link rel="alternate" hreflang="{code}" href="{escape(site + folder)}">'
        for code, folder in folders.items()
    ]
    if site_address():
        links.append(f'<link rel="canonical" href="{escape(site + language.folder)}">')
    return "".join(links)


def preview_tags(picture: str) -> str:
    """Returns the tags for a link's preview picture.

    There is no `og:url`, because a chat app would link to that address and lose the puzzle, which
    comes after the `#`.
    """
    tags = {"og:image": picture, "og:image:alt": say("site.picture")}
    return '<meta name="twitter:card" content="summary_large_image">' + "".join(
        f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items()
    )


def structured_data(language: Language, host: Host, picture: str) -> str:
    if not site_address():
        return ""
    game: dict[str, object] = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": host.name,
        "description": say("site.description", name=host.name),
        "url": site_address() + language.folder,
        "image": picture,
        "inLanguage": language.locale.tag,
        "applicationCategory": "GameApplication",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": 0},
    }
    if host.owner:
        game["publisher"] = {"@type": "Organization", **host.owner._asdict()}
    text = json.dumps(game, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/ld+json">{text}</script>'


def sitemap(languages: list[Language]) -> bytes:
    urls = (f"<url><loc>{escape(site_address() + each.folder)}</loc></url>" for each in languages)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{"".join(urls)}</urlset>\n'
    ).encode()
