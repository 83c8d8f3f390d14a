"""The screen of a round: the covered secret, the rows, and the palette or the result.

Riddles and lessons have a different board, which is in `riddle.py`.
"""

from mastermind.page import sentences
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board
from mastermind.page.screens import drill, result, verdict
from mastermind.page.screens.parts import board as parts
from mastermind.page.screens.parts.hud import Screen
from mastermind.page.screens.parts.newcomer import feedback_caption
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import legend, rival_hooks
from mastermind.page.screens.parts.scene import NO_DAY, Scene
from mastermind.page.screens.parts.today import has_finished_a_daily
from mastermind.records.kinds import DATED, JUDGED, SCORED, Kind
from mastermind.records.links.round_link import Rival
from mastermind.records.progress.earnings import has_won
from mastermind.records.record import Record
from mastermind.records.storage.drill import Drill, drill_of
from mastermind.text import day_name, say


def board(place: Board, scene: Scene) -> Screen:
    record, level = place.record, place.record.round.level
    rival = None if place.is_own_link else scene.saved.rival(record)
    is_judged = record.kind.has(JUDGED) and record.turn > record.given
    in_drill = drill_of(scene.saved, record)
    is_paused = in_drill is not None and is_judged and not record.is_over and not place.plays_on
    sizes = {"--turns": level.guesses, **parts.palette_width(level)}
    if record.is_over:
        target, row = None, None
        pegboard = parts.finished_board(place)
        below = result.result(place, rival, scene)
        sizes["--sent"] = record.turn
    elif in_drill and is_paused:
        target, row = _target(record, rival, in_drill), None
        rows = (parts.still_row(record, turn) for turn in range(1, record.turn + 1))
        pegboard = node("div.board", parts.history(*rows))
        below = drill.in_place_of_the_palette(in_drill, record)
        sizes["--turns"] = record.turn
    else:
        draft = scene.saved.draft(record)
        target = _target(record, rival, in_drill)
        row = parts.current_row(place, draft, last_turn=level.guesses)
        rows = (parts.running_row(place, draft, turn) for turn in range(1, record.turn + 1))
        pegboard = node(
            "div.board", parts.covered_secret(parts.give_up_button()), parts.history(*rows)
        )
        below = parts.controls(place, draft)
    if is_judged:
        caption: Node | None = _verdict(place, in_drill, scene, is_paused=is_paused)
    elif in_drill and record.is_over:
        caption = drill.summary(in_drill, scene)
    else:
        caption = _caption(place, scene)
    body = node(
        "section.play",
        target,
        pegboard,
        messages(parts.explanation(place) or caption),
        below,
        aria_label=record.title,
        data_state=record.round.status,
        data_target=target is not None,
        data_judged=is_judged,
        data_paused=is_paused,
        data_pencil=place.pencil,
        style=sizes,
    )
    name = f"board {record.kind.value} {level.value}"
    return Screen(
        name,
        body,
        exit=parts.way_out(record, scene),
        title=_title(record, in_drill, scene),
        row=row,
    )


def _verdict(place: Board, in_drill: Drill | None, scene: Scene, *, is_paused: bool) -> Node:
    has_palette = not place.record.is_over and not is_paused
    way_on = drill.way_on(in_drill) if in_drill and has_palette else None
    card = verdict.verdict(place, scene, way_on=way_on, offers_retry=has_palette)
    if in_drill is None or has_palette:
        return card
    return node("div.blocks", card, drill.summary(in_drill, scene))


def _target(record: Record, rival: Rival | None, in_drill: Drill | None) -> Node | None:
    """Returns the line above the board that gives the player's goal, if the round has one."""
    if in_drill:
        return node("p.target", drill.aim(in_drill))
    if rival:
        text = say("rival.won", count=rival.guesses) if rival.has_won else say("rival.lost")
        return node("p.target", text, **rival_hooks(rival))
    if record.kind is Kind.CHALLENGE:
        return node("p.target", "" if _is_built(record) else say("board.challenge"))
    instruction = sentences.instruction(record)
    return node("p.target", instruction) if instruction else None


def _is_built(record: Record) -> bool:
    """Says whether this is an empty board that the build draws to show while Python starts.

    Such a board has no date. If it is for a shared link, it can't yet say which kind of round the
    link leads to.
    """
    return record.date == NO_DAY


def _title(record: Record, in_drill: Drill | None, scene: Scene) -> list[Node]:
    level, kind = record.round.level, record.kind
    if in_drill:
        position = say("drill.position", number=in_drill.number, total=in_drill.total)
        return [node("strong", kind.text("caption")), node("span", position)]
    if kind is Kind.PLAIN:
        title, turn_text = [node("strong", level.title)], "hud.guess"
    else:
        is_unknown = kind is Kind.CHALLENGE and _is_built(record)
        caption = say("link.caption") if is_unknown else kind.text("caption")
        title, turn_text = [node("strong", caption), node("span", level.title)], "hud.turn"
    if kind.has(DATED) and record.date != scene.today:
        date = node("span", day_name(record.date), hook="daily-date", data_date=str(record.date))
        title.append(date)
    if not record.is_over:
        title.append(node("span", say(turn_text, turn=record.next_turn, turns=level.guesses)))
    return title


def _caption(place: Board, scene: Scene) -> Node | None:
    record = place.record
    if record.is_over:
        invitation = say("result.note") if record.turn and result.is_a_first(place, scene) else ""
        note = sentences.joined(invitation, _note(record, scene))
        return node("p.caption", note) if note else None
    if place.pencil:
        return node("p.caption", say("pencil.on"))
    if has_won(scene.saved):
        return None
    if record.turn:
        return feedback_caption(record.round.rows[-1][1])
    return node("div.caption.newcomer", node("p", say("board.start")), legend())


def _note(record: Record, scene: Scene) -> str:
    """Returns the note under a finished round, such as the time until the next daily."""
    if record.is_late:
        return say("daily.late")
    if record.kind.has(DATED) and has_finished_a_daily(scene):
        hours, minutes = divmod(scene.moment.minutes_to_midnight, 60)
        return say("daily.next", hours=hours, minutes=minutes)
    return "" if record.kind.has(SCORED) else record.kind.text("note")
