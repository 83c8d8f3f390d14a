"""The result under a finished riddle or lesson: how it ended, and what to do next."""

from mastermind.game import lessons
from mastermind.page import sentences
from mastermind.page.protocol.events import Lesson, Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Walk
from mastermind.page.screens.parts import ending
from mastermind.page.screens.parts.controls import announced, entry
from mastermind.page.screens.parts.ending import Offer
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.today import next_thing
from mastermind.records.kinds import SHARED, Kind
from mastermind.records.progress.earnings import has_won
from mastermind.records.record import Record
from mastermind.text import say


def riddle_result(place: Board, scene: Scene) -> Node:
    record = place.record
    headline = sentences.ending(record.round, won=say("result.solved"))
    if record.kind is Kind.LESSON:
        news = say(f"lesson.{record.number}.taught")
    else:
        news = sentences.joined(sentences.how_solved(record), _ladder_news(place))
    offers = [_next(record, scene)]
    if record.kind is Kind.LESSON and record.round.status == "lost":
        offers.append(Offer("retry", say("retry"), Lesson(record.number)))
    elif record.kind is Kind.LESSON and _ends_a_newcomers_path(record, scene):
        offers.append(Offer("next", Kind.LESSON.text("again"), Lesson(record.number + 1)))
    if record.kind.has(SHARED):
        text = sentences.shared_riddle(record, scene.moment)
        offers.append(ending.share_offer(say("share"), text))
    walk = Show(Walk(record.given))
    return node(
        "div.result",
        ending.outcome(
            headline,
            announced("p", news),
            cheers=_cheers(place),
            is_fresh=place.has_just_ended,
        ),
        ending.ways_on(
            entry(say("walk.title"), sends=walk, hook="explain"),
            next_thing(scene) if record.kind is Kind.RIDDLE else None,
        ),
        *ending.offers(*offers),
        **ending.result_hooks(record),
        data_hints=record.hints,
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
    if place.record.is_unaided:
        cheers += 1
    if place.climbed > 0:
        cheers += 1
    return cheers


def _ends_a_newcomers_path(lesson: Record, scene: Scene) -> bool:
    return lesson.number == lessons.LAST_FOR_NEWCOMERS and not has_won(scene.saved)


def _next(record: Record, scene: Scene) -> Offer:
    level = record.round.level
    if record.kind is Kind.RIDDLE:
        return Offer("again", Kind.RIDDLE.text("again"), Start(Kind.RIDDLE, level))
    if _ends_a_newcomers_path(record, scene):
        return Offer("again", say("lesson.play"), Start(Kind.PLAIN, level))
    if record.number == lessons.NUMBERS[-1]:
        return Offer("again", say("lesson.riddle"), Start(Kind.RIDDLE, level))
    return Offer("again", Kind.LESSON.text("again"), Lesson(record.number + 1))
