"""Six riddles to print, with the worked answers on a page of their own."""

from mastermind.coach.collection import Riddle
from mastermind.coach.reasoning.steps import Explanation
from mastermind.game.notation import format_code
from mastermind.game.rules import DIFFICULTIES, HOLES, Level
from mastermind.page.protocol.effects import Print
from mastermind.page.protocol.events import Change
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Sheet
from mastermind.page.screens.parts.controls import button, main_button, progress, segment
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import legend
from mastermind.page.screens.parts.rows import row
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.riddles import difficulties
from mastermind.page.tasks.riddles import worked_riddles
from mastermind.records.ladder import ladder
from mastermind.text import color_name, listing, number, say

_LETTERS_AS_A_LIST = 5000  # More fit one page only as running text.
_LETTERS_AT_ONE_POINT = 520_000  # What a page of Letter holds, with some room to spare.


def sheet(place: Sheet, scene: Scene) -> Screen:
    level, difficulty = place.level, place.difficulty or ladder(scene.saved.store).difficulty
    task = scene.task(worked_riddles, level, difficulty, f"{scene.today} {place.number}")
    levels = (
        segment(
            each.title,
            Change(place._replace(level=each)),
            each is level,
            hook=f"level-{each.value}",
        )
        for each in Level
    )
    choices = node(
        "div.blocks.unprinted",
        node("div.card.segments", *levels, role="group", aria_label=say("levels")),
        difficulties(difficulty, lambda each: Change(place._replace(difficulty=each))),
        main_button(say("sheet.print"), effect=Print() if task.result else None, hook="print"),
        button(say("sheet.others"), Change(place._replace(number=place.number + 1)), "quiet"),
        messages(),
    )
    if task.result is None:
        pages = [progress(say("working"), task.progress)]
    else:
        grade = say("riddle.grade", grade=difficulty, last=DIFFICULTIES[-1])
        title = f"{say('name')} · {level.title} · {grade}"
        colors = (f"{color}\u00a0{color_name(color)}" for color in range(1, level.colors + 1))
        key = node("p", listing(colors, with_and=False))
        worked = list(enumerate(task.result, 1))
        riddles = node("ol.sheet-riddles", *(_riddle(at, riddle) for at, (riddle, _) in worked))
        answers = node("div.sheet-answers", *(_answer(at, *each) for at, each in worked))
        letters = sum(len(step.text) for _, each in task.result for step in each.steps)
        rules = node("p", f"{say('riddles.about')} {say('sheet.repeats')}")
        pages = [
            node("section.paper", node("h3", title), rules, key, legend(), riddles, hook="sheet"),
            node(
                "section.paper",
                node("h3", say("sheet.answers")),
                key,
                answers,
                hook="sheet-answers",
                data_dense=letters > _LETTERS_AS_A_LIST,
                style={"--points": round((_LETTERS_AT_ONE_POINT / letters) ** 0.5, 1)},
            ),
        ]
    return Screen(
        "sheet", node("div.page.sheet", choices, *pages), back(), heading(say("sheet.open"))
    )


def _name(at: int) -> str:
    return f"{say('kind.riddle.caption')} {number(at)}"


def _riddle(at: int, riddle: Riddle) -> Node:
    rows = (row("li.played", turn, sent) for turn, sent in enumerate(riddle.rows, 1))
    blanks = node("span.pegs", *[node("span.peg.blank")] * HOLES)
    answer = node("li.played", node("span.number", "?"), blanks, aria_hidden=True)
    return node("li", node("h4", _name(at)), node("ol.sheet-rows", *rows, answer))


def _answer(at: int, riddle: Riddle, explanation: Explanation) -> Node:
    steps = (node("li", step.text) for step in explanation.steps)
    return node("div", node("h4", f"{_name(at)}: {format_code(riddle.secret)}"), node("ol", *steps))
