"""index.html. It holds all that the first screen needs, so one request draws the game."""

import base64
import hashlib
import os
from collections.abc import Mapping
from html import escape
from string import Template
from typing import NamedTuple

from mastermind.page.bridge import to_json
from mastermind.page.built import prebuilt
from mastermind.text import say
from web.bundle.languages import Language
from web.bundle.manual import host_settings, manual_html
from web.bundle.runtime import Asset
from web.bundle.shell import Shell
from web.bundle.tools import SOURCE, BuildError, sha256

RELEASE = "RELEASE-PLACEHOLDER"


class Shared(NamedTuple):
    """What the pages of all languages have in common."""

    shell: Shell
    wheel_name: str
    languages: list[Language]
    picture: Asset


def index_html(
    language: Language,
    runtime: Mapping[str, Asset],
    links: Mapping[str, Asset],
    shared: Shared,
) -> bytes:
    """With `RELEASE` in place of the release's name. `links` maps a `rel` to its file."""
    (first, script, style), home = shared.shell, language.home
    built = {
        **prebuilt(),
        "release": RELEASE,
        "language": language.code,
        "languages": {each.code: each.locale.name for each in shared.languages},
        "wheel_name": shared.wheel_name,
        "runtime": {name: _description(file) for name, file in runtime.items()},
    }
    data = to_json(built).replace("<", "\\u003c")
    texts = ("title", "description", "no_script", "too_old", "notices")
    page = Template((SOURCE / "index.html").read_text(encoding="utf-8")).substitute(
        {name: escape(say(f"site.{name}")) for name in texts},
        lang=language.locale.tag,
        dir=language.locale.direction,
        home=home,
        policy=_policy([first, script], style),
        name=escape(say("name")),
        preview=_preview((site_address() or home) + shared.picture.path),
        links=_alternates(site_address() or home, shared.languages)
        + "".join(f'<link rel="{rel}" href="{home}{asset.path}">' for rel, asset in links.items()),
        inline=f"<script>{first}</script><style>{style}</style>"
        f'<script type="application/json" id="built">{data}</script>'
        f'<script type="module" blocking="render">{script}</script>',
        manual=manual_html(host_settings(), home),
    )
    return page.encode()


def _alternates(site: str, languages: list[Language]) -> str:
    """By the bare code, since a visit from any region is led there."""
    folders = {language.code: language.folder for language in languages} | {"x-default": ""}
    return "".join(
        f'<link rel="alternate" hreflang="{code}" href="{escape(site + folder)}">'
        for code, folder in folders.items()
    )


def site_address() -> str:
    """With its last slash. Empty if the host gave none, which leaves addresses relative."""
    address = os.environ.get("SITE_URL", "").strip()
    if address and not address.startswith(("https://", "http://")):
        raise BuildError(f"SITE_URL must begin with https:// or http://, but it is {address!r}.")
    return address and address.rstrip("/") + "/"


def _preview(picture: str) -> str:
    """No `og:url`: a chat app would link to that, and drop the puzzle after `#`."""
    tags = {"og:image": picture, "og:image:alt": say("site.picture")}
    return '<meta name="twitter:card" content="summary_large_image">' + "".join(
        f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items()
    )


def _description(asset: Asset) -> dict[str, object]:
    return {
        "url": asset.path,
        "size": len(asset.data),
        "sha256": sha256(asset.data),
    }


def _policy(scripts: list[str], style: str) -> str:
    """`blob:` is for the workers, whose scripts the page downloads and checks."""
    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' {' '.join(map(_source_hash, scripts))} 'wasm-unsafe-eval' blob:",
            f"style-src {_source_hash(style)}",
            "worker-src 'self' blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _source_hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
