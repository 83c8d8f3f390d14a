"""The board of a riddle or a lesson: the given rows, one answer row, and notes under its holes."""

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES
from mastermind.page import sentences
from mastermind.page.events import Note, Show
from mastermind.page.nodes import Node, node
from mastermind.page.places import Board, GiveUpQuestion
from mastermind.page.screens.board import controls, sent_row
from mastermind.page.screens.controls import button, unseen
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import legend, peg
from mastermind.page.screens.study import under_the_holes
from mastermind.records.kinds import KEPT
from mastermind.text import color_name, say


def riddle(place: Board, draft: Draft) -> Node:
    record, level = place.record, place.record.round.level
    clash = sentences.wrong_answer(record)
    rows = []
    for turn in range(1, record.turn + 1):
        rows.append(sent_row(place, draft, turn, is_lit=clash is not None and clash.row == turn))
        if clash and clash.row == turn:
            rows.append(node("li.reason", sentences.wrong(record), key="reason"))
    give_up = button(say("give_up"), Show(GiveUpQuestion()), "quiet", hook="give-up")
    notes = [_notes(hole, level.colors, draft) for hole in range(1, HOLES + 1)]
    if place.pencil:
        caption = node("p.caption", say("riddle.pencil"))
    # The first lesson's own line is a legend, and its player has never seen notes.
    elif record.kind.has(KEPT) or record.id == "lesson-1":
        caption = node("p.caption", say("riddle.notes"))
    else:
        caption = legend()
    return node(
        "section.play.riddle",
        node("p.target", sentences.instruction(record)),
        node(
            "div.board",
            node("ol.rows", *rows, node("#rows-to-come"), id="rows", aria_label=say("history")),
            under_the_holes(notes, give_up),
        ),
        messages(None if clash and not place.pencil else caption),
        controls(place),
        aria_label=record.title,
        data_state="playing",
        data_pencil=place.pencil,
        data_wrong=clash is not None,
        style={"--sent": record.turn, "--perLine": (level.colors + 1) // 2},
    )


def _notes(hole: int, colors: int, draft: Draft) -> Node:
    pegs = (
        node(
            "button.note",
            peg(color),
            unseen(say("hole", hole=hole, color=color_name(color))),
            sends=Note(color, hole),
            hook=f"note-{hole}-{color}",
            data_mark="out" if (hole, color) in draft.notes else "none",
            aria_pressed=(hole, color) in draft.notes,
        )
        for color in range(1, colors + 1)
    )
    return node(
        "div.colors-left", *pegs, role="group", aria_label=say("riddle.notes.hole", hole=hole)
    )
