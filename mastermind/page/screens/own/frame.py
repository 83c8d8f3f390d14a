"""The layout that "Crack my code" and the solver share: the board, with text and controls below."""

from typing import NamedTuple

from mastermind.game.notation import format_code, spell_code
from mastermind.game.own_board import OwnBoard, Tool
from mastermind.game.rules import Code, Feedback, credit
from mastermind.page.protocol.codec import write
from mastermind.page.protocol.events import Change, OpenOwn, RestoreRows, StartAgain
from mastermind.page.protocol.messages import CurrentRow
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Choice, Own
from mastermind.page.screens.parts import board as parts
from mastermind.page.screens.parts.controls import announced, button, seen, unseen
from mastermind.page.screens.parts.hud import Screen, back
from mastermind.page.screens.parts.pegs import peg, pegs, tray
from mastermind.page.screens.parts.rows import row, row_hooks
from mastermind.text import listing, say

# The board is sized for at least this many rows, so that rows don't shrink as the first few are
# added.
_FEWEST_ROWS = 5


class Stage(NamedTuple):
    """The parts of the screen that depend on what the player is doing in the tool.

    `words` is the text under the board, and `controls` go under that. `asked` is a new guess for
    which the player must give feedback. `is_typing` gives the board a row to enter pegs in. `lit`
    has the numbers of the rows that the text mentions, which are highlighted. If the player's
    `secret` is known, those rows also show which feedback each of their pegs earned.
    """

    words: Node
    controls: Node
    asked: Code | None = None
    is_typing: bool = False
    lit: tuple[int, ...] = ()
    secret: Code | None = None


def frame(place: Own, board: OwnBoard, stage: Stage) -> Screen:
    rows = [_row(number, place, board, stage) for number in range(1, len(board.rows) + 1)]
    if stage.is_typing:
        rows[board.turn - 1 : board.turn] = [node("#rows-to-come")]
    elif stage.asked:
        rows.append(_asked_row(len(rows) + 1, stage.asked, place.chosen))
    listed = node("ol.rows", *rows, id="rows", aria_label=say("own.rows"))
    body = node(
        "section.play.own",
        node("div.board", _secret(board, stage) if place.tool is Tool.CRACK else None, listed),
        node("div.messages", node("#notices"), stage.words),
        stage.controls,
        aria_label=say(place.tool.value),
        data_state="playing",
        data_tool=place.tool.value,
        style={"--turns": max(len(rows), _FEWEST_ROWS), **parts.palette_width(place.level)},
    )
    title = [node("strong", say(place.tool.value))]
    if place.tool is Tool.SOLVER:
        title.append(node("span", say("riddle.colors", count=place.level.colors)))
    return Screen(
        f"own {place.tool.value} {place.level.value}",
        body,
        exit=back(),
        title=title,
        row=_current_row(place, board) if stage.is_typing else None,
    )


def conflict_card(conflict: tuple[int, ...], advice: str, *more: Node | None) -> Node:
    key = "own.conflict.one" if len(conflict) == 1 else "own.conflict"
    return node(
        "div.card.own-card",
        announced("h3", say(key, rows=listing(conflict))),
        node("p", advice),
        *more,
        hook="conflict",
        data_rows=" ".join(map(str, conflict)),
    )


def start_again(board: OwnBoard) -> Node | None:
    return (
        button(say("own.again"), StartAgain(), "quiet", hook="start-again") if board.rows else None
    )


def undo(board: OwnBoard) -> Node | None:
    """Returns an Undo button if rows were removed and none has been added or changed since."""
    if not board.removed_from:
        return None
    label = say("undo" if board.rows else "own.undo")
    return button(label, RestoreRows(), "quiet.accent", hook="undo")


def _secret(board: OwnBoard, stage: Stage) -> Node:
    if stage.secret is None:
        return parts.covered_secret(seen(say("crack.yours"), "tag"))
    explained = board.rows[stage.lit[0] - 1][0] if stage.lit else None
    return parts.revealed_secret(stage.secret, explained, say("crack.yours"))


def _row(number: int, place: Own, board: OwnBoard, stage: Stage) -> Node:
    """Returns a row as a button. Pressing it lets the player change that row's feedback."""
    guess, feedback = board.rows[number - 1]
    is_changing, is_lit, cells = number == place.changing, number in stage.lit, []
    if is_lit and stage.secret:
        credits = credit(stage.secret, guess)
        cells = [node("span.cell", peg(*each)) for each in zip(guess, credits, strict=True)]
    change = Own(place.tool, place.level, changing=number, chosen=Choice(*feedback))
    line = row(
        "button.line",
        number,
        (guess, feedback),
        cells=cells,
        sends=Change(Own(place.tool, place.level) if is_changing else change),
        aria_pressed=is_changing,
        aria_description=say("own.change"),
        **row_hooks(guess, feedback),
    )
    return node("li.sent.at-odds" if is_lit else "li.sent", line, key=number)


def _asked_row(number: int, guess: Code, chosen: Choice | None) -> Node:
    spoken = say("own.asked", turn=number, code=spell_code(guess))
    line = node(
        "div.line",
        unseen(spoken),
        seen(str(number), "number"),
        pegs(guess),
        tray(Feedback(*chosen)) if chosen else node("span.tray-place"),
        hook="asked",
        data_guess=format_code(guess),
        data_announce=spoken,
        id="anchor",
        tabindex=-1,
    )
    return node("li.current", line, key=f"asked {number}")


def _current_row(place: Own, board: OwnBoard) -> CurrentRow:
    return {
        "opens": write(OpenOwn(place.tool, place.level)),
        "turn": board.turn,
        "turns": board.turn,
        "pegs": board.draft.pegs,
        "selected": board.draft.selected,
        "colors": place.level.colors,
        "is_pencil_on": False,
    }
