"""The card of a walk: the sentences of one slide, and the ways of its table."""

import math
import re
from collections.abc import Sequence
from typing import Any

from mastermind.coach.reasoning.arguments import way_picture
from mastermind.coach.reasoning.claims import PLACES
from mastermind.coach.reasoning.slides import Paragraph, Shown, Slide
from mastermind.coach.reasoning.words import times
from mastermind.game.draft import Count
from mastermind.game.rules import HOLES
from mastermind.page.protocol.events import Event
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import anchor, button, seen, unseen
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.sentence import pictured
from mastermind.text import listing, pictures, say

_SIGNS = {"untried": "?", "failed": "✕", "possible": "✓"}


def technique_name(step: Shown) -> Node:
    return node("strong.technique", say(f"technique.{step.deduction.technique}"))


def card(
    slide: Slide,
    label: str,
    *,
    to_ways: Sequence[Event],
    to_conclusion: Event | None,
    ending: str,
    **more: Any,
) -> Node:
    """`to_ways` has the event that a press on each way sends. An `ending` closes the walk."""
    skip = None
    if to_conclusion:
        skip = button(say("walk.skip"), to_conclusion, "quiet.accent", hook="skip-ways")
    head = node("div.step-head", node("p.aside", f"{label} · ", technique_name(slide.step)), skip)
    text = node("div.step-text", *(_paragraph(each, ending) for each in slide.paragraphs))
    # Ways that name both black and white are large, so they make room while one is being tried.
    makes_room = slide.way and slide.step.deduction.why == "ways.both"
    ways = _ways(slide, to_ways) if to_ways and not makes_room else None
    # A question is read before its ways. Afterwards they stand above the text, in a fixed place.
    is_question = not slide.way and not slide.ends_step
    content = (None, text, ways) if is_question else (ways, text, None)
    return anchor("div.card.step", head, *content, hook="step", **more)


def _paragraph(paragraph: Paragraph, ending: str) -> Node:
    if paragraph.kind == "list":
        return node("ul.points", *(node("li", _sentence(line)) for line in paragraph.sentences))
    if paragraph.kind != "findings":
        return node(f"p.{paragraph.kind}", _sentence(paragraph.text))
    return node(
        "div.conclusion",
        node("strong.findings", *map(pictured, paragraph.sentences)),
        node("p", pictured(ending)) if ending else None,
        hook="conclusion",
    )


def _sentence(text: str) -> Node:
    """A line must not break between a word and its number, as in "hole 4"."""
    return pictured(re.sub(r" (?=\d)", "\u00a0", text))


def _ways(slide: Slide, presses: Sequence[Event]) -> Node:
    table = slide.step.deduction
    is_open = sum(not way.contradiction for way in table.ways) > 1
    buttons = []
    for number, (way, press) in enumerate(zip(table.ways, presses, strict=True), 1):
        is_struck = bool(way.contradiction) if number <= slide.tried else None
        verdict = {None: "untried", True: "failed", False: "possible"}[is_struck]
        # A tick reads as "true", so only the last way left gets one.
        is_maybe = is_struck is False and is_open
        buttons.append(
            node(
                "button.way",
                pictured(way_picture(way, table)),
                node("small", say("way.maybe")) if is_maybe else sign(verdict),
                sends=press,
                hook="way",
                data_struck=is_struck,
                aria_pressed=number == slide.way,
            )
        )
    return node("div.ways", *buttons, style={"--columns": _columns(slide)})


def sign(verdict: str) -> Node:
    """The mark beside a way that is `untried`, has `failed`, or is still `possible`."""
    return node("span.sign", seen(_SIGNS[verdict]), unseen(say(f"way.{verdict}")))


def _columns(slide: Slide) -> int:
    """How many ways fit side by side on a phone, with no way left alone on the last line."""
    table = slide.step.deduction
    first, count = table.ways[0].true, len(table.ways)
    pegs = (first & PLACES or first).bit_count()
    most = 4 if pegs <= 2 else 3
    if table.why == "ways.both":
        most = 2
    return math.ceil(count / math.ceil(count / most))


def how_often(count: Count) -> Node:
    """A small peg, with how often its color is in the secret."""
    color, least, most = count
    bounds = [say("count.at_least", times=times(least))] if least else []
    bounds += [say("count.at_most", times=times(most))] if 0 < most < HOLES else []
    label = times(least) if 0 < least == most else listing(bounds)
    spoken = say("known.between", pegs=pictures.pegs(color), least=least, most=most)
    return node("span.count", peg(color), seen(label), unseen(pictures.in_words(spoken)))
