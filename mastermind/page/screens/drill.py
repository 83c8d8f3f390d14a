"""The parts of a drill's screens. A drill practices several turns that had the same mistake."""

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
    """Returns the instruction above the board, which names the habit to practice."""
    key = f"drill.aim.{drill.habit}"
    return say(key if key in CATALOG else "kind.practice.instruction")


def way_on(drill: Drill) -> Offer:
    """Returns the offer of the drill's next turn or, after the last one, of leaving the drill."""
    if not drill.left:
        return Offer("done", say("walk.done"), Back())
    (id, turn), *left = drill.left
    practice = Practice(turn, id, number=drill.number + 1, habit=drill.habit, left=tuple(left))
    return Offer("next-position", say("drill.next"), practice)


def in_place_of_the_palette(drill: Drill, record: Record) -> Node:
    """Returns the buttons that replace the palette once a guess has its verdict.

    The hidden buttons are keyboard shortcuts: a color's key brings the palette back and places that
    color.
    """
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
    """After the last turn, compares the player's first tries with their original guesses."""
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
