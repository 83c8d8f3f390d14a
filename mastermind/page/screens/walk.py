"""The steps of reasoning, one at a time, on the rows that they speak of."""

from mastermind.coach.reasoning import steps
from mastermind.coach.reasoning.claims import nothing_known
from mastermind.page import sentences
from mastermind.page.protocol.events import Back, Change, FollowHint
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Walk
from mastermind.page.screens import hint
from mastermind.page.screens.parts import step as parts
from mastermind.page.screens.parts.board import palette_width
from mastermind.page.screens.parts.controls import anchor, main_button, progress, stepper
from mastermind.page.screens.parts.hud import Screen, close
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.tasks import review
from mastermind.text import is_right_to_left, say


def walk(place: Walk, under: Board, scene: Scene) -> Screen:
    level, rows = under.record.round.level, under.record.round.rows[: place.rows]
    start = nothing_known(level)
    found: steps.Walk | None
    if under.shows_hint and not under.record.is_over:
        found = steps.Walk(hint.steps_of(under), left=0, codes=[])
        title, last = say("hint"), main_button(say("hint.mark"), FollowHint(), hook="follow-hint")
    else:
        found = scene.task(review.steps, level, rows).result
        title = say("walk.title" if found is None or found.left == 1 else "walk.partial")
        last = main_button(say("walk.done"), Back(), hook="done")
    if found and found.steps:
        place = place._replace(step=min(max(place.step, 1), len(found.steps)))
        is_solved = place.step == len(found.steps) and found.left == 1
        secret = found.codes[0] if is_solved else None
        board = parts.board(
            level, rows, found.steps[place.step - 1], start, way=place.way, secret=secret
        )
        buttons = _buttons(place, found, last)
        beside = [_earlier(place, found), _card(place, found), messages(), buttons]
    elif found:
        board = parts.board(level, rows, None, start)
        nothing = anchor("p.card", say("walk.nothing"))
        beside = [nothing, messages(), last]
    else:
        board = parts.board(level, rows, None, start)
        beside = [anchor("div", progress(say("working"), 0)), messages()]
    body = node(
        "section.play.study.walk",
        board,
        node("div.beside", *beside),
        style={"--sent": len(rows), **palette_width(level)},
    )
    # The focus begins on the step, and not on the title.
    return Screen("walk", body, exit=close(), title=[node("h2", title)])


def _earlier(place: Walk, found: steps.Walk) -> Node:
    """A wide screen has room for them."""
    items = (
        node("li", parts.technique_name(step), " ", pictured(step.conclusion))
        for step in found.steps[: place.step - 1]
    )
    return node("div.earlier", node("ol", *items), aria_hidden=True)


def _card(place: Walk, found: steps.Walk) -> Node:
    total = len(found.steps)
    return parts.card(
        found.steps[place.step - 1],
        say("walk.step", number=place.step, total=total),
        way=place.way,
        show_way=lambda way: Change(place._replace(way=way)),
        ending=found.ending if place.step == total and found.left else "",
        data_number=place.step,
        data_total=total,
    )


def _buttons(place: Walk, found: steps.Walk, last: Node) -> Node:
    """`last` stands in place of Next on the last step."""
    previous, following = (_to_step(place.step + by, place, found) for by in (-1, 1))
    main = main_button(say("walk.next"), following, hook="next-step") if following else last
    # Each arrow key presses the button on its side.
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


def _to_step(number: int, place: Walk, found: steps.Walk) -> Change | None:
    if not 1 <= number <= len(found.steps):
        return None
    step = found.steps[number - 1]
    return Change(Walk(place.rows, number), sentences.joined(step.working, step.conclusion))
