"""The pieces that the boards of rounds and riddles share: rows, the secret and the palette."""

from mastermind.game.draft import Draft
from mastermind.game.notation import spell_code
from mastermind.game.rules import HOLES, Code, Credit, Level, credit
from mastermind.page import sentences
from mastermind.page.protocol.codec import write
from mastermind.page.protocol.events import (
    Copy,
    ExplainRow,
    Mark,
    MarkPeg,
    Note,
    Open,
    Pencil,
    Show,
)
from mastermind.page.protocol.messages import CurrentRow
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, GiveUpQuestion, Statistics, without_overlay
from mastermind.page.screens.parts.controls import button, icon_button, seen, unseen
from mastermind.page.screens.parts.hud import back, leave
from mastermind.page.screens.parts.pegs import peg, pegs
from mastermind.page.screens.parts.rows import row, row_hooks
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.records.record import Record
from mastermind.text import color_name, say


def history(*rows: Node) -> Node:
    """Returns the list of rows. The shell adds the current and unused rows at `#rows-to-come`."""
    return node("ol.rows", *rows, node("#rows-to-come"), id="rows", aria_label=say("history"))


def running_row(
    place: Board, draft: Draft, turn: int, *, is_lit: bool = False, shows_credit: bool = False
) -> Node:
    """Returns a row that was already sent or given, for a round that is still being played.

    With the pencil on, each peg is a button that makes a pencil mark. Otherwise the whole row is
    one button, which copies the guess into the current row.
    """
    round = place.record.round
    sent = round.rows[turn - 1]
    credits = _credits(place.record, turn, is_shown=shows_credit)
    cells = []
    for hole, color in enumerate(round.guesses[turn - 1], 1):
        mark = draft.peg_mark(turn, hole)
        # A peg with no mark of its own shows the mark of its color. The exception is the ring
        # ("sure") in a riddle, where a ringed peg would be read as being in the right hole.
        if mark == "none" and not (place.record.is_riddle and draft.marks[color - 1] == "sure"):
            mark = draft.marks[color - 1]
        if place.pencil and (hole, color) in draft.notes:
            mark = "out"
        with_pencil = Note(color, hole) if place.record.is_riddle else MarkPeg(turn, hole)
        is_named = place.pencil or mark != "none"
        cells.append(
            node(
                "button.cell" if place.pencil else "span.cell",
                peg(color, credits[hole - 1]),
                unseen(sentences.sent_peg(round, turn, hole, mark)) if is_named else None,
                sends=with_pencil if place.pencil else None,
                data_mark=mark,
            )
        )
    if place.pencil:
        line = row("div.line", turn, sent, cells=cells, **row_hooks(*sent))
    else:
        control = {"sends": Copy(turn), "aria_description": say("row.copy"), **row_hooks(*sent)}
        line = row("button.line", turn, sent, cells=cells, **control)
    return node("li.sent.lit" if is_lit else "li.sent", line, key=turn, data_pointed_at=is_lit)


def still_row(record: Record, turn: int) -> Node:
    """Returns a sent row that can't be pressed."""
    sent = record.round.rows[turn - 1]
    return node("li.sent", row("div.line", turn, sent, **row_hooks(*sent)), key=turn)


def finished_board(place: Board, *, shows_credit: bool = False) -> Node:
    """Returns the board of a finished round, with the revealed secret above the rows.

    Pressing a row shows which of its pegs earned black or white feedback.
    """
    record = place.record
    rows = []
    for turn, (guess, feedback) in enumerate(record.round.rows, 1):
        is_explained = place.explained == turn
        credits = _credits(record, turn, is_shown=is_explained or shows_credit)
        cells = [
            node("span.cell", peg(color, earned), data_mark="none")
            for color, earned in zip(guess, credits, strict=True)
        ]
        line = row(
            "button.line",
            turn,
            (guess, feedback),
            cells=cells,
            sends=ExplainRow(turn),
            aria_pressed=is_explained,
            aria_description=say("row.explain"),
            **row_hooks(guess, feedback),
        )
        rows.append(node("li.sent", line, key=turn, data_pointed_at=False))
    return node("div.board", _revealed_secret(place), history(*rows))


def explanation(place: Board) -> Node | None:
    if not (place.record.is_over and 0 < place.explained <= place.record.turn):
        return None
    round = place.record.round
    text = sentences.explanation(round.secret, round.guesses[place.explained - 1])
    return node("p.caption", pictured(text))


