"""The steps of reasoning, one at a time, on the rows that they speak of."""

from mastermind.coach.reasoning.claims import COPIES_OF, Knowledge, copy, each, place
from mastermind.coach.reasoning.steps import colors_left
from mastermind.game.draft import MarkName
from mastermind.game.rules import HOLES, Code
from mastermind.page.protocol.events import Back, Change
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Walk
from mastermind.page.screens.parts.controls import main_button, progress, seen, stepper, unseen
from mastermind.page.screens.parts.hud import Screen, close
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.rows import cell, row, row_hooks, under_the_holes
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks.review import steps
from mastermind.records.record import Record
from mastermind.text import color_name, listing, say


def walk(shown: Walk, record: Record, scene: Scene) -> Screen:
    level, rows = record.round.level, record.round.rows[: shown.rows]
    found = scene.task(steps, level, rows).result
    lit: tuple[int, ...] = ()
    before = after = Knowledge(level)
    if found is None:
        card = [progress(say("working"), 0)]
    elif not found.explanation.steps:
        card = [node("p.card.step", say("walk.nothing")), main_button(say("walk.done"), Back())]
    else:
        all, left = found.explanation
        number = min(max(shown.step, 1), len(all))
        lit, (before, after) = all[number - 1].rows, found.knowledge[number - 1 : number + 1]

        def go(to: int) -> Change | None:
            return Change(shown._replace(step=to), all[to - 1].text) if 0 < to <= len(all) else None

        is_last = number == len(all)
        ending = say("walk.left", count=left) if left > 1 else say("walk.one")
        words = node(
            "div.card.step",
            node("p.aside", say("walk.step", number=number, total=len(all))),
            node("p", all[number - 1].why),
            node("p", node("strong", all[number - 1].known)),
            node("p.aside", ending) if is_last else None,
            hook="step",
            data_number=number,
            data_total=len(all),
        )
        card = [words, _buttons(go(number - 1), go(number + 1))]
    items = (
        node(
            "li.sent.lit" if turn in lit else "li.sent.dim" if lit else "li.sent",
            row(
                "div.line",
                turn,
                (guess, feedback),
                cells=list(map(cell, guess, _marks(guess, after))) if turn in lit else (),
            ),
            **row_hooks(guess, feedback),
        )
        for turn, (guess, feedback) in enumerate(rows, 1)
    )
    board = node(
        "div.board",
        node("ol.rows", *items, aria_label=say("history")),
        _grid(before, after),
        _sure(after),
    )
    body = node(
        "section.play.study.walk",
        board,
        node("div.beside", node("div", *card[:1], id="anchor", tabindex=-1), messages(), *card[1:]),
        style={"--sent": len(rows), "--perLine": (level.colors + 1) // 2},
    )
    is_whole = found is None or found.explanation.left == 1
    # The focus begins on the step, and not on the title.
    title = node("h2", say("walk.title" if is_whole else "walk.partial"))
    return Screen("walk", body, close(), [title])


def _buttons(previous: Change | None, following: Change | None) -> Node:
    if following:
        main = main_button(say("walk.next"), following, hook="next-step")
    else:
        main = main_button(say("walk.done"), Back(), hook="done")
    return node(
        "div.walk-buttons",
        stepper(
            "back",
            say("walk.previous"),
            previous,
            style="plain",
            hook="previous-step",
            shortcut="arrowleft",
        ),
        main,
        node("button", sends=following, shortcut="arrowright", hidden=True),
    )


def _marks(guess: Code, known: Knowledge) -> list[MarkName]:
    """Ringed if it is in its hole, and crossed out if it can have earned nothing."""
    marks: list[MarkName] = []
    for hole, color in enumerate(guess, 1):
        # Of equal pegs, those that may still be in place are the first to count.
        equal = [other for other, same in enumerate(guess, 1) if same == color]
        equal.sort(
            key=lambda other: (
                not known.true & place(other, color),
                bool(known.false & place(other, color)),
            )
        )
        is_spare = known.false & copy(color, equal.index(hole) + 1) and known.false & place(
            hole, color
        )
        marks.append("sure" if known.true & place(hole, color) else "out" if is_spare else "none")
    return marks


def _sure(known: Knowledge) -> Node:
    """The grid cannot show which colors are known to be somewhere in the secret."""
    colors = [color for color in known.colors for _ in each(known.true & COPIES_OF[color])]
    label = unseen(listing(map(color_name, colors))) if colors else None
    return node(
        "p.sure", say("walk.sure"), *map(peg, colors), *[seen("?")] * (HOLES - len(colors)), label
    )


def _grid(before: Knowledge, after: Knowledge) -> Node:
    """What this step rules out is crossed out, and what earlier ones did is gone."""
    earlier, columns = colors_left(before), []
    for hole, left in colors_left(after).items():
        pegs = (
            node(
                "span.cell",
                peg(color) if color in earlier[hole] else None,
                data_mark="sure"
                if after.true & place(hole, color)
                else "none"
                if color in left
                else "out",
            )
            for color in after.colors
        )
        label = unseen(say("known.left", hole=hole, colors=listing(map(color_name, left))))
        columns.append(node("div.colors-left", label, *pegs))
    return under_the_holes(columns)
