"""The card that shows a hint under an unfinished riddle.

It tells the player where to look, and has a button that opens the steps of reasoning.
"""

from mastermind.coach.reasoning.hints import hint, pointer
from mastermind.coach.reasoning.slides import Shown
from mastermind.game.notes import Notes, first_untrue
from mastermind.page.protocol.events import CloseHint, FollowHint, Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Board, Walk
from mastermind.page.screens.parts.controls import anchor, button
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.screens.parts.step import technique_name
from mastermind.text import say


def steps_of(place: Board) -> list[Shown]:
    """Returns the steps of reasoning for the hint that is open on this board.

    There are none if one of the player's notes is wrong, or if the notes already show the secret.
    """
    round, notes = place.record.round, place.hinted_at or Notes()
    if first_untrue(notes, round.secret):
        return []
    return hint(round.level, round.rows, notes).steps


def rows_to_look_at(place: Board) -> tuple[int, ...]:
    steps = steps_of(place)
    return steps[0].deduction.rows if steps else ()


def card(place: Board) -> Node:
    record, notes, steps = place.record, place.hinted_at or Notes(), steps_of(place)
    heading = node("p.aside", say("hint"))
    further = None
    if steps:
        heading = node("p.aside", f"{say('hint')} · ", technique_name(steps[0]))
        label = say("hint.show")
        further = button(label, Show(Walk(record.given)), "tinted", hook="show-step", shortcut="h")
    elif first_untrue(notes, record.round.secret):
        further = button(say("hint.take_back"), FollowHint(), "tinted", hook="follow-hint")
    close = button(say("close"), CloseHint(), "quiet.accent", hook="close", shortcut="escape")
    return anchor(
        "div.card.hint-card",
        heading,
        node("p", pictured(pointer(record.round, notes))),
        node("div.hint-buttons", close, further),
        hook="hint-card",
    )
