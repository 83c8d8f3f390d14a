from mastermind.game.rules import Level
from mastermind.page.events import Show, Start
from mastermind.page.nodes import Node, node
from mastermind.page.places import Riddles, Statistics
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import anchor, labelled_icon
from mastermind.page.screens.daily import daily_card
from mastermind.page.screens.example import example
from mastermind.page.screens.hud import Screen
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import peg
from mastermind.page.screens.waiting import continue_line
from mastermind.records.kinds import Kind
from mastermind.text import say


def menu(scene: Scene) -> Screen:
    masthead = node(
        "div.masthead",
        node("p.wordmark", say("name"), aria_hidden=True, translate=False),
        node("p.tagline", say("tagline")),
    )
    choices = anchor(
        "div.choices",
        continue_line(scene),
        *(_level(level, scene) for level in Level),
        daily_card(scene),
        node(
            "div.quiet-line",
            labelled_icon("riddle", say("riddles"), Show(Riddles()), hook="riddles"),
            labelled_icon("stats", say("stats"), Show(Statistics()), hook="stats"),
        ),
        role="group",
        aria_label=say("levels"),
    )
    body = node("div.menu", masthead, choices, messages(example()))
    return Screen("menu", body)


def _level(level: Level, scene: Scene) -> Node:
    waiting = scene.saved.round_for(level)
    is_locked = waiting is not None and waiting.round.level is not level
    facts = say(f"menu.facts.{level.value}", colors=level.colors, guesses=level.guesses)
    top = say("waits") if is_locked else say("menu.top_score", score=level.base_score)
    return node(
        "button.choice",
        node("span.choice-name", level.title),
        node("span.choice-facts", facts),
        node("span.choice-top", top),
        node("span.choice-pegs", *map(peg, range(1, level.colors + 1))),
        sends=Start(Kind.PLAIN, level),
        hook=f"level-{level.value}",
        data_locked=is_locked,
    )
