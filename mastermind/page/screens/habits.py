"""In the statistics: one mistake to work on, and the skill of the latest rounds."""

from collections import Counter

from mastermind.game.rounding import average
from mastermind.page.protocol.events import Practice
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import button, seen, unseen
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks.habits import Judged, judge
from mastermind.records.record import Record
from mastermind.records.storage.drill import Position
from mastermind.text import date_name, say

_CHARTED_ROUNDS = 20
_LONGEST_DRILL = 5


def habits(rounds: list[Record], scene: Scene) -> tuple[Node, Node]:
    """The card of the commonest mistake, and the chart. Each has its room from the start."""
    charted = [record for record in rounds if record.turn][-_CHARTED_ROUNDS:]
    judged = scene.task(judge, *charted).result or []
    if not charted or len(judged) < len(charted):
        note = say("working" if charted else "stats.no_guess")
        card = node("section.card.habit", node("h3", say("stats.mistake")), node("p.aside", note))
        return card, _chart(judged, note)
    mean = say("stats.skill", count=len(judged), skill=average([each.skill for each in judged]))
    return _commonest(judged), _chart(judged, f"{mean} {say('stats.skill_means')}")


def _chart(judged: list[Judged], caption: str) -> Node:
    def column(record: Record, skill: int) -> Node:
        label = say(
            "stats.skill_point", title=record.title, date=date_name(record.date), skill=skill
        )
        return node("li", unseen(label), title=label, style={"--skill": skill})

    columns = node("ol.columns", *(column(each.record, each.skill) for each in judged))
    return node(
        "section",
        node("h3", say("stats.skill_title")),
        node("div.skills", seen("100"), seen("0"), columns, style={"--slots": _CHARTED_ROUNDS}),
        node("p.aside.trend", caption),
    )


def _commonest(judged: list[Judged]) -> Node:
    """By the number of rounds that have it. A mere `split` gives a player nothing to act on."""
    head = node("h3", say("stats.mistake"))
    kinds = (kind for each in judged for kind in dict.fromkeys(each.mistakes.values()))
    counts = Counter(kind for kind in kinds if kind != "split")
    if not counts:
        return node("section.card.habit", head, node("p", say("mistake.none")), hook="mistake")
    ((commonest, rounds),) = counts.most_common(1)
    (id, turn), *left = _positions(judged, commonest)[:_LONGEST_DRILL]
    label = say("drill.begin", count=1 + len(left))
    drill = Practice(turn, id, number=1, habit=commonest, left=tuple(left))
    return node(
        "section.card.habit",
        head,
        node("p", say(f"mistake.{commonest}")),
        node("p.aside", say("mistake.count", rounds=rounds, count=len(judged))),
        button(label, drill, "primary.main", hook="drill"),
        hook="mistake",
    )


def _positions(judged: list[Judged], habit: str) -> list[Position]:
    """The latest first. Turns that follow the same rows are the same position."""
    positions: dict[object, Position] = {}
    for record, _, mistakes in reversed(judged):
        for turn, kind in mistakes.items():
            if kind == habit:
                rows = record.round.level, record.round.rows[: turn - 1]
                positions.setdefault(rows, Position(record.id, turn))
    return list(positions.values())
