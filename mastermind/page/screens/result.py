"""The result under a finished round: how it ended, its figures, and what to do next."""

from typing import NamedTuple

from mastermind.coach import praise
from mastermind.coach.review import costliest
from mastermind.game.rounding import average
from mastermind.page import sentences
from mastermind.page.protocol.events import Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Review, Walk
from mastermind.page.screens import drill
from mastermind.page.screens.calendar import dailies
from mastermind.page.screens.daily import streak_figure
from mastermind.page.screens.parts import ending
from mastermind.page.screens.parts.controls import entry, figure
from mastermind.page.screens.parts.ending import Offer
from mastermind.page.screens.parts.pegs import rival_hooks
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.today import next_thing
from mastermind.page.tasks.progress import usual_skill
from mastermind.page.tasks.review import Reviewed, review
from mastermind.records.kinds import COUNTED, DATED, REPEATS, SHARED, Kind
from mastermind.records.links.round_link import Rival
from mastermind.records.progress.earnings import has_won
from mastermind.records.progress.streak import daily_streak
from mastermind.records.record import Record
from mastermind.records.storage.drill import drill_of
from mastermind.text import number, say

_CHEERS_FOR_A_STREAK = {7: 1, 30: 2, 100: 3}


class Feat(NamedTuple):
    """An achievement to celebrate. More `cheers` give more confetti.

    A plain win and a new best score have no `text`, because the result already mentions them.
    """

    cheers: int
    text: str = ""


def result(place: Board, rival: Rival | None, scene: Scene) -> Node:
    record, round = place.record, place.record.round
    reviewed = scene.task(review, round, record.given).result
    feats = _feats(place, reviewed, scene)
    # In a lost round, this is the first row after which only one code was possible, if any.
    settled = praise.settled_after(round) if round.status == "lost" else None
    if rival:
        line = node("p", _against(record, rival), **rival_hooks(rival))
    elif settled:
        line = node("p", say("walk.settled", row=settled))
    elif feats and feats[0].text:
        line = node("p.praise", feats[0].text)
    else:
        line = node("p.praise", praise.best_moment(round, reviewed.turns) if reviewed else "")
    headline = sentences.ending(round, won=say("result.cracked", guesses=record.turn))
    offers = _offers(place, rival, scene)
    if settled:
        coach = entry(say("walk.title"), sends=Show(Walk(settled)), hook="explain")
        offers.append(Offer("review", _tips(reviewed) or say("review"), Show(Review())))
    else:
        tips = node("span.aside", _tips(reviewed))
        coach = entry(say("review"), tips, sends=Show(Review()), hook="review")
    cheers, counts = sum(feat.cheers for feat in feats), record.kind.has(COUNTED)
    return node(
        "div.result",
        ending.outcome(headline, line, cheers=cheers, is_fresh=place.has_just_ended),
        _figures(place, reviewed, scene) if counts else None,
        _about_the_coach() if counts and is_a_first(place, scene) else None,
        ending.ways_on(coach, next_thing(scene) if counts else None),
        *ending.offers(*offers),
        **ending.result_hooks(record),
    )


def _about_the_coach() -> Node:
    more = node("span.if-tall", f" {say('result.coach.more')}")
    return node("p.aside.centered.about-coach", say("result.coach"), more)


def is_a_first(place: Board, scene: Scene) -> bool:
    """Says whether the player has never won a round, or this round is their first win."""
    return place.is_first_win or not has_won(scene.saved)


def _tips(reviewed: Reviewed | None) -> str:
    count = len(costliest(reviewed.turns)) if reviewed else 0
    return say("result.tips", count=count) if count else ""


def _feats(place: Board, reviewed: Reviewed | None, scene: Scene) -> list[Feat]:
    """Returns what there is to celebrate about a won round, with the most notable first."""
    record, feats = place.record, []
    if record.round.status != "won":
        return []
    if (days := _streak_of(record, scene)) in _CHEERS_FOR_A_STREAK:
        feats.append(Feat(_CHEERS_FOR_A_STREAK[days], say("feat.streak", count=days)))
    if reviewed and record.kind.has(COUNTED):
        if record.turn < len(reviewed.coachs.guesses):
            feats.append(Feat(2, say("feat.beat")))
        elif record.turn == len(reviewed.coachs.guesses):
            feats.append(Feat(1, say("feat.matched")))
    return [*feats, Feat(2 if place.is_new_best else 1)]


def _streak_of(record: Record, scene: Scene) -> int:
    """Returns the daily streak's length if this round won the streak's latest day, or else 0."""
    streak = daily_streak(scene.saved, scene.today) if record.extends_streak else None
    return streak.length if streak and streak.last == record.date else 0


def _against(record: Record, rival: Rival) -> str:
    own = record.result
    if not own.has_won:
        key = "rival.friend" if rival.has_won else "rival.neither"
    elif not rival.has_won:
        key = "rival.only_you"
    elif own.guesses == rival.guesses:
        key = "rival.tie"
    else:
        key = "rival.you" if own.guesses < rival.guesses else "rival.friend"
    return say(key, count=rival.guesses)


def _figures(place: Board, reviewed: Reviewed | None, scene: Scene) -> Node:
    record = place.record
    badge = node("span.badge", say("new_best"), hook="new-best")
    return node(
        "dl.figures",
        figure(badge if place.is_new_best else say("score"), number(record.round.score)),
        _skill(place, reviewed, scene) if record.turn else None,
        figure(say("result.coachs"), number(len(reviewed.coachs.guesses)) if reviewed else "–"),
        streak_figure(scene) if record.kind.has(DATED) else None,
    )


def _skill(place: Board, reviewed: Reviewed | None, scene: Scene) -> Node:
    """Returns the figure for this round's skill, with the player's usual skill in its label.

    The label reserves a line for the usual skill, so that nothing jumps when that is worked out.
    """
    record, label = place.record, node("span", say("result.skill.first"))
    if not is_a_first(place, scene):
        usual = scene.task(usual_skill, record.round).result
        about_usual = "" if usual is None else say("result.usual", skill=usual)
        label = node("span.two-lines", node("span", say("result.skill")), about_usual)
    if reviewed is None:
        return figure(label, "–")
    skill = average([turn.skill for turn in reviewed.turns])
    return figure(label, number(skill), hook="round-skill", data_value=skill)


def _offers(place: Board, rival: Rival | None, scene: Scene) -> list[Offer]:
    """Returns the result's buttons. Share is first after a daily or a friend's challenge."""
    record, again = place.record, _again(place, scene)
    if not record.kind.has(SHARED):
        return [again]
    text = sentences.shared_round(record, _streak_of(record, scene), scene.moment)
    # Offer to send the result back to the friend, unless the round began as the player's own. In
    # that case the friend's result was already the reply.
    if rival and not record.kind.has(REPEATS):
        return [ending.share_offer(say("share.back"), text), again]
    share = ending.share_offer(say("share"), text)
    return [share, again] if record.kind.has(DATED) else [again, share]


def _again(place: Board, scene: Scene) -> Offer:
    kind, level = place.record.kind, place.record.round.level
    if in_drill := drill_of(scene.saved, place.record):
        return drill.way_on(in_drill)._replace(name="again")
    if kind.has(DATED):
        for other, daily in dailies(scene.today, scene).items():
            if not (daily and daily.is_over):
                label = say("daily.offer", level=other.title)
                return Offer("again", label, Start(Kind.DAILY, other))
    if kind.has(REPEATS):
        return Offer("again", kind.text("again"), Start(kind, level))
    return Offer("again", say("result.new_round"), Start(Kind.PLAIN, level))
