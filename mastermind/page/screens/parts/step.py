"""One step of reasoning: its card, and the rows and the grid as they stand in it."""

from collections.abc import Callable
from typing import Any

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.claims import ALL_HOLES, Knowledge, copy, place
from mastermind.coach.reasoning.steps import Shown
from mastermind.coach.reasoning.words import Line
from mastermind.game.draft import Count, MarkName
from mastermind.game.rules import HOLES, Code, Level
from mastermind.page.protocol.events import Event
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen, unseen
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.rows import cell, row, row_hooks, under_the_holes
from mastermind.page.screens.parts.sentence import pictured
from mastermind.text import pictures, say


def technique_name(step: Shown) -> Node:
    return node("strong.technique", say(f"technique.{step.deduction.technique}"))


def card(
    step: Shown,
    label: str,
    *,
    way: int,
    show_way: Callable[[int], Event],
    ending: str = "",
    **more: Any,
) -> Node:
    """`way` is the number of the way that is shown on the board, or 0."""
    ways = []
    for number, (line, tried) in enumerate(zip(step.lines, step.deduction.ways, strict=True), 1):
        press = show_way(0 if number == way else number)
        is_struck = tried.contradiction is not None
        ways.append(node("li", _way(line, press, is_struck=is_struck, is_shown=number == way)))
    working = node(
        "div.working",
        node("p.aside", f"{label} · ", technique_name(step)),
        node("p", pictured(step.why)),
        node("ul.ways", *ways) if ways else None,
        node("p.aside.way-help", say("way.help")) if ways else None,
        id="anchor",
        tabindex=0,
        key=label,
    )
    conclusion = node(
        "div.conclusion",
        node("strong.findings", *map(pictured, step.findings)),
        node("p", pictured(ending)) if ending else None,
        hook="conclusion",
    )
    return node("div.card.step", working, conclusion, hook="step", **more)


def _way(line: Line, press: Event, *, is_struck: bool, is_shown: bool) -> Node:
    consequences = (
        node("span.consequence", seen("→"), pictured(each)) for each in line.consequences
    )
    verdict = node("span.outcome-of-way", seen("✕" if is_struck else "✓"), pictured(line.verdict))
    return node(
        "button.way",
        pictured(line.way),
        node("span.argument", *consequences, verdict),
        sends=press,
        hook="way",
        data_struck=is_struck,
        aria_pressed=is_shown,
    )


def board(
    level: Level,
    rows: Rows,
    step: Shown | None,
    start: Knowledge,
    *,
    way: int = 0,
    secret: Code | None = None,
) -> Node:
    """With a `way`, it shows what would follow from that. A `secret` stands under the grid."""
    before = after = marked = start
    lit: set[int] = set()
    if step:
        before, after, lit = step.before, step.after, set(step.deduction.rows)
        # A table's row shows what was known when its question was asked.
        marked = before if step.deduction.ways else after
    if step and 0 < way <= len(step.deduction.ways):
        supposed, asked = step.deduction.ways[way - 1], step.deduction.clue
        after = marked = supposed.followed(before)[-1]
        lit = supposed.rows | ({asked.number} if asked else set())
        secret = None
    items = []
    for number, sent in enumerate(rows, 1):
        cells = list(map(cell, sent[0], _marks(sent[0], marked))) if number in lit else []
        shade = ".lit" if number in lit else ".dim" if lit else ""
        line = row("div.line", number, sent, cells=cells)
        items.append(node(f"li.sent{shade}", line, **row_hooks(*sent)))
    return node(
        "div.board",
        node("ol.rows", *items, aria_label=say("history")),
        _grid(level, before, after),
        _secret(secret) if secret else _counts(level, before, after),
        data_supposed=way > 0,
    )


def _marks(guess: Code, known: Knowledge) -> list[MarkName]:
    """Ringed if it is in its hole, and crossed out if it can have earned nothing."""
    marks: list[MarkName] = []
    for hole, color in enumerate(guess, 1):
        alike = [other for other, same in enumerate(guess, 1) if same == color]
        # Of equal pegs, those that may still be in place are the first to count.
        alike.sort(key=lambda other: bool(known.false & place(other, color)))
        has_no_match = known.false & copy(color, alike.index(hole) + 1)
        if known.true & place(hole, color):
            marks.append("sure")
        elif has_no_match and known.false & place(hole, color):
            marks.append("out")
        else:
            marks.append("none")
    return marks


def _grid(level: Level, before: Knowledge, after: Knowledge) -> Node:
    """What this step rules out is crossed out, and what earlier ones did is gone."""
    columns = []
    for hole in ALL_HOLES:
        cells = []
        for color in range(1, level.colors + 1):
            claim = place(hole, color)
            if before.false & claim:
                cells.append(node("span.cell"))
            elif after.false & claim:
                cells.append(cell(color, "out"))
            else:
                cells.append(cell(color, "sure" if after.true & claim else "none"))
        left = after.colors_left(hole)
        label = say("known.left", hole=hole, pegs=pictures.pegs(*left)) if left else ""
        columns.append(node("div.colors-left", unseen(pictures.in_words(label)), *cells))
    return under_the_holes(columns)


def _counts(level: Level, before: Knowledge, after: Knowledge) -> Node:
    """How often each color is in the secret, where more is known of that than the grid shows."""
    counts = []
    for color in range(1, level.colors + 1):
        least, most = after.least(color), max(after.most(color), after.least(color))
        if most > 0 and (least, most) != (0, HOLES):
            is_new = (least, most) != (before.least(color), before.most(color))
            counts.append(how_often(Count(color, least, most), data_new=is_new))
    return node("p.counts", say("known.counts") if counts else None, *counts)


def how_often(count: Count, **more: Any) -> Node:
    color, least, most = count
    times = f"{least}" if least == most else f"{least}+" if most == HOLES else f"{least}–{most}"
    spoken = say("known.between", pegs=pictures.pegs(color), least=least, most=most)
    return node(
        "span.count", peg(color), seen(f"×{times}"), unseen(pictures.in_words(spoken)), **more
    )


def _secret(secret: Code) -> Node:
    place = node("div.secret-place", node("span.pegs", *map(peg, secret)))
    label = unseen(pictures.in_words(say("known.placed", pegs=pictures.holes(secret))))
    return node("div.line.secret", place, seen(say("example.secret"), "tag"), label)
