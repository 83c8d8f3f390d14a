"""Builds the icons, manifest and service worker that let the site install and work offline."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from mastermind.text import say
from web.bundle.host import ground_colors, host_of, host_settings, site_address
from web.bundle.languages import Language
from web.bundle.page import GAME_PATTERN
from web.bundle.runtime import Asset, hashed
from web.bundle.scripts import bundle
from web.bundle.tools import SOURCE, sha256

_MANIFEST_SIZES = (192, 512)


def app_files(language: Language) -> tuple[dict[str, Asset], list[Asset]]:
    """Returns the files that the page links to, keyed by `rel`, and the manifest's own icons."""
    icons = {size: _icon(f"icon-{size}.png") for size in _MANIFEST_SIZES}
    name, (ground, _) = host_of(host_settings()).name, ground_colors()
    manifest = {
        "name": name,
        "description": say("site.description", name=name),
        # Browsers resolve the id against the origin, and know an installed app by it. So it must
        # stay the same in every release.
        "id": urlsplit(site_address()).path or "mastermind",
        "lang": language.locale.tag,
        "dir": language.locale.direction,
        "start_url": f"../{language.folder}",
        "scope": "../",
        "display": "standalone",
        "background_color": ground,
        "theme_color": ground,
        "icons": [
            {
                "src": PurePosixPath(icon.path).name,
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size, icon in icons.items()
        ],
    }
    links = {
        "icon": _icon("icon.svg"),
        "apple-touch-icon": _icon("icon-180.png"),
        # This name has no hash, because an installed app looks for updates at the same URL.
        "manifest": Asset(f"assets/app-{language.code}.webmanifest", json.dumps(manifest).encode()),
    }
    return links, list(icons.values())


def preview_picture() -> Asset:
    return _icon("preview.png")


def service_worker(
    release: str, pages: Mapping[str, bytes], needed: Mapping[str, list[Asset]], notices: Asset
) -> bytes:
    """Returns `sw.js`, with the list of the files to cache built into it.

    `pages` has each language's HTML, and `needed` has the files that the page needs offline. Both
    are keyed by the language's folder.
    """
    assets = list(dict.fromkeys(asset for each in needed.values() for asset in each))

    def described(url: str, data: bytes, needs: Iterable[Asset] = ()) -> dict[str, object]:
        return {"url": url, "sha256": sha256(data), "needs": [*map(assets.index, needs)]}

    built = {
        "release": release,
        "gamePattern": GAME_PATTERN,
        "pages": [
            described(f"./{folder}", _game_in(page), needed[folder])
            for folder, page in pages.items()
        ],
        "notices": described(*notices),
        "assets": [{"url": asset.path, "sha256": sha256(asset.data)} for asset in assets],
    }
    return bundle("platform/service-worker/sw.js", built).encode()


def _game_in(page: bytes) -> bytes:
    (game,) = re.findall(GAME_PATTERN, page.decode(), re.DOTALL)
    return str(game).encode()


def _icon(name: str) -> Asset:
    return hashed(name, (SOURCE / "icons" / name).read_bytes())
