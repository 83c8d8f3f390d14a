"""Continue, and the list of the other rounds that wait."""

from itertools import islice

from mastermind.page import sentences
from mastermind.page.events import Change, Discard, Open, Show
from mastermind.page.nodes import Node, node
from mastermind.page.places import Waiting
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import button, icon, icon_button
from mastermind.page.screens.hud import Screen, back, heading
from mastermind.page.screens.notices import messages
from mastermind.records.record import Record
from mastermind.text import say

_ROUNDS_TO_A_PAGE = 20


def continue_line(scene: Scene) -> Node | None:
    latest = list(islice(scene.saved.waiting(), 2))
    if not latest:
        return None
    content = node("strong", say("continue")), node("span.aside", sentences.paused(latest[0]))
    resume = node(
        "button.card.entry.resume",
        node("span.stack", *content),
        icon("next"),
        sends=Open(latest[0].id),
        hook="resume",
    )
    others = button(say("waiting.others"), Show(Waiting()), "plain", hook="waiting")
    return node("div.continue", resume, others if latest[1:] else None)


def waiting(place: Waiting, scene: Scene) -> Screen:
    most = max(place.pages, 1) * _ROUNDS_TO_A_PAGE
    records = list(islice(scene.saved.waiting(), min(most + 1, 2**30)))
    rounds = node("ul.card.list", *map(_line, records[:most]))
    body = node(
        "div.page",
        rounds if records else node("p.aside.centered", say("waiting.none")),
        button(say("review.more"), Change(Waiting(place.pages + 1))) if records[most:] else None,
        messages(),
    )
    return Screen("rounds", body, back(), heading(say("waiting.title")))


def _line(record: Record) -> Node:
    label = sentences.paused(record)
    resume = node("button.entry", label, icon("next"), sends=Open(record.id), hook="waiting-round")
    dismiss = icon_button("close", f"{say('dismiss')}: {label}", Discard(record.id), hook="dismiss")
    return node("li", resume, dismiss if record.can_be_dismissed else None, key=record.id)
