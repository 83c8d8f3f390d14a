"""A drill: which habit it trains, the way to its next position, and how it went."""

from mastermind.game.rounding import average
from mastermind.page.protocol.events import Back, PlayOn, Practice, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import anchor, announced, button, main_button
from mastermind.page.screens.parts.ending import Offer
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import review
from mastermind.records.record import Record
from mastermind.records.storage.drill import Drill
from mastermind.text import CATALOG, say


def aim(drill: Drill) -> str:
    key = f"drill.aim.{drill.habit}"
    return say(key if key in CATALOG else "kind.practice.instruction")


def way_on(drill: Drill) -> Offer:
    if not drill.left:
        return Offer("done", say("walk.done"), Back())
    (id, turn), *left = drill.left
    practice = Practice(turn, id, number=drill.number + 1, habit=drill.habit, left=tuple(left))
    return Offer("next-position", say("drill.next"), practice)


def in_place_of_the_palette(drill: Drill, record: Record) -> Node:
    """After the verdict. The key of a color plays on, as a press on its button does."""
    level, main = record.round.level, way_on(drill)
    keys = (
        node("button", sends=PlayOn(color), shortcut=str(color), hidden=True)
        for color in range(1, level.colors + 1)
    )
    return anchor(
        "div.drill-buttons",
        main_button(main.label, main.sends, hook=main.name),
        node(
            "div.quiet-line",
            button(say("practice.retry"), Start(record.kind, level), "quiet", hook="try-again"),
            button(say("drill.play_on"), PlayOn(), "quiet", hook="play-on"),
        ),
        *keys,
    )


def summary(drill: Drill, scene: Scene) -> Node | None:
    """At the last position: the first tries against the guesses of the player's own rounds."""
    if drill.left or not drill.tried or drill.total == 1:
        return None
    verdicts = scene.task(review.verdicts, *drill.tried).result or []
    skills = [(now.skill, before.skill) for now, before in verdicts if before]
    if not skills:
        return None
    better = sum(now > before for now, before in skills)
    now, before = (average(each) for each in zip(*skills, strict=True))
    text = say("drill.summary", better=better, total=len(skills), now=now, before=before)
    return announced("p.conclusion", text, hook="drill-summary")
