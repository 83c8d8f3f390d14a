"""The printable sheet: six riddles, with their answers on separate pages."""

import hashlib

from mastermind.coach.collection import Riddle
from mastermind.coach.reasoning.arguments import supposition
from mastermind.coach.reasoning.deductions import Deduction, Way
from mastermind.coach.reasoning.slides import Paragraph, Shown, Slide, slides_of
from mastermind.coach.reasoning.steps import Walk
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
from mastermind.page.screens.parts.step import sign
from mastermind.page.tasks.riddles import worked_riddles
from mastermind.records.progress.ladder import ladder
from mastermind.text import color_name, listing, number, say

_MARK_LETTERS = 4


def sheet(place: Sheet, scene: Scene) -> Screen:
    level, difficulty = place.level, place.difficulty or ladder(scene.saved.store).difficulty
    task = scene.task(worked_riddles, level, difficulty, place.day or scene.today, place.number)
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
        _choice_of_answers(place),
        main_button(say("sheet.print"), effect=Print() if task.result else None, hook="print"),
        node("p.aside.centered", say("sheet.no_dialog")),
        button(say("sheet.others"), Change(place._replace(number=place.number + 1)), "quiet"),
        messages(),
    )
    if task.result is None:
        pages = [progress(say("working"), task.progress)]
    else:
        riddles = [riddle for riddle, _ in task.result]
        mark = say("sheet.mark", mark=_mark(riddles))
        pages = [
            _questions(scene.moment.host.name, level, difficulty, riddles, mark),
            _answers(task.result, mark, place.shows_working),
        ]
    body = node("div.page.sheet", choices, *pages)
    return Screen("sheet", body, exit=back(), title=heading(say("sheet.open")))


def _choice_of_answers(place: Sheet) -> Node:
    choices = (
        segment(
            say(key),
            Change(place._replace(shows_working=shows_working)),
            shows_working == place.shows_working,
            hook=hook,
        )
        for key, hook, shows_working in (
            ("sheet.key_only", "key-only", False),
            ("sheet.with_working", "worked-answers", True),
        )
    )
    group = node("div.segments", *choices, role="group", aria_label=say("sheet.answers"))
    return node("section.card", node("h3.aside", say("sheet.choice")), group)


def _mark(riddles: list[Riddle]) -> str:
    """Returns a short label to print on both the riddles and their answers, to match them."""
    return hashlib.sha256(repr(riddles).encode()).hexdigest()[:_MARK_LETTERS].upper()


def _questions(name: str, level: Level, difficulty: int, riddles: list[Riddle], mark: str) -> Node:
    grade = say("riddle.grade", grade=difficulty, last=DIFFICULTIES[-1])
    colors = (f"{color}\u00a0{color_name(color)}" for color in range(1, level.colors + 1))
    return node(
        "section.paper",
        node("p.pupil", say("sheet.name")),
        node("h3", f"{name} · {say('riddle.colors', count=level.colors)} · {grade} · {mark}"),
        node("p", f"{say('riddles.about')} {say('sheet.repeats')}"),
        node("p", listing(colors, with_and=False)),
        legend(),
        node("ol.sheet-riddles", *(_riddle(at, riddle) for at, riddle in enumerate(riddles, 1))),
        hook="sheet",
    )


def _riddle(at: int, riddle: Riddle) -> Node:
    rows = (row("li.played", turn, sent) for turn, sent in enumerate(riddle.rows, 1))
    blanks = node("span.pegs", *[node("span.peg.blank")] * HOLES)
    answer = node("li.played", node("span.number", "?"), blanks, aria_hidden=True)
    return node(
        "li",
        node("h4", f"{say('kind.riddle.caption')} {number(at)}"),
        node("ol.sheet-rows", *rows, answer),
        node("p.room-for-notes", say("sheet.notes")),
    )


def _answers(worked: list[tuple[Riddle, Walk]], mark: str, shows_working: bool) -> Node:
    titles = [
        say("sheet.secret", number=at, code=format_code(riddle.secret))
        for at, (riddle, _) in enumerate(worked, 1)
    ]
    workings = (
        _working(title, walk, mark) for title, (_, walk) in zip(titles, worked, strict=True)
    )
    return node(
        "section.paper",
        node("h3", f"{say('sheet.answers')} · {mark}"),
        node("ul.sheet-key", *(node("li", title) for title in titles), hook="sheet-key"),
        *(workings if shows_working else ()),
        hook="sheet-answers",
    )


def _working(title: str, walk: Walk, mark: str) -> Node:
    """Returns the step-by-step solution of one riddle.

    Its heading repeats `mark`, the label that identifies the sheet, because the solutions run over
    several printed pages.
    """
    head = node("h4", title, node("span", mark))
    return node("div.sheet-answer", head, node("ol", *map(_step, walk.steps)))


def _step(step: Shown) -> Node:
    """Returns one step of a printed solution, in the same sentences as on the screen.

    If the step tries several possibilities, they are listed between its question and its
    conclusion.
    """
    first, *others = slides_of(step, splits_ways=False)
    if not others:
        return node("li", _sentences(first))
    *failures, conclusion = others
    table = step.deduction
    ways = [node("li", sign("failed"), _sentences(slide)) for slide in failures]
    ways += [
        node("li", sign("possible"), node("p", pictured(_still_possible(way, table))))
        for way in table.ways[len(failures) :]
    ]
    return node("li", _sentences(first), node("ul.sheet-ways", *ways), _sentences(conclusion))


def _still_possible(way: Way, table: Deduction) -> str:
    return f"{supposition(way, table)} {say('sheet.possible')}"


def _sentences(slide: Slide) -> Node:
    return node("p", *map(_paragraph, slide.paragraphs))


def _paragraph(paragraph: Paragraph) -> Node:
    return node(
        "strong" if paragraph.kind == "findings" else "span", pictured(f"{paragraph.text} ")
    )
