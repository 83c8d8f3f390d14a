"""How to Play, the FAQ and More Games as static HTML."""

import tomllib
from html import escape
from typing import Any
from urllib.parse import urlsplit

from mastermind.game.rules import GUESS_PENALTY, HOLES, LOWEST_WIN, Level
from mastermind.text import listing, manual
from web.bundle.tools import ROOT, BuildError


def host_settings() -> dict[str, Any]:
    try:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise BuildError(f"pyproject.toml cannot be read: {error}") from None
    return dict(project.get("tool", {}).get("mastermind", {}))


def manual_html(settings: dict[str, Any]) -> str:
    steps = "".join(f"<li>{_filled(step)}</li>" for step in manual.STEPS)
    questions = "".join(
        f"<details><summary>{escape(question)}</summary><p>{_filled(answer)}</p></details>"
        for question, answer in manual.QUESTIONS.items()
    )
    return (
        _section("how-to-play", manual.HOW_TO_PLAY, f"<ol>{steps}</ol>")
        + _section("faq", manual.FAQ, questions)
        + _more_games(settings)
    )


def _filled(template: str) -> str:
    facts = (
        manual.LEVEL_FACTS.format(level=level.title, colors=level.colors, guesses=level.guesses)
        for level in Level
    )
    bases = (manual.LEVEL_BASE.format(level=level.title, score=level.base_score) for level in Level)
    text = template.format(
        holes=HOLES,
        penalty=GUESS_PENALTY,
        lowest=LOWEST_WIN,
        level_facts=" ".join(facts),
        level_bases=listing(bases),
    )
    return escape(text)


def _more_games(settings: dict[str, Any]) -> str:
    games = settings.get("more-games", [])
    if not isinstance(games, list) or not all(isinstance(game, dict) for game in games):
        raise BuildError('pyproject.toml: more-games must be a list of { name = "", url = "" }.')
    if not games:
        return ""
    items = "".join(f"<li>{_link(game.get('name'), game.get('url'))}</li>" for game in games)
    # On GitHub Pages the folder above a project's site is its owner's home page.
    all_games = _link(manual.ALL_GAMES, settings.get("all-games-url", "../"))
    return _section("more-games", manual.MORE_GAMES, f"<ul>{items}</ul><p>{all_games}</p>")


def _link(name: object, url: object) -> str:
    if not (isinstance(name, str) and name and isinstance(url, str) and url):
        raise BuildError(f"pyproject.toml: a game needs a name and a url; got {name!r}, {url!r}.")
    if urlsplit(url).scheme not in ("", "http", "https"):
        raise BuildError(f"pyproject.toml: {url!r} is not a web address.")
    return f'<a href="{escape(url)}">{escape(name)}</a>'


def _section(id: str, heading: str, body: str) -> str:
    return f'<section id="{id}"><h2>{escape(heading)}</h2>{body}</section>'
