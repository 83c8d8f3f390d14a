"""How a round ended, and what comes next. This needs the coach, so it is imported when wanted."""

from typing import Any

from mastermind.coach import praise
from mastermind.coach.lessons import NUMBERS
from mastermind.game.notation import format_code
from mastermind.page import sentences
from mastermind.page.effects import Share
from mastermind.page.events import LEAVE, Show, Start, Tell
from mastermind.page.nodes import Node, node
from mastermind.page.places import Board, Review, Statistics, TextToCopy, Walk
from mastermind.page.scene import Scene
from mastermind.page.screens.calendar import dailies
from mastermind.page.screens.controls import anchor, figure, icon, labelled_icon, main_button
from mastermind.page.screens.daily import streak_figure
from mastermind.page.screens.pegs import peg, rival_hooks
from mastermind.page.screens.verdict import next_position
from mastermind.page.tasks.review import Reviewed, review
from mastermind.records.kinds import COUNTED, DATED, DEDUCED, REPEATS, SHARED, Kind
from mastermind.records.link import Rival
from mastermind.records.record import Record
from mastermind.records.streak import daily_streak
from mastermind.text import number, say

_MILESTONES = 7, 30, 100
_CONFETTI_FOR_A_FEAT = 6


def result(place: Board, rival: Rival | None, scene: Scene) -> Node:
    record, is_won = place.record, place.record.round.status == "won"
    reviewed = (
        None if record.kind.has(DEDUCED) else scene.task(review, record.round, record.given).result
    )
    feats = _feats(place, reviewed, scene) if is_won else []
    if rival:
        line = node("p", _against(record, rival), **rival_hooks(rival))
    elif record.kind.has(DEDUCED):
        climb = {1: "ladder.up", -1: "ladder.down"}.get(place.climbed)
        news = say(climb, grade=record.difficulty + place.climbed) if climb else ""
        line = node("p", f"{sentences.how_solved(record)} {news}".strip(), data_announce=True)
    else:
        line = node("p", next(filter(None, feats), "") if is_won else _loss(record))
    outcome = _confetti(len(feats)), node("h2", sentences.ending(record)), line
    return node(
        "div.result",
        anchor("div.outcome", *outcome, role="group", aria_label=say("result")),
        _figures(place, reviewed, scene) if record.kind.has(COUNTED) else None,
        _reasoning(record) or _coach(record, reviewed),
        *_next_steps(place, rival, scene),
        **result_hooks(record),
    )


def result_hooks(record: Record) -> dict[str, Any]:
    round = record.round
    figures = {"data_status": round.status, "data_score": round.score}
    return {"hook": "result", "data_secret": format_code(round.secret), **figures}


def _feats(place: Board, reviewed: Reviewed | None, scene: Scene) -> list[str]:
    """The greatest first. A win and a new best have their words elsewhere."""
    record, days = place.record, _streak_of(place.record, scene)
    feats = [say("feat.streak", count=days)] * (
        _MILESTONES.index(days) + 1 if days in _MILESTONES else 0
    )
    if reviewed and record.kind.has(COUNTED):
        lead = len(reviewed.coachs.guesses) - record.turn
        feats += [say("feat.beat")] * 2 if lead > 0 else [say("feat.matched")] if lead == 0 else []
    is_first_try = record.kind.has(DEDUCED) and not record.wrong
    return [*feats, *[""] * (1 + place.is_new_best + is_first_try + (place.climbed > 0))]


def _streak_of(record: Record, scene: Scene) -> int:
    """The streak, if this round is a win on its last day."""
    streak = daily_streak(scene.saved, scene.today) if record.extends_streak else None
    return streak.length if streak and streak.last == record.date else 0


def _confetti(feats: int) -> Node:
    """The steps of 37 and 61 scatter the pegs evenly."""
    pegs = (
        peg(at % 8 + 1, style={"--x": (at * 37 + 4) % 97, "--y": at * 61 % 89, "--size": at % 3})
        for at in range(feats * _CONFETTI_FOR_A_FEAT)
    )
    return node("div.confetti", *pegs, aria_hidden=True, data_feats=feats)


