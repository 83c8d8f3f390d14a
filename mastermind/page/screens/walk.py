"""The screen "Step by step", which explains how some rows lead to their secret.

The whole explanation is called a *walk*. It is shown one *slide* at a time: a card of text, beside
a board that marks the rows and pegs which the text mentions. A hint's steps use this screen too.
"""

from collections.abc import Sequence

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning import steps
from mastermind.coach.reasoning.slides import Slide, slides_of
from mastermind.game.rules import Level
from mastermind.page.protocol.events import Back, Change, FollowHint
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Walk
from mastermind.page.screens import hint
from mastermind.page.screens.parts.board import palette_width
from mastermind.page.screens.parts.controls import anchor, main_button, progress, stepper
from mastermind.page.screens.parts.hud import Screen, close
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.step import card
from mastermind.page.screens.parts.step_board import board, rows_in_view
from mastermind.page.tasks import review
from mastermind.text import is_right_to_left, say


def walk(place: Walk, under: Board, scene: Scene) -> Screen:
    """Returns the screen that explains the reasoning for the board `under` it.

    For an unfinished riddle with a hint open, it shows only that hint's steps. For a finished round
    it shows all the steps.
    """
    level, rows = under.record.round.level, under.record.round.rows[: place.rows]
    if under.shows_hint and not under.record.is_over:
        found = steps.Walk(hint.steps_of(under), left=0, codes=[])
        mark = main_button(say("hint.mark"), FollowHint(), hook="follow-hint")
        return _screen(place, level, rows, found, say("hint"), mark)
    return walk_of_rows(place, level, rows, scene)


def walk_of_rows(place: Walk, level: Level, rows: Rows, scene: Scene) -> Screen:
    """Returns the screen with all the steps of reasoning that follow from these rows.

    The rows need not belong to a round, but at least one code must fit them.
    """
    found = scene.task(review.steps, level, rows).result
    done = main_button(say("walk.done"), Back(), hook="done")
    return _screen(place, level, rows, found, say("walk.title"), done)


def _screen(
    place: Walk, level: Level, rows: Rows, found: steps.Walk | None, title: str, last: Node
) -> Screen:
    """Draws the current page of an explanation: the board, the text and the buttons.

    `found` has the steps, or is None while they are still being worked out. `last` is the button
    that replaces "next" on the final page.
    """
    slides = [slide for step in found.steps for slide in slides_of(step)] if found else []
    slide = None
    if found and slides:
        place = place._replace(step=min(max(place.step, 1), len(slides)))
        slide = slides[place.step - 1]
        beside = [_card(place, slides, found), messages(), _buttons(place, slides, last)]
    elif found:
        beside = [anchor("p.card", say("walk.nothing")), messages(), last]
    else:
        beside = [anchor("div", progress(say("working"), 0)), messages()]
    in_view = rows_in_view(rows, slides, slide)
    body = node(
        "section.play.study.walk",
        board(level, rows, in_view, slide),
        node("div.beside", *beside),
        style={"--sent": len(in_view), **palette_width(level)},
    )
    # The title is a plain heading and not an `anchor`, so the keyboard focus starts on the card of
    # text instead.
    return Screen("walk", body, exit=close(), title=[node("h2", title)])


def _card(place: Walk, slides: Sequence[Slide], found: steps.Walk) -> Node:
    slide = slides[place.step - 1]
    own = [number for number, each in enumerate(slides, 1) if each.step is slide.step]
    # A press on one of the step's possibilities jumps to the slide that rules it out. One that is
    # not ruled out has no such slide, so it jumps to the step's conclusion.
    targets = [
        next((number for number in own if slides[number - 1].way == way), own[-1])
        for way, _ in enumerate(slide.step.deduction.ways, 1)
    ]
    return card(
        slide,
        say("walk.step", number=slide.step.number, total=len(found.steps)),
        to_ways=[_to_slide(number, place, slides) for number in targets],
        to_conclusion=None if slide.ends_step else _to_slide(own[-1], place, slides),
        ending=found.ending if place.step == len(slides) and found.left else "",
        data_number=place.step,
        data_total=len(slides),
    )


def _buttons(place: Walk, slides: Sequence[Slide], last: Node) -> Node:
    previous = _to_slide(place.step - 1, place, slides) if place.step > 1 else None
    following, main = None, last
    if place.step < len(slides):
        following = _to_slide(place.step + 1, place, slides)
        label = _next_label(slides[place.step - 1], slides[place.step])
        main = main_button(label, following, hook="next-step")
    # The left arrow key presses the button on the left, and the right key the one on the right. In
    # a right-to-left language the buttons change sides, so the keys do too.
    backward, forward = "arrowleft", "arrowright"
    if is_right_to_left():
        backward, forward = forward, backward
    return node(
        "div.walk-buttons",
        stepper(
            "back",
            say("walk.previous"),
            previous,
            style="plain",
            hook="previous-step",
            shortcut=backward,
        ),
        main,
        node("button", sends=following, shortcut=forward, hidden=True),
    )


def _next_label(slide: Slide, following: Slide) -> str:
    if slide.ends_step:
        return say("walk.next")
    return say("walk.try" if following.way and not slide.way else "walk.on")


def _to_slide(number: int, place: Walk, slides: Sequence[Slide]) -> Change:
    return Change(place._replace(step=number), spoken=slides[number - 1].text)
