"""The site's name and links, which whoever hosts the game sets in `pyproject.toml`.

The page sends them to Python with each `Play` request.
"""

from typing import NamedTuple


class Link(NamedTuple):
    name: str
    url: str


class Host(NamedTuple):
    name: str = "Mastermind"
    owner: Link | None = None
    games: tuple[Link, ...] = ()
    all_games_url: str = "#menu"
