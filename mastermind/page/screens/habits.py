"""In the statistics: the skill of the latest rounds, and their commonest mistake."""

from collections import Counter

from mastermind.game.rounding import average
from mastermind.page.events import Event, Practice
from mastermind.page.nodes import Node, node
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import entry, seen, unseen
from mastermind.page.tasks.habits import Judged, judge
from mastermind.records.record import Record
from mastermind.text import date_name, say

_CHARTED_ROUNDS = 20
_ROUNDS_FOR_A_TREND = 6
_OFFERED = 4


def habits(rounds: list[Record], scene: Scene) -> tuple[Node | None, Node]:
    """The card of the commonest mistake, once it is known, and the chart."""
    charted = [record for record in rounds if record.turn][-_CHARTED_ROUNDS:]
    judged = scene.task(judge, *charted).result or []
    if not charted or len(judged) < len(charted):
        return None, _chart(judged, say("working" if charted else "stats.no_guess"))
    trend = f"{_trend([each.skill for each in judged])} {say('stats.skill_means')}"
    return _commonest(judged), _chart(judged, trend)


def listed_round(title: str, record: Record, aside: str, sends: Event, hook: str) -> Node:
    return node(
        "li",
        entry(title, node("span.aside", aside), date_name(record.date), sends=sends, hook=hook),
    )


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


def _trend(skills: list[int]) -> str:
    count = len(skills)
    text = say("stats.skill", count=count, skill=average(skills))
    if count < _ROUNDS_FOR_A_TREND:
        return text
    earlier, later = average(skills[: count // 2]), average(skills[count // 2 :])
    return f"{text} {say('stats.skill_trend', earlier=earlier, later=later)}"


def _commonest(judged: list[Judged]) -> Node:
    head = node("h3", say("stats.mistake"))
    counts = Counter(lesson for each in judged for lesson in each.faults.values())
    if not counts:
        return node("section.card", head, node("p", say("mistake.none")), hook="mistake")
    ((commonest, count),) = counts.most_common(1)
    turns = [
        [turn for turn, lesson in each.faults.items() if lesson == commonest] for each in judged
    ]
    positions = [
        (each.record, turn) for each, own in zip(judged, turns, strict=True) for turn in own
    ]
    lines = (
        listed_round(
            say("mistake.position", title=record.title, turn=turn),
            record,
            say("stats.practice"),
            Practice(turn, record.id),
            "own-position",
        )
        for record, turn in positions[::-1][:_OFFERED]
    )
    return node(
        "section.card",
        head,
        node("p", say(f"mistake.{commonest}")),
        node("p.aside", f"{say('mistake.count', count=count)} {_change(list(map(len, turns)))}"),
        node("ul.list", *lines),
        hook="mistake",
    )


def _change(counts: list[int]) -> str:
    """With an odd number of rounds, the middle one is in neither half."""
    half = len(counts) // 2
    if len(counts) < _ROUNDS_FOR_A_TREND:
        return say("mistake.too_few")
    earlier, later = sum(counts[:half]), sum(counts[-half:])
    return say(
        "mistake.rarer" if later < earlier else "mistake.not_rarer", earlier=earlier, later=later
    )
