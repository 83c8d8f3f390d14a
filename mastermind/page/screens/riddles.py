from mastermind.game.rules import Level
from mastermind.page.events import Show, Start
from mastermind.page.nodes import Node, node
from mastermind.page.places import Riddles
from mastermind.page.scene import Scene
from mastermind.page.screens.hud import Screen, back, heading
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import level_entry
from mastermind.records.kinds import Kind
from mastermind.records.riddle_progress import GRADES, riddle_grade, riddles_solved
from mastermind.text import say


def riddles_card(scene: Scene, is_small: bool) -> Node:
    solved = sum(riddles_solved(scene.saved.store, level) for level in Level)
    aside = say("riddle.solved", solved=solved) if solved else say("riddles.short")
    words = node("span.stack", node("strong", say("riddles")), node("span.aside", aside))
    return node("button.card.entry", words, sends=Show(Riddles()), hook="riddles")


def riddles(scene: Scene) -> Screen:
    levels = node("div.card.list", *(_level(level, scene) for level in Level))
    body = node("div.page", node("p.tagline", say("riddles.about")), levels, messages())
    return Screen("riddles", body, back(), heading(say("riddles")))


def _level(level: Level, scene: Scene) -> Node:
    grade, solved = riddle_grade(scene.saved.store, level), riddles_solved(scene.saved.store, level)
    aside = say("riddle.grade", grade=grade, last=GRADES)
    return level_entry(
        level, aside, say("riddle.solved", solved=solved), sends=Start(Kind.RIDDLE, level)
    )
