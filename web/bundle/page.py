"""Builds `index.html`, which holds all that the first screen needs, so one request draws it."""

import base64
import hashlib
from collections.abc import Mapping
from html import escape
from string import Template
from typing import NamedTuple

from mastermind.page.bridge import to_json
from mastermind.page.built import prebuilt
from mastermind.text import say
from web.bundle import search_engines
from web.bundle.host import ground_colors, host_of, host_settings, site_address
from web.bundle.languages import Language
from web.bundle.manual import language_links, manual_html
from web.bundle.runtime import Asset
from web.bundle.shell import Shell
from web.bundle.tools import SOURCE, sha256

RELEASE = "RELEASE-PLACEHOLDER"
# The group captures the page's inline script, styles and data, whose hash the service worker
# checks. The service worker uses this pattern too, so it must be valid in JavaScript.
GAME_PATTERN = 'blocking="render">(.*?id="built">.*?)</script>.*</html>'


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
    """Returns one language's page. `links` maps the `rel` of each `<link>` to its file.

    The page has the placeholder `RELEASE` where the release's name goes. The caller fills it in,
    because that name is a hash of all the pages.
    """
    (first, script, style), home = shared.shell, language.home
    host, picture = host_of(host_settings(), home), (site_address() or home) + shared.picture.path
    light_ground, dark_ground = ground_colors()
    built = {
        "release": RELEASE,
        "language": language.code,
        "languages": {each.code: each.locale.name for each in shared.languages},
        "wheel_name": shared.wheel_name,
        "runtime": {name: _description(file) for name, file in runtime.items()},
        **prebuilt(host),
    }
    data = to_json(built).replace("<", "\\u003c")
    texts = ("title", "description", "no_script", "too_old", "notices")
    page = Template((SOURCE / "index.html").read_text(encoding="utf-8")).substitute(
        {key: escape(say(f"site.{key}", name=host.name)) for key in texts},
        lang=language.locale.tag,
        dir=language.locale.direction,
        home=home,
        policy=_policy([first, script], style),
        name=escape(host.name),
        light_ground=escape(light_ground),
        dark_ground=escape(dark_ground),
        preview=search_engines.preview_tags(picture),
        structured_data=search_engines.structured_data(language, host, picture),
        links=search_engines.address_links(language, shared.languages)
        + "".join(f'<link rel="{rel}" href="{home}{asset.path}">' for rel, asset in links.items()),
        inline=f"<script>{first}</script>"
        f'<script type="module" blocking="render">{script}</script><style>{style}</style>'
        # The data comes last, near the manual's HTML. Its dialogs repeat the manual's text, and
        # gzip only compresses repeats that are close together.
        f'<script type="application/json" id="built">{data}</script>',
        manual=manual_html(host),
        languages=language_links(shared.languages, home),
    )
    return page.encode()


def _description(asset: Asset) -> dict[str, object]:
    return {
        "url": asset.path,
        "size": len(asset.data),
        "sha256": sha256(asset.data),
    }


def _policy(scripts: list[str], style: str) -> str:
    """Returns the page's Content Security Policy.

    It allows `blob:` because the page downloads and checks the workers' scripts itself, and then
    starts them from blobs.
    """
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
