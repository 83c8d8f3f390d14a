"""How a riddle or a lesson ended, and what comes next."""

from mastermind.game import lessons
from mastermind.page import sentences
from mastermind.page.protocol.events import Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Walk
from mastermind.page.screens.parts import ending
from mastermind.page.screens.parts.ending import Offer
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.kinds import SHARED, Kind
from mastermind.records.record import Record
from mastermind.text import say


def riddle_result(place: Board, scene: Scene) -> Node:
    record = place.record
    headline = sentences.ending(record.round, won=say("result.solved"))
    news = sentences.joined(sentences.how_solved(record), _ladder_news(place))
    offers = [_next(record)]
    if record.kind.has(SHARED):
        text = sentences.shared_riddle(record, scene.moment.home)
        offers.append(ending.share_offer(say("share"), text))
    walk = Show(Walk(record.given))
    return node(
        "div.result",
        ending.outcome(headline, node("p", news, data_announce=True), cheers=_cheers(place)),
        ending.way_to_the_coach(say("walk.offer"), say("walk.see"), walk, hook="explain"),
        *ending.offers(*offers),
        **ending.result_hooks(record),
    )


def _ladder_news(place: Board) -> str:
    if not place.climbed:
        return ""
    key = "ladder.up" if place.climbed > 0 else "ladder.down"
    return say(key, grade=place.record.difficulty + place.climbed)


def _cheers(place: Board) -> int:
    if place.record.round.status != "won":
        return 0
    cheers = 1
    if not place.record.wrong:
        cheers += 1
    if place.climbed > 0:
        cheers += 1
    return cheers


def _next(record: Record) -> Offer:
    kind, level = record.kind, record.round.level
    if kind is Kind.LESSON and record.number == lessons.NUMBERS[-1]:
        return Offer("again", say("lesson.play"), Start(Kind.PLAIN, level))
    return Offer("again", kind.text("again"), Start(kind, level))