def _loss(record: Record) -> str:
    is_held = praise.settled_after(record.round) is not None
    return say("result.held") if is_held else ""


def _against(record: Record, rival: Rival) -> str:
    own = record.result
    if own.has_won and rival.has_won:
        winner = "you" if own.guesses < rival.guesses else "tie" if own == rival else "friend"
    else:
        winner = "only_you" if own.has_won else "friend" if rival.has_won else "neither"
    return say(f"rival.{winner}", guesses=rival.guesses)


def _figures(place: Board, reviewed: Reviewed | None, scene: Scene) -> Node:
    record = place.record
    badge = node("span.badge", say("new_best"), hook="new-best")
    return node(
        "dl.figures",
        figure(badge if place.is_new_best else say("score"), number(record.round.score)),
        figure(say("result.coachs"), number(len(reviewed.coachs.guesses)) if reviewed else "–"),
        streak_figure(scene) if record.kind.has(DATED) else None,
    )


def _reasoning(record: Record) -> Node | None:
    """After a riddle or a lesson, and after a lost round whose rows held the answer."""
    if record.kind.has(DEDUCED):
        rows, line = record.given, say("walk.offer")
    elif record.round.status == "lost" and (settled := praise.settled_after(record.round)):
        rows, line = settled, say("walk.settled", row=settled)
    else:
        return None
    content = line, node("strong", say("walk.see")), icon("next")
    return node("button.card.entry.coach", *content, sends=Show(Walk(rows)), hook="explain")


def _coach(record: Record, reviewed: Reviewed | None) -> Node:
    turns = reviewed.turns if reviewed else None
    line = say("review.coming") if turns is None else praise.best_moment(record.round, turns)
    content = line, node("strong", say("review")), icon("next")
    return node("button.card.entry.coach", *content, sends=Show(Review()), hook="review")


def _next_steps(place: Board, rival: Rival | None, scene: Scene) -> list[Node]:
    record = place.record
    label, start = (
        (say("drill.next"), next_position(place)) if place.drill else _next_round(record, scene)
    )
    steps: list[tuple[str, str, dict[str, Any]]] = [
        ("again", label, {"sends": start, "hook": "again"})
    ]
    if record.kind.has(SHARED):
        text = sentences.shared(record, _streak_of(record, scene), scene.moment.home)
        effect = Share(text, copied=Tell(say("share.copied")), failed=Show(TextToCopy(text)))
        # A friend's result on one's own plain round is already an answer.
        is_answer = rival is not None and not record.kind.has(REPEATS)
        label = say("share.back" if is_answer else "share")
        is_first = is_answer or record.kind.has(DATED)
        steps.insert(0 if is_first else 1, ("share", label, {"effect": effect, "hook": "share"}))
    if not record.kind.has(DEDUCED) and _reasoning(record):
        steps.append(("review", say("review"), {"sends": Show(Review()), "hook": "review"}))
    (name, label, control), *others = steps
    quiet = node(
        "div.quiet-line",
        *(labelled_icon(name, label, **control) for name, label, control in others),
        labelled_icon("stats", say("stats.short"), Show(Statistics()), hook="stats"),
        labelled_icon("menu", say("menu"), LEAVE, hook="menu"),
    )
    return [main_button(label, icon_name=name if name == "share" else "", **control), quiet]


def _next_round(record: Record, scene: Scene) -> tuple[str, Start]:
    kind, level = record.kind, record.round.level
    if kind.has(DATED):
        for other, daily in dailies(scene.today, scene).items():
            if not (daily and daily.is_over):
                return say("daily.offer", level=other.title), Start(Kind.DAILY, other)
    if kind is Kind.LESSON and record.number == NUMBERS[-1]:
        return say("lesson.play"), Start(Kind.PLAIN, level)
    if kind.has(REPEATS):
        return kind.text("again"), Start(kind, level)
    return say("result.new_round"), Start(Kind.PLAIN, level)
