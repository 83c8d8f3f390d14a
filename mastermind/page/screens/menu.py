from mastermind.game.rules import Level
from mastermind.page.protocol.events import Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Statistics
from mastermind.page.screens.daily import daily_card
from mastermind.page.screens.parts.controls import anchor, icon, labelled_icon
from mastermind.page.screens.parts.example import example
from mastermind.page.screens.parts.hud import Screen
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import level_entry, peg
from mastermind.page.screens.parts.riddles import riddles_card
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.waiting_rounds import continue_line
from mastermind.records.earnings import has_won
from mastermind.records.kinds import Kind
from mastermind.records.waiting import round_for
from mastermind.text import say


def menu(scene: Scene) -> Screen:
    is_newcomer = not has_won(scene.saved)
    tagline = node("p.tagline", say("tagline")) if is_newcomer else None
    cards = daily_card(scene, has_week=not is_newcomer), riddles_card(scene, is_small=is_newcomer)
    choices = anchor(
        "div.choices",
        continue_line(scene),
        node("div.card.list", *(_level(level, scene) for level in Level)),
        _learn() if is_newcomer else None,
        node("div.pair" if is_newcomer else "div.choices", *cards),
        role="group",
        aria_label=say("levels"),
    )
    statistics = labelled_icon("stats", say("stats"), Show(Statistics()), hook="stats")
    body = node(
        "div.menu",
        node("div.masthead", _wordmark(), tagline, messages(example() if is_newcomer else None)),
        choices,
        node("div.quiet-line", statistics),
    )
    return Screen("menu", body)


def _learn() -> Node:
    words = node("span.stack", node("strong", say("learn")), node("span.aside", say("learn.about")))
    start = Start(Kind.LESSON, Level.EASY)
    return node("button.card.entry.learn", words, icon("next"), sends=start, hook="learn")


def _wordmark() -> Node:
    """A red peg is the dot of its i."""
    dotted = node("span.dotted", "\N{LATIN SMALL LETTER DOTLESS I}", peg(1))
    return node("p.wordmark", "Masterm", dotted, "nd", aria_hidden=True, translate=False, dir="ltr")


def _level(level: Level, scene: Scene) -> Node:
    waiting = round_for(scene.saved, level)
    is_locked = waiting is not None and waiting.round.level is not level
    facts = say(f"menu.facts.{level.value}", colors=level.colors, guesses=level.guesses)
    top = say("waits") if is_locked else say("menu.top_score", score=level.base_score)
    return level_entry(
        level, level.title, top, facts, sends=Start(Kind.PLAIN, level), data_locked=is_locked
    )
