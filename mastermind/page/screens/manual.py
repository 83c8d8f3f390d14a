"""How to Play, the FAQ and More Games. Each is a dialog, and the build writes it under the menu."""

from mastermind.game.rules import GUESS_PENALTY, LOWEST_WIN, Level
from mastermind.page.protocol.host import Host, Link
from mastermind.page.protocol.nodes import Node, node
from mastermind.text import CATALOG, say

_STEPS = "secret", "fill", "feedback", "limit"
_OWN_GAMES = "daily", "calendar", "riddles"


def how_to_play() -> Node:
    return node("ol.steps", *(node("li", say(f"help.{step}")) for step in _STEPS))


def questions() -> Node:
    topics = [key.removesuffix(".answer") for key in CATALOG if key.endswith(".answer")]
    return node("div.questions", *map(_question, topics))


def more_games(host: Host) -> Node:
    own = [Link(say(f"more.{name}"), f"#{name}") for name in _OWN_GAMES]
    items = (node("li", link(game)) for game in (*own, *host.games))
    every = link(Link(say("more.all"), host.all_games_url))
    return node("div.games", node("ul", *items), node("p", every))


def link(to: Link) -> Node:
    # In a frame, another site would otherwise open inside it, in the game's place.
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
