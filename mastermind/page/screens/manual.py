"""The contents of How to Play, the FAQ and More Games.

Each appears twice: in a dialog, and as static HTML that the build writes under the menu.
"""

import re

from mastermind.game.rules import GUESS_PENALTY, LOWEST_WIN, Level
from mastermind.page.protocol.host import Host, Link
from mastermind.page.protocol.nodes import Node, node
from mastermind.text import CATALOG, say

_STEPS = "secret", "fill", "feedback", "limit"
# This site's own entries in More Games. Each maps the part of its address after `#` to the text key
# of its name.
_OWN_GAMES = {"daily": "more.daily", "riddles": "riddles", "crack": "crack", "solver": "solver"}


def how_to_play() -> Node:
    return node("ol.steps", *(node("li", say(f"help.{step}")) for step in _STEPS))


def questions() -> Node:
    topics = [
        key.removesuffix(".answer") for key in CATALOG if re.fullmatch(r"faq\..*\.answer", key)
    ]
    return node("div.questions", *map(_question, topics))


def more_games(host: Host, *, has_hooks: bool = False) -> Node:
    """Returns the list of games: this site's own, and then those that the host has added.

    The list is on the page twice, and test ids must be unique. So only the copy in the dialog is
    made with `has_hooks`.
    """
    own = (_own_game(name, has_hook=has_hooks) for name in _OWN_GAMES)
    items = (node("li", game) for game in (*own, *map(link, host.games)))
    every = link(Link(say("more.all"), host.all_games_url))
    return node("div.games", node("ul.game-list", *items), node("p", every))


def _own_game(name: str, *, has_hook: bool) -> Node:
    """Returns a link to one of this site's own games.

    The links to the daily and the riddles get no test id, because the menu already uses those ids.
    """
    hook = name if has_hook and name in ("crack", "solver") else None
    words = node("strong", say(_OWN_GAMES[name])), node("span.aside", say(f"more.{name}.about"))
    return node("a", *words, href=f"#{name}", hook=hook)


def link(to: Link) -> Node:
    # Other sites open in a new tab. If the game is embedded in a frame, they would otherwise
    # replace it inside that frame.
    return node("a", to.name, href=to.url, target=None if to.url.startswith("#") else "_blank")


def _question(topic: str) -> Node:
    figures = {"penalty": GUESS_PENALTY, "lowest": LOWEST_WIN}
    for level in Level:
        facts = {"colors": level.colors, "guesses": level.guesses, "score": level.base_score}
        figures |= {f"{level.value}_{name}": value for name, value in facts.items()}
    answer = say(f"{topic}.answer", **figures)
    if topic == "faq.saved":
        answer += f" {say('data.safari')}"
    return node("details", node("summary", say(f"{topic}.question")), node("p", answer))
