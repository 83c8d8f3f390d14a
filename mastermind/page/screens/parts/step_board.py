"""The board on the screen "Step by step".

It shows the secret as far as it is known, the rows, and the *grid* of the colors that are still
possible for each hole. It keeps its size throughout an explanation, so that nothing jumps about as
the reader goes on.
"""

from collections.abc import Sequence

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    PLACEMENTS,
    Knowledge,
    copy,
    nothing_known,
    placement,
)
from mastermind.coach.reasoning.deductions import Contradiction
from mastermind.coach.reasoning.grounds import Argument
from mastermind.coach.reasoning.slides import Slide
from mastermind.game.rules import Code, Level
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen, unseen
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.rows import cell, row, row_hooks
from mastermind.page.screens.parts.sentence import pictured
from mastermind.text import pictures, say

_MOST_ROWS_UNFOLDED = 6
_ROWS_WHEN_FOLDED = 4


def rows_in_view(rows: Rows, slides: Sequence[Slide], slide: Slide | None) -> list[int]:
    """Returns the numbers of the rows to draw.

    A short round shows all its rows. A long one shows only a few: first those that the current
    screen mentions, then those of the current step, and then those of other steps.
    """
    numbers = range(1, len(rows) + 1)
    if len(rows) <= _MOST_ROWS_UNFOLDED:
        return list(numbers)
    room = max([_ROWS_WHEN_FOLDED, *(len(each.rows) for each in slides)])
    used = {number for each in slides for number in each.rows}
    now, in_step = (slide.rows, slide.step.deduction.rows) if slide else (set(), ())
    by_need = sorted(numbers, key=lambda at: (at not in now, at not in in_step, at not in used))
    return sorted(by_need[:room])


def board(level: Level, rows: Rows, in_view: Sequence[int], slide: Slide | None) -> Node:
    """Draws the board for one screen (`slide`) of an explanation.

    If `slide` is None, the board shows nothing as known and highlights no row.
    """
    before = slide.step.before if slide else nothing_known(level)
    known = slide.known if slide else before
    is_supposed = bool(slide and slide.way)
    hidden = len(rows) - len(in_view)
    return node(
        "div.board",
        _supposition(slide) if slide and is_supposed else _secret(known),
        node("ol.rows", *(_row(at, rows, slide) for at in in_view), aria_label=say("history")),
        node("p.folded", say("walk.folded", count=hidden)) if hidden else None,
        _grid(level, before, slide),
        data_supposed=is_supposed,
    )


def _secret(known: Knowledge) -> Node:
    label = " ".join(words.facts(Knowledge(known.true & PLACEMENTS, 0)))
    return node(
        "div.line.secret",
        node("div.secret-place", _in_holes(known)),
        seen(say("example.secret"), "tag"),
        unseen(pictures.in_words(label)),
    )


def _supposition(slide: Slide) -> Node:
    """Draws what is being supposed about the secret, on the line where the secret usually is.

    Screen readers skip it, because the text beside the board says the same.
    """
    supposed = slide.step.deduction.ways[slide.way - 1].true
    if (supposed | slide.known.true & ~slide.step.before.true) & PLACEMENTS:
        picture, label = _in_holes(slide.known), say("suppose.tag")
    else:
        picture = pictured(say("suppose.colors", pegs=words.amounts(supposed)))
        label = say("example.secret")
    tag = seen(label, "tag")
    return node("div.line.secret", node("div.supposition", picture), tag, aria_hidden=True)


def _in_holes(known: Knowledge) -> Node:
    colors = words.by_hole(known.true & PLACEMENTS)
    pegs = (peg(color) if color else node("span", "?") for color in colors)
    return node("span.pegs", *pegs, aria_hidden=True)


def _row(number: int, rows: Rows, slide: Slide | None) -> Node:
    sent, shade = rows[number - 1], ""
    cells: list[Node] = []
    if slide and number in slide.rows:
        *_, argument = (
            each for each in slide.about if any(clue.number == number for clue in each.clues)
        )
        cells = _cells(sent[0], slide, argument)
        shade = ".broken.lit" if isinstance(argument, Contradiction) else ".lit"
    elif slide and slide.rows:
        shade = ".dim"
    return node(f"li.sent{shade}", row("div.line", number, sent, cells=cells), **row_hooks(*sent))


def _cells(guess: Code, slide: Slide, argument: Argument) -> list[Node]:
    """Draws the pegs of one row, marked to match the text of the current screen.

    A peg is ringed if it is in the right hole, and crossed out if the text rules it out. Suppose
    the row has two reds and the secret one at most. If the text counts the pegs that can still earn
    feedback, one red is crossed out, even if it is not known which of the two earned nothing.
    """
    known = slide.known
    # These arguments count pegs that the secret does have, so crossing out others would distract.
    crosses_nothing = argument.why.startswith(("too_many", "over_four"))
    denied = Knowledge(0, 0).supposing(0, 0 if crosses_nothing else slide.denied).false
    cells = []
    for hole, color in enumerate(guess, 1):
        alike = [other for other, same in enumerate(guess, 1) if same == color]
        # Order the row's pegs of this color: those known to be in the right hole, then those that
        # may be, then the rest. If the secret has fewer of the color, the last are crossed out.
        alike.sort(key=lambda other: bool(known.false & placement(other, color)))
        alike.sort(key=lambda other: not known.true & placement(other, color))
        # Under a wrong supposition, a peg can be both required and ruled out. Such a peg is not
        # crossed out.
        is_out = bool(denied & ~known.true & copy(color, alike.index(hole) + 1))
        if argument.counts_black:
            is_out = bool(denied & placement(hole, color))
        elif argument.why not in ("too_few.pegs", "only_earners.pegs"):
            is_out = is_out and bool(known.false & placement(hole, color))
        if known.true & placement(hole, color):
            cells.append(cell(color, "sure"))
        else:
            cells.append(cell(color, "out" if is_out else "none"))
    return cells


def _fails_on_the_grid(slide: Slide) -> bool:
    return slide.about[-1].why in ("no_hole", "no_color", "too_few_left")


def _grid(level: Level, before: Knowledge, slide: Slide | None) -> Node:
    """Draws the colors that are still possible for each hole.

    A color that this step rules out is crossed out, and one that an earlier step ruled out is not
    drawn. Once a hole's color is known, its other colors are not drawn either, unless the text
    mentions them.
    """
    after = slide.known if slide else before
    denied = Knowledge(0, 0).supposing(0, slide.denied if slide else 0).false
    gone = before.false | Knowledge(0, 0).supposing(after.true, 0).false & ~denied
    columns = []
    for hole in ALL_HOLES:
        cells = []
        for color in range(1, level.colors + 1):
            claim = placement(hole, color)
            if gone & claim:
                cells.append(node("span.cell"))
            elif after.false & claim:
                cells.append(cell(color, "out"))
            else:
                cells.append(cell(color, "sure" if after.true & claim else "none"))
        left = after.colors_left(hole)
        label = say("known.left", hole=hole, pegs=pictures.pegs(*left)) if left else ""
        columns.append(node("div.colors-left", unseen(pictures.in_words(label)), *cells))
    tag = seen(say("known.grid"), "tag")
    shade = ".broken" if slide and _fails_on_the_grid(slide) else ""
    return node("div.line.grid", node("span"), node(f"div.pegs{shade}", *columns), tag)
