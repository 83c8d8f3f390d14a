"""The pieces that the results of rounds and riddles share: headline, confetti and buttons."""

from typing import Any, NamedTuple

from mastermind.game.notation import format_code
from mastermind.game.rules import COLORS
from mastermind.page.protocol.effects import Share
from mastermind.page.protocol.events import LEAVE, Event, Show, Tell
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Statistics, TextToCopy
from mastermind.page.screens.parts.controls import anchor, labelled_icon, main_button
from mastermind.page.screens.parts.pegs import peg
from mastermind.records.record import Record
from mastermind.text import say

_PEGS_FOR_A_CHEER = 6


class Offer(NamedTuple):
    """A button for something to do next. `name` is both its test id and the name of its icon."""

    name: str
    label: str
    sends: Event | None = None
    effect: Share | None = None


def share_offer(label: str, text: str) -> Offer:
    effect = Share(text, copied=Tell(say("share.copied")), failed=Show(TextToCopy(text)))
    return Offer("share", label, effect=effect)


def offers(first: Offer, *others: Offer) -> list[Node]:
    """Returns `first` as the main button, then small buttons for the rest, Statistics and Menu."""
    main = main_button(
        first.label,
        first.sends,
        icon_name="share" if first.effect else "",
        effect=first.effect,
        hook=first.name,
    )
    statistics = Offer("stats", say("stats.short"), Show(Statistics()))
    quiet = (
        labelled_icon(each.name, each.label, each.sends, effect=each.effect, hook=each.name)
        for each in (*others, statistics, Offer("menu", say("menu"), LEAVE))
    )
    return [main, node("div.quiet-line", *quiet)]


def outcome(headline: str, line: Node, *, cheers: int, is_fresh: bool) -> Node:
    """Returns a result's headline and the line under it, with more confetti for more `cheers`.

    The confetti is animated only if `is_fresh`, which means that the round has just ended.
    """
    content = _confetti(cheers), node("h2", headline), line
    label = say("result")
    return anchor("div.outcome", *content, role="group", aria_label=label, data_fresh=is_fresh)


def ways_on(to_the_coach: Node, next_thing: Node | None) -> Node:
    return node("div.card.list.ways-on", to_the_coach, next_thing)


def result_hooks(record: Record) -> dict[str, Any]:
    round = record.round
    figures = {"data_status": round.status, "data_score": round.score}
    return {"hook": "result", "data_secret": format_code(round.secret), **figures}


def _confetti(cheers: int) -> Node:
    pegs = []
    for at in range(cheers * _PEGS_FOR_A_CHEER):
        # The position is in percent of the width and height. The primes scatter the pegs evenly.
        spot = {"--x": (at * 37 + 4) % 97, "--y": at * 61 % 89, "--size": at % 3}
        pegs.append(peg(COLORS[at % len(COLORS)], style=spot))
    return node("div.confetti", *pegs, aria_hidden=True, data_feats=cheers)
