"""How a round ended, and what comes next."""

from typing import Any

from mastermind.game.notation import format_code
from mastermind.page import sentences
from mastermind.page.effects import Share
from mastermind.page.events import LEAVE, Show, Start, Tell
from mastermind.page.nodes import Node, node
from mastermind.page.places import Board, Review, Statistics, TextToCopy
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import anchor, button, figure, icon
from mastermind.page.screens.daily import dailies, streak
from mastermind.records.kinds import COUNTED, DATED, DEDUCED, REPEATS, SCORED, SHARED, Kind
from mastermind.records.link import Rival
from mastermind.records.record import Record
from mastermind.text import number, say


def result(place: Board, scene: Scene) -> Node:
    record, kind = place.record, place.record.kind
    rival = None if place.is_own_link else scene.saved.rival(record)
    outcome = anchor(
        "div.outcome",
        node("h2", sentences.ending(record)),
        _score(place) if kind.has(COUNTED) else None,
        role="group",
        aria_label=say("result"),
    )
    steps = node(
        "div.next-steps",
        _next_round(record, scene),
        _share(record, scene) if kind.has(SHARED) else None,
        button(say("stats.short"), Show(Statistics()), hook="stats"),
        button(say("menu"), LEAVE, hook="menu"),
    )
    return node(
        "div.result",
        outcome,
        _side_by_side(record, rival) if rival else None,
        _daily_line(scene) if kind.has(DATED) else None,
        None if kind.has(DEDUCED) else _coach(record, scene),
        steps,
        **result_hooks(record),
    )


def result_hooks(record: Record) -> dict[str, Any]:
    round = record.round
    figures = {"data_status": round.status, "data_score": round.score}
    return {"hook": "result", "data_secret": format_code(round.secret), **figures}


def note(record: Record) -> str:
    if record.is_late:
        return say("daily.late")
    if not record.kind.has(SCORED):
        return record.kind.text("note")
    return say("result.note") if record.turn else ""


def target(rival: Rival) -> Node:
    text = say("rival.won", count=rival.guesses) if rival.has_won else say("rival.lost")
    return node("p.target", text, **_rival_hooks(rival))


def _rival_hooks(rival: Rival) -> dict[str, Any]:
    status = "won" if rival.has_won else "lost"
    return {"hook": "rival", "data_status": status, "data_guesses": rival.guesses}


def _side_by_side(record: Record, rival: Rival) -> Node:
    lost = "outcome.lost" if rival.guesses == record.round.level.guesses else "outcome.gave_up"
    theirs = say("outcome.won", count=rival.guesses) if rival.has_won else say(lost)
    yours = figure(say("rival.you"), sentences.outcome(record.round))
    return node(
        "dl.side-by-side", yours, figure(say("rival.friend"), theirs), **_rival_hooks(rival)
    )


def _score(place: Board) -> Node:
    label = (
        node("span.new-best", say("new_best"), hook="new-best")
        if place.is_new_best
        else say("score")
    )
    return node("p.score", label, node("strong", number(place.record.round.score)))


def _daily_line(scene: Scene) -> Node:
    hours, minutes = divmod(scene.moment.minutes_to_midnight, 60)
    return node("p.daily-line", streak(scene), say("daily.next", hours=hours, minutes=minutes))


def _coach(record: Record, scene: Scene) -> Node:
    from mastermind.coach.remarks import teaser
    from mastermind.page.tasks.review import review

    reviewed = scene.task(review, record.round).result
    line = teaser(record.round, reviewed.turns) if reviewed else say("review.coming")
    content = line, node("strong", say("review")), icon("next")
    return node("button.coach", *content, sends=Show(Review()), hook="review")


def _next_round(record: Record, scene: Scene) -> Node:
    kind, level = record.kind, record.round.level
    if kind.has(DATED):
        for other, daily in dailies(scene.today, scene).items():
            if not (daily and daily.is_over):
                offer = say("daily.offer", level=other.title)
                return button(offer, Start(Kind.DAILY, other), "primary", hook="next-daily")
    if kind.has(REPEATS):
        return button(kind.text("again"), Start(kind, level), "primary", hook="again")
    return button(say("result.new_round"), Start(Kind.PLAIN, level), "primary", hook="again")


def _share(record: Record, scene: Scene) -> Node:
    text = sentences.shared(record, scene.moment.home)
    effect = Share(text, copied=Tell(say("share.copied")), failed=Show(TextToCopy(text)))
    return button(say("share"), effect=effect, hook="share")
