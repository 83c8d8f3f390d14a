"""The board: the secret under its cover, the rows, and the palette or the result."""

from mastermind.coach.lessons import NUMBERS
from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, credit
from mastermind.page import sentences
from mastermind.page.codec import write
from mastermind.page.events import Copy, ExplainRow, Mark, MarkPeg, Note, Open, Pencil, Show
from mastermind.page.messages import CurrentRow, Swatch
from mastermind.page.nodes import Node, node
from mastermind.page.places import Board, GiveUpQuestion, Statistics, without_overlay
from mastermind.page.scene import NO_DAY, Scene
from mastermind.page.screens.controls import button, icon, icon_button, seen, unseen
from mastermind.page.screens.hud import Screen, back, leave
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import legend, peg, pegs, rival_hooks, row_hooks, tray
from mastermind.page.screens.riddles import pips, shown_difficulty
from mastermind.records.kinds import DATED, DEDUCED, JUDGED, SCORED, Kind
from mastermind.records.link import Rival
from mastermind.records.record import Record
from mastermind.text import color_name, day_name, say


def board(place: Board, scene: Scene) -> Screen:
    record, level = place.record, place.record.round.level
    draft = None if record.is_over else scene.saved.draft(record)
    if draft and record.kind.has(DEDUCED):
        from mastermind.page.screens.riddle import riddle

        name = f"riddle {record.id}"
        return Screen(
            name, riddle(place, draft), leave(), title(record, scene), _current_row(place, draft)
        )
    rival = None if place.is_own_link else scene.saved.rival(record)
    is_judged = record.kind.has(JUDGED) and record.turn > record.given
    rows = [sent_row(place, draft, turn) for turn in range(1, record.turn + 1)]
    target = _target(record, rival) if draft else None
    if draft:
        below = controls(place)
    else:
        from mastermind.page.screens.result import result

        below = result(place, rival, scene)
    body = node(
        "section.play",
        target,
        node(
            "div.board",
            secret_line(record, place.explained),
            node("ol.rows", *rows, node("#rows-to-come"), id="rows", aria_label=say("history")),
        ),
        messages(_caption(place, is_judged, scene)),
        below,
        aria_label=record.title,
        data_state=record.round.status,
        data_target=target is not None,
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


def _target(record: Record, rival: Rival | None) -> Node | None:
    """What there is to do, above the board."""
    if rival:
        text = say("rival.won", count=rival.guesses) if rival.has_won else say("rival.lost")
        return node("p.target", text, **rival_hooks(rival))
    if record.kind is Kind.CHALLENGE:
        return node("p.target.dated", say("board.challenge"))
    instruction = sentences.instruction(record)
    return node("p.target", instruction) if instruction else None


def sizes(record: Record) -> dict[str, int]:
    level = record.round.level
    sent = {"--sent": record.turn} if record.is_over else {}
    return {"--turns": level.guesses, "--perLine": (level.colors + 1) // 2, **sent}


def title(record: Record, scene: Scene) -> list[Node]:
    level, kind = record.round.level, record.kind
    # Only Python can tell which round a link leads to.
    is_unknown = kind is Kind.CHALLENGE and scene.today == NO_DAY
    caption = (
        say("link.caption") if is_unknown else "" if kind is Kind.PLAIN else kind.text("caption")
    )
    parts = (
        [node("strong", caption), node("span", level.title)]
        if caption
        else [node("strong", level.title)]
    )
    if kind.has(DATED) and record.date != scene.today:
        parts.append(
            node("span", day_name(record.date), hook="daily-date", data_date=str(record.date))
        )
    if kind is Kind.LESSON:
        return [parts[0], node("span", say("hud.turn", turn=record.number, turns=len(NUMBERS)))]
    if record.is_days_riddle:
        parts[1] = node("span", day_name(record.date))
    if difficulty := shown_difficulty(record):
        parts.append(pips(difficulty))
    if not record.is_over and not kind.has(DEDUCED):
        turn = say(
            "hud.turn" if caption else "hud.guess", turn=record.turn + 1, turns=level.guesses
        )
        parts.append(node("span", turn))
    return parts


def secret_line(record: Record, explained: int = 0) -> Node:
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
        seen(say("example.secret"), "tag"),
    )


def sent_row(place: Board, draft: Draft | None, turn: int, is_lit: bool = False) -> Node:
    """With the pencil on, each peg is a button. Otherwise the whole row is one."""
    round = place.record.round
    guess = round.guesses[turn - 1]
    feedback = round.rows[turn - 1][1]
    is_marking = draft is not None and place.pencil
    # The first lesson shows which peg earned what, as the end of a round does.
    is_shown = place.record.id == "lesson-1" or (draft is None and place.explained == turn)
    credits = credit(round.secret, guess) if is_shown else None
    cells = []
    for hole, color in enumerate(guess, 1):
        mark = draft.peg_mark(turn, hole) if draft else "none"
        mark = draft.marks[color - 1] if draft and mark == "none" else mark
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
    return node("li.sent.lit" if is_lit else "li.sent", line, key=turn, data_pointed_at=is_lit)


def _caption(place: Board, is_judged: bool, scene: Scene) -> Node | None:
    record = place.record
    if record.is_over and 0 < place.explained <= record.turn:
        return node("p.caption", sentences.explanation(record.round, place.explained))
    if is_judged:
        from mastermind.page.screens.verdict import verdict

        return verdict(place, scene)
    if record.is_over:
        return node("p.caption", note) if (note := _note(record, scene)) else None
    if place.pencil:
        return node("p.caption", say("pencil.on"))
    if scene.saved.has_won():
        return None
    start = None if record.turn else node("p", say("board.start"))
    return node("div.caption.newcomer", start, legend())


def _note(record: Record, scene: Scene) -> str:
    if record.is_late:
        return say("daily.late")
    if record.kind.has(DATED):
        hours, minutes = divmod(scene.moment.minutes_to_midnight, 60)
        return say("daily.next", hours=hours, minutes=minutes)
    if record.kind.has(DEDUCED):
        return ""
    if not record.kind.has(SCORED):
        return record.kind.text("note")
    return say("result.note") if record.turn and not scene.saved.has_won() else ""


def controls(place: Board) -> Node:
    turn = place.record.turn
    keys = node("p.aside.key-line", say("board.keys", colors=place.record.round.level.colors))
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
        keys,
        copy,
    )


def _current_row(place: Board, draft: Draft) -> CurrentRow:
    record, level = place.record, place.record.round.level
    palette: list[Swatch] = []
    is_riddle, turn = record.kind.has(DEDUCED), len(record.sent) + 1
    for color, mark in enumerate(draft.marks[: level.colors], 1):
        palette.append(
            {"mark": mark, "label": say(f"swatch.{mark}", digit=color, color=color_name(color))}
        )
        if place.pencil:
            palette[-1]["sends"] = write(Note(color) if is_riddle else Mark(color))
    return {
        "opens": write(Open(record.id)),
        "turn": turn,
        "turns": turn if is_riddle else level.guesses,
        "pegs": draft.pegs,
        "selected": draft.selected,
        "palette": palette,
    }
