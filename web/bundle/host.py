"""Reads and checks the settings that whoever hosts the site can change.

They are in `pyproject.toml`, in `theme.css` and in the environment variable `SITE_URL`.
"""

import os
import re
import tomllib
from typing import Any

from mastermind.page.protocol.host import Host, Link
from web.bundle.tools import ROOT, SOURCE, BuildError

_SETTINGS = "name", "owner", "more-games", "all-games-url"
_LONGEST_NAME = 30
# Matches a full URL or a path. It refuses `example.org/games`, which is most likely a URL whose
# `https://` was forgotten.
_ADDRESS = re.compile(r"https?://\w\S*|[./#]\S*|[\w-]+(\.html)?([/?#]\S*)?", re.IGNORECASE)


def host_settings() -> dict[str, Any]:
    try:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"pyproject.toml cannot be read: {error}") from None
    return dict(project.get("tool", {}).get("mastermind", {}))


def host_of(settings: dict[str, Any], home: str = "./") -> Host:
    """Checks the settings and returns them as a `Host` for one page.

    `home` is the path from that page to the site's root, such as "../". Relative links start with
    it.
    """
    for key in settings.keys() - _SETTINGS:
        raise _bad(f"{key!r} is no setting. The settings are {', '.join(_SETTINGS)}.")
    name = settings.get("name", Host().name)
    if not (
        isinstance(name, str) and name.isprintable() and 0 < len(name.strip()) <= _LONGEST_NAME
    ):
        raise _bad(f"name must be one line of 1 to {_LONGEST_NAME} characters, but is {name!r}.")
    games = settings.get("more-games", [])
    if not isinstance(games, list):
        raise _bad('more-games must be a list of { name = "", url = "" }.')
    owner = _link("owner", settings["owner"], home) if "owner" in settings else None
    all_games = owner.url if owner else Host().all_games_url
    if "all-games-url" in settings:
        all_games = _address("all-games-url", settings["all-games-url"], home)
    links = tuple(_link("each of more-games", game, home) for game in games)
    return Host(name.strip(), owner, links, all_games)


def _link(setting: str, value: object, home: str) -> Link:
    name, url = (value.get("name"), value.get("url")) if isinstance(value, dict) else (None, None)
    if not (isinstance(name, str) and name.strip() and url):
        raise _bad(f"{setting} needs a name and a url, but is {value!r}.")
    return Link(name.strip(), _address(setting, url, home))


def _address(setting: str, url: object, home: str) -> str:
    if not (isinstance(url, str) and _ADDRESS.fullmatch(url)):
        advice = "It must begin with https:// or http://, or be a path."
        raise _bad(f"in {setting}, {url!r} is not a web address. {advice}")
    if url.lower().startswith(("https://", "http://", "/", "#")):
        return url
    # A relative link in the settings starts from the site's root.
    return home.removeprefix("./") + url


def _bad(cause: str) -> BuildError:
    return BuildError(f"pyproject.toml: {cause}")


def site_address() -> str:
    """Returns `SITE_URL` with a trailing slash, or "" if it is unset, so links stay relative."""
    address = os.environ.get("SITE_URL", "").strip()
    if address and not address.startswith(("https://", "http://")):
        raise BuildError(f"SITE_URL must begin with https:// or http://, but it is {address!r}.")
    return address and address.rstrip("/") + "/"


def ground_colors() -> tuple[str, str]:
    """Returns the page's light and dark background colors, which tint the browser's toolbars."""
    theme = (SOURCE / "styles" / "theme.css").read_text(encoding="utf-8")
    found = re.search(r"--ground:\s*var\(--light,\s*(.+?)\)\s*var\(--dark,\s*(.+)\);", theme)
    if not found:
        raise BuildError("theme.css needs a line --ground: var(--light, …) var(--dark, …);")
    return found[1], found[2]
