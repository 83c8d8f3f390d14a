from mastermind.game.rules import Level
from mastermind.page.events import Start
from mastermind.page.nodes import Node, node
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import anchor
from mastermind.page.screens.hud import Screen, back
from mastermind.page.screens.notices import messages
from mastermind.records.kinds import Kind
from mastermind.records.riddle_progress import GRADES, riddle_grade, riddles_solved
from mastermind.text import say


def riddles(scene: Scene) -> Screen:
    head = anchor("h2", say("riddles")), node("p.tagline", say("riddles.about"))
    levels = (_level(level, scene) for level in Level)
    return Screen("riddles", node("div.page", *head, *levels, messages()), back())


def _level(level: Level, scene: Scene) -> Node:
    grade, solved = riddle_grade(scene.saved.store, level), riddles_solved(scene.saved.store, level)
    return node(
        "button.choice",
        node("span.choice-name", level.title),
        node("span.choice-facts.dated", say("riddle.grade", grade=grade, last=GRADES)),
        node("span.choice-top.dated", say("riddle.solved", solved=solved)),
        sends=Start(Kind.RIDDLE, level),
        hook=f"level-{level.value}",
    )
