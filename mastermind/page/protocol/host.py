"""What the site's host has set in `pyproject.toml`. It comes with each request."""

from typing import NamedTuple


class Link(NamedTuple):
    name: str
    url: str


class Host(NamedTuple):
    name: str = "Mastermind"
    owner: Link | None = None
    games: tuple[Link, ...] = ()
    all_games_url: str = "#menu"
