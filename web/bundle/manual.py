"""How to Play, the FAQ and More Games as static HTML."""

import tomllib
from html import escape
from typing import Any
from urllib.parse import urlsplit

from mastermind.game.rules import GUESS_PENALTY, LOWEST_WIN, Level
from mastermind.page.screens.help import STEPS
from mastermind.text import CATALOG, say
from web.bundle.tools import ROOT, BuildError

_OWN_GAMES = ("daily", "calendar", "riddles")


def host_settings() -> dict[str, Any]:
    try:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"pyproject.toml cannot be read: {error}") from None
    return dict(project.get("tool", {}).get("mastermind", {}))


def manual_html(settings: dict[str, Any], home: str = "./") -> str:
    steps = "".join(f"<li>{_text(f'help.{step}')}</li>" for step in STEPS)
    topics = [key.removesuffix(".answer") for key in CATALOG if key.endswith(".answer")]
    questions = "".join(
        f"<details><summary>{_text(f'{topic}.question')}</summary>"
        f"<p>{_text(f'{topic}.answer')}</p></details>"
        for topic in topics
    )
    return (
        _section("how-to-play", say("help"), f"<ol>{steps}</ol>")
        + _section("faq", say("faq.title"), questions)
        + _more_games(settings, home)
        + f'<a class="button plain to-game" href="#game">{escape(say("site.back"))}</a>'
    )


def _text(key: str) -> str:
    figures = {"penalty": GUESS_PENALTY, "lowest": LOWEST_WIN}
    for level in Level:
        facts = {"colors": level.colors, "guesses": level.guesses, "score": level.base_score}
        figures |= {f"{level.value}_{name}": value for name, value in facts.items()}
    warning = f" {say('data.safari')}" if key == "faq.score.answer" else ""
    return escape(say(key, **figures) + warning)


def _more_games(settings: dict[str, Any], home: str) -> str:
    games = settings.get("more-games", [])
    if not isinstance(games, list) or not all(isinstance(game, dict) for game in games):
        raise BuildError('pyproject.toml: more-games must be a list of { name = "", url = "" }.')
    own = [{"name": say(f"more.{name}"), "url": f"#{name}"} for name in _OWN_GAMES]
    links = (_link(game.get("name"), game.get("url"), home) for game in own + games)
    items = "".join(f"<li>{link}</li>" for link in links)
    all_games = _link(say("more.all"), settings.get("all-games-url", "#menu"), home)
    return _section("more-games", say("more.title"), f"<ul>{items}</ul><p>{all_games}</p>")


def _link(name: object, url: object, home: str) -> str:
    if not (isinstance(name, str) and name and isinstance(url, str) and url):
        raise BuildError(f"pyproject.toml: a game needs a name and a url; got {name!r}, {url!r}.")
    if urlsplit(url).scheme not in ("", "http", "https"):
        raise BuildError(f"pyproject.toml: {url!r} is not a web address.")
    if not (urlsplit(url).scheme or url.startswith(("/", "#"))):
        # The host wrote it for the top of the site.
        url = home.removeprefix("./") + url
    return f'<a href="{escape(url)}">{escape(name)}</a>'


def _section(id: str, heading: str, body: str) -> str:
    return f'<section id="{id}"><h2>{escape(heading)}</h2>{body}</section>'