def _credits(record: Record, turn: int, *, is_shown: bool) -> list[Credit | None]:
    """Returns the feedback that each peg of this row earned, or all None unless `is_shown`."""
    if not is_shown:
        return [None] * HOLES
    return list(credit(record.round.secret, record.round.guesses[turn - 1]))


def covered_secret(beside: Node) -> Node:
    covered = node("div.secret-place", None, _cover(), unseen(say("covered")))
    return node("div.line.secret", covered, beside)


def _revealed_secret(place: Board) -> Node:
    round = place.record.round
    explained = dict(enumerate(round.guesses, 1)).get(place.explained)
    return revealed_secret(round.secret, explained, say("example.secret"))


def revealed_secret(secret: Code, explained: Code | None, label: str) -> Node:
    """Returns the line that shows the secret.

    If a guess is being `explained`, each peg of the secret shows the black or white feedback that
    it caused for that guess.
    """
    shown = pegs(secret, credit(explained, secret) if explained else None)
    spoken = unseen(say("result.secret", code=spell_code(secret)))
    return node(
        "div.line.secret", node("div.secret-place", shown, _cover(), spoken), seen(label, "tag")
    )


def _cover() -> Node:
    return node("span.cover", *(node("span", "?") for _ in range(HOLES)), aria_hidden=True)


def give_up_button() -> Node:
    return button(say("give_up"), Show(GiveUpQuestion()), "quiet", hook="give-up")


def way_out(record: Record, scene: Scene) -> Node:
    """Returns the button that leaves the board.

    For a finished round that was opened from the statistics, it goes back to them. For any other
    round it goes to the menu.
    """
    is_from_list = any(isinstance(under, Statistics) for under in without_overlay(scene.stack)[-2:])
    return back() if is_from_list and record.is_over else leave()


def palette_width(level: Level) -> dict[str, int]:
    """Returns the CSS variable that lays out the palette's colors in two lines."""
    return {"--perLine": (level.colors + 1) // 2}


def controls(place: Board, draft: Draft, *, has_pencil: bool = True) -> Node:
    turn = place.record.turn
    pencil = icon_button(
        "pencil",
        say("pencil"),
        Pencil(),
        style="plain.pencil",
        hook="pencil",
        aria_pressed=place.pencil,
        shortcut="p",
    )
    copy_by_key = node("button", sends=Copy(turn, is_sure=True), shortcut="c", hidden=True)
    palette = _palette(place.record.round.level, draft, is_marking=place.pencil)
    extras = pencil if has_pencil else None, copy_by_key if turn else None
    return _controls(place.record.round.level, palette, *extras)


def plain_controls(level: Level, label: str) -> Node:
    """Returns the palette and buttons without a pencil. `label` replaces the word CHECK."""
    return _controls(level, _palette(level, Draft(), is_marking=False), label=label)


def _controls(level: Level, palette: Node, *extras: Node | None, label: str | None = None) -> Node:
    return node(
        "div.controls",
        palette,
        *extras,
        icon_button("clear", say("clear"), style="plain.clear", hook="clear", types="backspace"),
        node("#check", label=label),
        node("p.aside.key-line", say("board.keys", colors=level.colors)),
    )


def _palette(level: Level, draft: Draft, *, is_marking: bool) -> Node:
    """Returns a button for each color. With `is_marking`, it marks the color and places no peg."""
    swatches = (
        node(
            "button.swatch",
            peg(color),
            unseen(say(f"swatch.{mark}", digit=color, color=color_name(color))),
            types=str(color),
            sends=Mark(color) if is_marking else None,
            shortcut=str(color) if is_marking else None,
            hook=f"color-{color}",
            data_swatch=color,
            data_mark=mark,
        )
        for color, mark in enumerate(draft.marks[: level.colors], 1)
    )
    return node("div.palette", *swatches, role="group", aria_label=say("palette"))


def current_row(place: Board, draft: Draft, *, last_turn: int) -> CurrentRow:
    record = place.record
    return {
        "opens": write(Open(record.id)),
        "turn": record.next_turn,
        "turns": last_turn,
        "pegs": draft.pegs,
        "selected": draft.selected,
        "colors": record.round.level.colors,
        "is_pencil_on": place.pencil,
    }
