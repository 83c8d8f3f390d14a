"""The board of a walk: the secret so far, the rows, and the colors still possible in each hole.

It has the same size on every screen of a walk, so that nothing moves under the reader's eye.
"""

from collections.abc import Sequence

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    PLACES,
    Knowledge,
    copy,
    nothing_known,
    place,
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
    """The numbers of the rows to draw. A long round shows only those that matter most now."""
    numbers = range(1, len(rows) + 1)
    if len(rows) <= _MOST_ROWS_UNFOLDED:
        return list(numbers)
    room = max([_ROWS_WHEN_FOLDED, *(len(each.rows) for each in slides)])
    used = {number for each in slides for number in each.rows}
    now, in_step = (slide.rows, slide.step.deduction.rows) if slide else (set(), ())
    by_need = sorted(numbers, key=lambda at: (at not in now, at not in in_step, at not in used))
    return sorted(by_need[:room])


def board(level: Level, rows: Rows, in_view: Sequence[int], slide: Slide | None) -> Node:
    """Without a `slide`, nothing is known yet and no row is lit."""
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
    label = " ".join(words.facts(Knowledge(known.true & PLACES, 0)))
    return node(
        "div.line.secret",
        node("div.secret-place", _in_holes(known)),
        seen(say("example.secret"), "tag"),
        unseen(pictures.in_words(label)),
    )


def _supposition(slide: Slide) -> Node:
    """It stands in the secret's place. Screen readers skip it, since the card says the same."""
    supposed = slide.step.deduction.ways[slide.way - 1].true
    if (supposed | slide.known.true & ~slide.step.before.true) & PLACES:
        picture, label = _in_holes(slide.known), say("suppose.tag")
    else:
        picture = pictured(say("suppose.colors", pegs=words.amounts(supposed)))
        label = say("example.secret")
    tag = seen(label, "tag")
    return node("div.line.secret", node("div.supposition", picture), tag, aria_hidden=True)


def _in_holes(known: Knowledge) -> Node:
    colors = words.by_hole(known.true & PLACES)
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
    """A peg is ringed if it is in the right hole, and crossed out if the card rules it out.

    Where the card counts the pegs that can still earn feedback, the spare copies of a color are
    crossed out, even if it is not known which of them are the spare ones.
    """
    known = slide.known
    # These count the pegs that the secret has, so a crossed-out peg would only distract.
    crosses_nothing = argument.why.startswith(("too_many", "over_four"))
    denied = Knowledge(0, 0).supposing(0, 0 if crosses_nothing else slide.denied).false
    cells = []
    for hole, color in enumerate(guess, 1):
        alike = [other for other, same in enumerate(guess, 1) if same == color]
        # If the secret has fewer of a color than the row, those that may be in place count first.
        alike.sort(key=lambda other: bool(known.false & place(other, color)))
        alike.sort(key=lambda other: not known.true & place(other, color))
        # A way that fails can make a claim both true and false. Such a peg is not crossed out.
        is_out = bool(denied & ~known.true & copy(color, alike.index(hole) + 1))
        if argument.counts_black:
            is_out = bool(denied & place(hole, color))
        elif argument.why not in ("too_few.pegs", "only_earners.pegs"):
            is_out = is_out and bool(known.false & place(hole, color))
        if known.true & place(hole, color):
            cells.append(cell(color, "sure"))
        else:
            cells.append(cell(color, "out" if is_out else "none"))
    return cells


def _fails_on_the_grid(slide: Slide) -> bool:
    return slide.about[-1].why in ("no_hole", "no_color", "too_few_left")


def _grid(level: Level, before: Knowledge, slide: Slide | None) -> Node:
    """What this step rules out is crossed out, and what earlier steps ruled out is gone.

    Once a hole's color is known, its other colors are gone too, unless the card speaks of them.
    """
    after = slide.known if slide else before
    denied = Knowledge(0, 0).supposing(0, slide.denied if slide else 0).false
    gone = before.false | Knowledge(0, 0).supposing(after.true, 0).false & ~denied
    columns = []
    for hole in ALL_HOLES:
        cells = []
        for color in range(1, level.colors + 1):
            claim = place(hole, color)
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
