"""The riddles in the statistics: how many were solved at each difficulty, and how many unaided."""

from mastermind.game.rules import DIFFICULTIES
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import fold
from mastermind.page.screens.parts.riddles import solved_in_all
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import difficulty
from mastermind.records.record import Record
from mastermind.text import number, say


def riddles_fold(riddles: list[Record], scene: Scene) -> Node | None:
    solved, in_all = [each for each in riddles if each.round.status == "won"], solved_in_all(scene)
    if not in_all:
        return None
    grades = scene.task(difficulty.of_each, *solved).result
    unknown = in_all - len(solved)
    return fold(
        say("riddles"),
        node("p.aside", say("working")) if grades is None else _table(solved, grades),
        node("p.aside", say("stats.riddles.unknown", count=unknown)) if unknown > 0 else None,
        beside=node("span.aside", say("riddle.solved", solved=in_all)),
        hook="riddle-statistics",
        open=scene.moment.is_wide,
    )


def _table(solved: list[Record], grades: list[int]) -> Node:
    unaided = [grade for each, grade in zip(solved, grades, strict=True) if each.is_unaided]

    def line(key: str, counted: list[int]) -> Node:
        cells = (node("td", number(counted.count(grade))) for grade in DIFFICULTIES)
        return node("tr", node("th", say(key), scope="row"), *cells)

    columns = (node("th", number(grade), scope="col") for grade in DIFFICULTIES)
    head = node("thead", node("tr", node("th", say("difficulty"), scope="row"), *columns))
    body = node(
        "tbody", line("stats.riddles.solved", grades), line("stats.riddles.unaided", unaided)
    )
    table = node("table", head, body)
    return node("div.scroller", table, role="group", aria_label=say("riddles"), tabindex=0)
