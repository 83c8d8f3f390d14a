"""The menu's Continue button, and the page that lists all unfinished rounds."""

from itertools import islice

from mastermind.page import sentences
from mastermind.page.protocol.events import Change, Discard, Open, Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Waiting
from mastermind.page.screens.parts.controls import button, icon, icon_button
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.records.record import Record
from mastermind.records.storage.drill import drill_of
from mastermind.records.storage.waiting import waiting_rounds
from mastermind.text import say
from mastermind.text.pictures import in_words

_ROUNDS_TO_A_PAGE = 20


def continue_line(scene: Scene) -> Node | None:
    latest = list(islice(waiting_rounds(scene.saved), 2))
    if not latest:
        return None
    content = (
        node("strong", say("continue")),
        node("span.aside", pictured(_label(latest[0], scene))),
    )
    resume = node(
        "button.card.entry.resume.main",
        node("span.stack", *content),
        icon("next"),
        sends=Open(latest[0].id),
        hook="resume",
    )
    others = button(say("waiting.others"), Show(Waiting()), "plain", hook="waiting")
    return node("div.continue", resume, others if latest[1:] else None)


def rounds_that_wait(place: Waiting, scene: Scene) -> Screen:
    most = place.pages * _ROUNDS_TO_A_PAGE
    records = list(islice(waiting_rounds(scene.saved), most + 1))
    rounds = node("ul.card.list", *(_line(record, scene) for record in records[:most]))
    body = node(
        "div.page",
        rounds if records else node("p.aside.centered", say("waiting.none")),
        button(say("review.more"), Change(Waiting(place.pages + 1))) if records[most:] else None,
        messages(),
    )
    return Screen("rounds", body, back(), heading(say("waiting.title")))


def _label(record: Record, scene: Scene) -> str:
    if drill := drill_of(scene.saved, record):
        position = say("drill.position", number=drill.number, total=drill.total)
        return f"{record.kind.text('caption')} · {position}"
    return sentences.paused(record)


def _line(record: Record, scene: Scene) -> Node:
    label = _label(record, scene)
    resume = node(
        "button.entry", pictured(label), icon("next"), sends=Open(record.id), hook="waiting-round"
    )
    dismiss = icon_button(
        "close", f"{say('dismiss')}: {in_words(label)}", Discard(record.id), hook="dismiss"
    )
    return node("li", resume, dismiss if record.can_be_dismissed else None, key=record.id)
