"""The card of text on the screen "Step by step".

It has the sentences of one slide (one screen of the explanation). If the step tries several
possibilities, called *ways*, the card also has a button for each.
"""

import math
import re
from collections.abc import Sequence
from typing import Any

from mastermind.coach.reasoning.arguments import way_picture
from mastermind.coach.reasoning.claims import PLACEMENTS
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
    """Returns the card with the text of one screen of an explanation.

    If the step tries several possibilities, `to_ways` has the event for each one's button, and
    `to_conclusion` the event for the button that skips them. `ending` is a closing sentence for the
    very last screen, and is empty on the others.
    """
    skip = None
    if to_conclusion:
        skip = button(say("walk.skip"), to_conclusion, "quiet.accent", hook="skip-ways")
    head = node("div.step-head", node("p.aside", f"{label} · ", technique_name(slide.step)), skip)
    text = node("div.step-text", *(_paragraph(each, ending) for each in slide.paragraphs))
    # Buttons for possibilities that show both black and white pegs are large. They are hidden while
    # one of them is being tried, to leave room for the text.
    makes_room = slide.way and slide.step.deduction.why == "ways.both"
    ways = _ways(slide, to_ways) if to_ways and not makes_room else None
    # On the screen that asks the question, the buttons for its possible answers come after the
    # text. On later screens they come before it, so that they stay put as the text changes.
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
    """Draws a sentence, with no line break allowed between a word and a number, as in "hole 4"."""
    return pictured(re.sub(r" (?=\d)", "\u00a0", text))


def _ways(slide: Slide, presses: Sequence[Event]) -> Node:
    table = slide.step.deduction
    is_open = sum(not way.contradiction for way in table.ways) > 1
    buttons = []
    for number, (way, press) in enumerate(zip(table.ways, presses, strict=True), 1):
        is_struck = bool(way.contradiction) if number <= slide.tried else None
        verdict = {None: "untried", True: "failed", False: "possible"}[is_struck]
        # A reader would take a check mark to mean "this one is true". So if several possibilities
        # remain, each is labeled "maybe". Only a sole survivor gets the check mark.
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
    """Returns the symbol beside a possibility: ? if "untried", ✕ if "failed", ✓ if "possible"."""
    return node("span.sign", seen(_SIGNS[verdict]), unseen(say(f"way.{verdict}")))


def _columns(slide: Slide) -> int:
    """Returns how many columns to use for the buttons of the possibilities that a step tries.

    The buttons must fit side by side on a phone, and are spread evenly over the lines. For example,
    five make lines of three and two, not of four and one.
    """
    table = slide.step.deduction
    first, count = table.ways[0].true, len(table.ways)
    pegs = (first & PLACEMENTS or first).bit_count()
    most = 4 if pegs <= 2 else 3
    if table.why == "ways.both":
        most = 2
    return math.ceil(count / math.ceil(count / most))


def how_often(count: Count) -> Node:
    """Returns a small peg with a label for how often the secret has its color, such as "twice"."""
    color, least, most = count
    bounds = [say("count.at_least", times=times(least))] if least else []
    bounds += [say("count.at_most", times=times(most))] if 0 < most < HOLES else []
    label = times(least) if 0 < least == most else listing(bounds)
    spoken = say("known.between", pegs=pictures.pegs(color), least=least, most=most)
    return node("span.count", peg(color), seen(label), unseen(pictures.in_words(spoken)))
