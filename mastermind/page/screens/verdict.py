"""In practice: the newest guess beside the original one and the coach's."""

from mastermind.coach import remarks
from mastermind.coach.review import Turn
from mastermind.game.notation import spell_code
from mastermind.page.events import Start
from mastermind.page.nodes import Node, node
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import button, unseen
from mastermind.page.screens.pegs import pegs
from mastermind.page.tasks import review
from mastermind.records.record import Record
from mastermind.text import number, say


def verdict(record: Record, scene: Scene) -> Node:
    judged = scene.task(review.verdict, record).result
    if judged is None:
        return node("p.caption", say("working"))
    now, before = judged
    coachs = now._replace(guess=now.advice, skill=100, is_exact=True)
    attempts = {"now": now, "before": before, "coach": coachs}
    again = Start(record.kind, record.round.level)
    return node(
        "div.verdict",
        node("dl", *(_attempt(name, turn) for name, turn in attempts.items() if turn)),
        node("p", remarks.remark(record.round, now), data_announce=True),
        None if record.is_over else button(say("practice.retry"), again, hook="try-again"),
        hook="verdict",
        data_skill=now.skill,
    )


def skill_text(turn: Turn) -> str:
    return number(turn.skill) if turn.is_exact else say("review.estimate", skill=turn.skill)


def _attempt(name: str, turn: Turn) -> Node:
    return node(
        "div",
        node("dt", say(f"verdict.{name}")),
        node("dd", pegs(turn.guess), unseen(spell_code(turn.guess))),
        node("dd", say("verdict.skill", skill=skill_text(turn))),
    )
