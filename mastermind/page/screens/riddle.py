"""The board of a riddle or a lesson: the given rows, one answer row, and notes under its holes."""

from mastermind.game import lessons
from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES
from mastermind.page import sentences
from mastermind.page.protocol.events import AskHint, ClearNotes, Note, RestoreNotes
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board
from mastermind.page.screens import hint
from mastermind.page.screens.parts import board as parts
from mastermind.page.screens.parts.controls import button, fold, unseen
from mastermind.page.screens.parts.hud import Screen, leave
from mastermind.page.screens.parts.newcomer import feedback_caption
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import legend, peg
from mastermind.page.screens.parts.riddles import pips, solved_in_all
from mastermind.page.screens.parts.rows import under_the_holes
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.screens.parts.step import how_often
from mastermind.page.screens.riddle_result import riddle_result
from mastermind.page.tasks import difficulty
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import has_won
from mastermind.records.record import Record, lesson_id
from mastermind.text import color_name, day_name, say


def riddle(place: Board, scene: Scene) -> Screen:
    return _finished(place, scene) if place.record.is_over else _running(place, scene)


def _finished(place: Board, scene: Scene) -> Screen:
    record, level = place.record, place.record.round.level
    body = node(
        "section.play",
        parts.finished_board(place, shows_credit=_is_first_lesson(record)),
        messages(parts.explanation(place)),
        riddle_result(place, scene),
        aria_label=record.title,
        data_state=record.round.status,
        style={"--turns": level.guesses, "--sent": record.turn, **parts.palette_width(level)},
    )
    name = f"board {record.kind.value} {level.value}"
    return Screen(name, body, exit=parts.way_out(record, scene), title=_title(record))


def _running(place: Board, scene: Scene) -> Screen:
    record, level = place.record, place.record.round.level
    draft, clash = scene.saved.draft(record), sentences.wrong_answer(record)
    if place.shows_hint:
        clash, lit = None, hint.rows_to_look_at(place)
    else:
        lit = (clash.row,) if clash else ()
    rows, shows_credit = [], _is_first_lesson(record)
    for turn in range(1, record.turn + 1):
        is_lit = turn in lit
        rows.append(parts.running_row(place, draft, turn, is_lit=is_lit, shows_credit=shows_credit))
        if clash and is_lit:
            rows.append(node("li.reason", pictured(sentences.wrong(record)), key="reason"))
    notes = under_the_holes([_notes(hole, level.colors, draft) for hole in range(1, HOLES + 1)])
    if record.hides_notes:
        notes = fold(say("riddle.notes"), notes, key=record.id)
    body = node(
        "section.play.riddle",
        _instruction(record),
        node("div.board", parts.history(*rows), notes),
        messages(hint.card(place) if place.shows_hint else _under_the_board(place, draft, scene)),
        parts.controls(place, draft, has_pencil=not _is_first_lesson(record)),
        aria_label=record.title,
        data_state="playing",
        data_pencil=place.pencil,
        data_lesson=record.kind is Kind.LESSON,
        data_wrong=clash is not None,
        data_hinted=place.shows_hint,
        style={"--sent": record.turn, **parts.palette_width(level)},
    )
    row = parts.current_row(place, draft, last_turn=record.next_turn)
    return Screen(f"riddle {record.id}", body, exit=leave(), title=_title(record), row=row)


def _instruction(record: Record) -> Node:
    title = None
    if record.kind is Kind.LESSON:
        title = node("strong", say(f"lesson.{record.number}.title"))
    return node("p.target", title, sentences.instruction(record))


def _is_first_lesson(record: Record) -> bool:
    """Says whether this is lesson 1, which teaches only what feedback means.

    Its board shows which peg earned which feedback, and has fewer tools.
    """
    return record.id == lesson_id(1)


def _title(record: Record) -> list[Node]:
    caption = node("strong", record.kind.text("caption"))
    if record.kind is Kind.LESSON:
        count = say("hud.turn", turn=record.number, turns=len(lessons.NUMBERS))
        return [caption, node("span", count)]
    title = [caption]
    if record.is_days_riddle:
        title.append(node("span", day_name(record.date)))
    if record.difficulty or record.is_days_riddle:
        title.append(pips(difficulty.of_record(record)))
    return title


def _under_the_board(place: Board, draft: Draft, scene: Scene) -> Node:
    record = place.record
    clear = button(say("riddle.clear"), ClearNotes(), "quiet", hook="clear-notes")
    tools = node(
        "div.quiet-line",
        button(say("hint"), AskHint(), "quiet.accent", hook="hint", shortcut="h"),
        None if _is_first_lesson(record) else clear,
        parts.give_up_button(),
    )
    caption: Node | None
    if place.pencil:
        caption = node("p.caption", say("riddle.pencil"))
    elif draft.cleared:
        undo = button(say("undo"), RestoreNotes(), "quiet.accent", hook="undo")
        caption = node("p.caption.cleared", say("riddle.cleared"), undo)
    elif draft.counts:
        counts = map(how_often, draft.counts)
        caption = node("p.counts.spare", say("known.counts"), *counts, hook="counts")
    elif _is_a_newcomers_first(record, scene) and not record.wrong:
        opening = say("meaning.row", row=record.turn)
        caption = feedback_caption(record.round.rows[-1][1], opening)
    elif record.kind is Kind.RIDDLE:
        caption = node("p.caption.spare", say("riddle.notes.help"))
    else:
        # The first lesson needs no legend, because its instruction explains the feedback.
        caption = None if _is_first_lesson(record) else node("div.spare", legend())
    return node("div.tools", tools, caption)


def _is_a_newcomers_first(record: Record, scene: Scene) -> bool:
    return record.kind is Kind.RIDDLE and not has_won(scene.saved) and not solved_in_all(scene)


def _notes(hole: int, colors: int, draft: Draft) -> Node:
    pegs = (
        node(
            "button.note",
            peg(color),
            unseen(say("hole", hole=hole, color=color_name(color))),
            sends=Note(color, hole),
            hook=f"note-{hole}-{color}",
            data_mark="out" if draft.is_crossed_out(hole, color) else "none",
            aria_pressed=draft.is_crossed_out(hole, color),
        )
        for color in range(1, colors + 1)
    )
    return node(
        "div.colors-left", *pegs, role="group", aria_label=say("riddle.notes.hole", hole=hole)
    )
