"""The card of mistakes in the statistics.

It shows how often each kind of mistake was made in earlier and in recent rounds. Its button starts
a drill, in which the player replays turns that had the commonest mistake.
"""

from collections import Counter

from mastermind.coach.mistakes import Kind
from mastermind.page.protocol.events import Open, Practice
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import button
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks.progress import Judged, Progress
from mastermind.records.storage.drill import Position, unfinished_drill
from mastermind.text import say

_LONGEST_DRILL = 5
_KINDS_SHOWN = 3
# A mistake counts as a habit if it occurred in at least this many of the earlier rounds.
_ROUNDS_FOR_A_HABIT = 3


def habits_card(progress: Progress | None, scene: Scene) -> Node:
    head = node("h3", say("stats.mistakes"))
    if progress is None:
        return node("section.card.habits", head, node("p.aside", say("working")))
    before, now = _rounds_with_each(progress.before), _rounds_with_each(progress.now)
    commonest = max(now, key=now.__getitem__, default=None)
    # The commonest recent mistake comes first, because the button practices it. The others follow
    # by how common they are or were.
    kinds = sorted(
        before | now, key=lambda kind: (kind != commonest, -max(before[kind], now[kind]))
    )
    lines = (
        _habit(kind, before[kind] if progress.before else None, now[kind], len(progress.now))
        for kind in kinds[:_KINDS_SHOWN]
    )
    return node(
        "section.card.habits",
        head,
        node("div.blocks", *lines, None if now else node("p", say("habit.none"))),
        _drill_button(progress.now, commonest, scene, is_alone=len(kinds) == 1),
        hook="mistake",
    )


def _rounds_with_each(judged: list[Judged]) -> Counter[Kind]:
    """Counts the rounds in which each kind of mistake occurred.

    The kind `split` is left out, because it gives the player nothing specific to practice.
    """
    kinds = (kind for each in judged for kind in dict.fromkeys(each.mistakes.values()))
    return Counter(kind for kind in kinds if kind != "split")


def _habit(kind: Kind, before: int | None, now: int, rounds: int) -> Node:
    if before is None:
        text = say("habit.count", rounds=now, count=rounds)
    elif now == 0 and before >= _ROUNDS_FOR_A_HABIT:
        text = say("habit.dropped", before=before, total=rounds)
    else:
        text = say("habit.change", before=before, now=now, total=rounds)
    bars = (
        node("span.share", data_now=is_now, style={"--share": count / rounds})
        for is_now, count in ((False, before), (True, now))
        if count is not None
    )
    return node(
        "div.habit",
        node("p", say(f"habit.{kind}")),
        *bars,
        node("p.aside", text),
        hook="habit",
        data_kind=kind,
        data_now=now,
        data_before=before,
    )


def _drill_button(
    judged: list[Judged], commonest: Kind | None, scene: Scene, *, is_alone: bool
) -> Node | None:
    if drill := unfinished_drill(scene.saved):
        label = say("drill.continue", number=drill.number, total=drill.total)
        return button(label, Open(drill.practice), "primary.main", hook="drill")
    if not commonest:
        return None
    (id, turn), *left = _positions(judged, commonest)[:_LONGEST_DRILL]
    begin = Practice(turn, id, number=1, habit=commonest, left=tuple(left))
    label = say("drill.begin" if is_alone else "drill.begin.first")
    return button(label, begin, "primary.main", hook="drill")


def _positions(judged: list[Judged], habit: str) -> list[Position]:
    """Returns the turns that had this kind of mistake, from the latest round backwards.

    Turns that follow identical rows on the same level would be the same exercise, so only one of
    them is returned.
    """
    positions: dict[object, Position] = {}
    for record, _, mistakes in reversed(judged):
        for turn, kind in mistakes.items():
            if kind == habit:
                rows = record.round.level, record.round.rows[: turn - 1]
                positions.setdefault(rows, Position(record.id, turn))
    return list(positions.values())
