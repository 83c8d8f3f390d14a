"""The board: the secret under its cover, the rows, and the palette or the result."""

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, credit
from mastermind.page import sentences
from mastermind.page.codec import write
from mastermind.page.events import Copy, ExplainRow, Mark, MarkPeg, Open, Pencil, Show
from mastermind.page.messages import CurrentRow, Swatch
from mastermind.page.nodes import Node, node
from mastermind.page.places import Board, GiveUpQuestion, Statistics, without_overlay
from mastermind.page.scene import NO_DAY, Scene
from mastermind.page.screens import result
from mastermind.page.screens.controls import button, figure, icon, icon_button, seen, unseen
from mastermind.page.screens.hud import Screen, back, leave
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import peg, pegs, row_hooks, tray
from mastermind.records.kinds import DATED, JUDGED, Kind
from mastermind.records.record import Record
from mastermind.text import color_name, date_name, say


def board(place: Board, scene: Scene) -> Screen:
    record, level = place.record, place.record.round.level
    draft = None if record.is_over else scene.saved.draft(record)
    rival = None if place.is_own_link else scene.saved.rival(record)
    is_judged = record.kind.has(JUDGED) and record.turn > record.given
    rows = [_row(place, draft, turn) for turn in range(1, record.turn + 1)]
    target = result.target(rival) if rival and draft else None
    body = node(
        "section.play",
        node(
            "div.board",
            secret_line(record, place.explained),
            node("ol.rows", *rows, node("#rows-to-come"), id="rows", aria_label=say("history")),
        ),
        messages(_caption(place, is_judged, scene), target),
        _controls(place) if draft else result.result(place, scene),
        aria_label=record.title,
        data_state=record.round.status,
        data_rival=rival is not None,
        data_daily=record.is_over and record.kind.has(DATED),
        data_exercise=is_judged or bool(sentences.instruction(record)),
        data_judged=is_judged,
        data_pencil=place.pencil,
        style=sizes(record),
    )
    is_from_list = any(isinstance(under, Statistics) for under in without_overlay(scene.stack)[-2:])
    return Screen(
        f"board {record.kind.value} {level.value}",
        body,
        back() if is_from_list and record.is_over else leave(),
        title(record, scene),
        _current_row(place, draft) if draft else None,
    )


def sizes(record: Record) -> dict[str, int]:
    level = record.round.level
    sent = {"--sent": record.turn} if record.is_over else {}
    return {"--turns": level.guesses, "--perLine": (level.colors + 1) // 2, **sent}


def title(record: Record, scene: Scene) -> list[Node]:
    level = record.round.level
    if record.kind.has(DATED) and record.date != scene.today:
        name = figure(
            level.title, date_name(record.date), hook="daily-date", data_date=str(record.date)
        )
    elif record.kind is Kind.CHALLENGE and scene.today == NO_DAY:
        # Only Python can tell which round a link leads to.
        name = figure(say("link.caption"), level.title)
    else:
        name = figure(record.kind.text("caption"), level.title)
    turn = record.turn if record.is_over else record.turn + 1
    return [name, figure(say("hud.guess"), say("hud.turn", turn=turn, turns=level.guesses))]


def secret_line(record: Record, explained: int = 0, beside: Node | None = None) -> Node:
    round = record.round
    cover = node("span.cover", *[node("span", "?")] * HOLES, aria_hidden=True)
    if not record.is_over:
        give_up = button(say("give_up"), Show(GiveUpQuestion()), "quiet", hook="give-up")
        place = node("div.secret-place", None, cover, unseen(say("covered")))
        return node("div.line.secret", place, give_up)
    credits = (
        credit(round.guesses[explained - 1], round.secret) if 0 < explained <= record.turn else None
    )
    label = unseen(sentences.secret(round))
    return node(
        "div.line.secret",
        node("div.secret-place", pegs(round.secret, credits), cover, label),
        beside,
    )


def _row(place: Board, draft: Draft | None, turn: int) -> Node:
    """With the pencil on, each peg is a button. Otherwise the whole row is one."""
    round = place.record.round
    guess = round.guesses[turn - 1]
    feedback = round.rows[turn - 1][1]
    is_marking = draft is not None and place.pencil
    credits = credit(round.secret, guess) if draft is None and place.explained == turn else None
    cells = []
    for hole, color in enumerate(guess, 1):
        mark = draft.peg_mark(turn, hole) if draft else "none"
        is_named = is_marking or mark != "none"
        cells.append(
            node(
                "button.cell" if is_marking else "span.cell",
                peg(color, credits[hole - 1] if credits else None),
                unseen(sentences.sent_peg(round, turn, hole, mark)) if is_named else None,
                sends=MarkPeg(turn, hole) if is_marking else None,
                data_mark=mark,
            )
        )
    content = (
        unseen(sentences.row(turn, guess, feedback)),
        seen(str(turn), "number"),
        node("span.pegs", *cells),
        tray(feedback, hook="feedback"),
    )
    hooks = row_hooks(guess, feedback)
    if is_marking:
        line = node("div.line", *content, **hooks)
    elif draft:
        line = node(
            "button.line", *content, sends=Copy(turn), aria_description=say("row.copy"), **hooks
        )
    else:
        hooks |= {"aria_pressed": place.explained == turn, "aria_description": say("row.explain")}
        line = node("button.line", *content, sends=ExplainRow(turn), **hooks)
    clash = sentences.wrong_answer(place.record) if draft else None
    return node("li.sent", line, key=turn, data_pointed_at=clash is not None and clash.row == turn)


def _caption(place: Board, is_judged: bool, scene: Scene) -> Node | None:
    record = place.record
    if record.is_over and 0 < place.explained <= record.turn:
        return node("p.caption", sentences.explanation(record.round, place.explained))
    if is_judged:
        from mastermind.page.screens.verdict import verdict

        return verdict(record, scene)
    if record.is_over:
        return node("p.caption", result.note(record))
    if place.pencil:
        return node("p.caption", say("pencil.on"))
    if instruction := sentences.instruction(record):
        return node("p.caption.meaning", instruction)
    is_bare_link = record.kind is Kind.CHALLENGE and not scene.saved.rival(record)
    if is_bare_link and not record.turn and scene.today != NO_DAY:
        return node("p.caption.meaning", say("board.challenge"))
    if scene.saved.has_won():
        return None
    lines = (node("p", line) for line in sentences.meaning(record.round))
    return node("div.caption.meaning.newcomer", *lines)


def _controls(place: Board) -> Node:
    turn = place.record.turn
    pencil = icon_button(
        "pencil",
        say("pencil"),
        Pencil(),
        "plain.pencil",
        hook="pencil",
        aria_pressed=place.pencil,
        shortcut="p",
    )
    copy = (
        node("button", sends=Copy(turn, is_sure=True), shortcut="c", hidden=True) if turn else None
    )
    return node(
        "div.controls",
        node("#palette"),
        pencil,
        node("#clear", icon("clear")),
        node("#check"),
        copy,
    )


def _current_row(place: Board, draft: Draft) -> CurrentRow:
    record, level = place.record, place.record.round.level
    palette: list[Swatch] = []
    for color, mark in enumerate(draft.marks[: level.colors], 1):
        palette.append(
            {"mark": mark, "label": say(f"swatch.{mark}", digit=color, color=color_name(color))}
        )
        if place.pencil:
            palette[-1]["sends"] = write(Mark(color))
    return {
        "opens": write(Open(record.id)),
        "turn": record.turn + 1,
        "turns": level.guesses,
        "pegs": draft.pegs,
        "selected": draft.selected,
        "palette": palette,
    }
