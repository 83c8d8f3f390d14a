"""Six riddles to print, with the worked answers on pages of their own."""

import hashlib

from mastermind.coach.collection import Riddle
from mastermind.coach.reasoning.steps import Shown, Walk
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
from mastermind.page.screens.parts.riddles import difficulties
from mastermind.page.screens.parts.rows import row
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.tasks.riddles import worked_riddles
from mastermind.records.progress.ladder import ladder
from mastermind.text import color_name, listing, number, say

_MARK_LETTERS = 4


def sheet(place: Sheet, scene: Scene) -> Screen:
    level, difficulty = place.level, place.difficulty or ladder(scene.saved.store).difficulty
    seed = f"{place.day or scene.today} {place.number}"
    task = scene.task(worked_riddles, level, difficulty, seed)
    levels = (
        segment(
            say("riddle.colors", count=each.colors),
            Change(place._replace(level=each)),
            each is level,
            hook=f"level-{each.value}",
        )
        for each in Level
    )
    choices = node(
        "div.blocks.unprinted",
        node("div.card.segments", *levels, role="group", aria_label=say("levels")),
        node(
            "section.card",
            node("h3.aside", say("difficulty")),
            difficulties(difficulty, lambda each: Change(place._replace(difficulty=each))),
            node("p.about-difficulty", say(f"difficulty.{difficulty}")),
        ),
        main_button(say("sheet.print"), effect=Print() if task.result else None, hook="print"),
        node("p.aside.centered", say("sheet.no_dialog")),
        button(say("sheet.others"), Change(place._replace(number=place.number + 1)), "quiet"),
        messages(),
    )
    if task.result is None:
        pages = [progress(say("working"), task.progress)]
    else:
        pages = _pages(scene.moment.host.name, level, difficulty, task.result)
    body = node("div.page.sheet", choices, *pages)
    return Screen("sheet", body, exit=back(), title=heading(say("sheet.open")))


def _pages(
    name: str, level: Level, difficulty: int, worked: list[tuple[Riddle, Walk]]
) -> list[Node]:
    grade = say("riddle.grade", grade=difficulty, last=DIFFICULTIES[-1])
    mark = say("sheet.mark", mark=_mark([riddle for riddle, _ in worked]))
    colors = (f"{color}\u00a0{color_name(color)}" for color in range(1, level.colors + 1))
    riddles = (_riddle(at, riddle) for at, (riddle, _) in enumerate(worked, 1))
    questions = node(
        "section.paper",
        node("h3", f"{name} · {say('riddle.colors', count=level.colors)} · {grade} · {mark}"),
        node("p", f"{say('riddles.about')} {say('sheet.repeats')}"),
        node("p", listing(colors, with_and=False)),
        legend(),
        node("ol.sheet-riddles", *riddles),
        hook="sheet",
    )
    answers = node(
        "section.paper",
        node("h3", f"{say('sheet.answers')} · {mark}"),
        *(_answer(at, *each, mark) for at, each in enumerate(worked, 1)),
        hook="sheet-answers",
    )
    return [questions, answers]


def _mark(riddles: list[Riddle]) -> str:
    """It tells which answers belong to which riddles."""
    return hashlib.sha256(repr(riddles).encode()).hexdigest()[:_MARK_LETTERS].upper()


def _name(at: int) -> str:
    return f"{say('kind.riddle.caption')} {number(at)}"


def _riddle(at: int, riddle: Riddle) -> Node:
    rows = (row("li.played", turn, sent) for turn, sent in enumerate(riddle.rows, 1))
    blanks = node("span.pegs", *[node("span.peg.blank")] * HOLES)
    answer = node("li.played", node("span.number", "?"), blanks, aria_hidden=True)
    return node("li", node("h4", _name(at)), node("ol.sheet-rows", *rows, answer))


def _answer(at: int, riddle: Riddle, walk: Walk, mark: str) -> Node:
    """Each has the mark, since any may be the first on its page."""
    title = node("h4", f"{_name(at)}: {format_code(riddle.secret)}", node("span", mark))
    return node("div.sheet-answer", title, node("ol", *map(_step, walk.steps)))


def _step(step: Shown) -> Node:
    lines = (
        node("li", pictured(" ".join([line.way, *line.consequences, line.verdict])))
        for line in step.lines
    )
    table = node("ul", *lines) if step.deduction.ways else " "
    return node("li", pictured(step.why), table, node("strong", pictured(step.conclusion)))
