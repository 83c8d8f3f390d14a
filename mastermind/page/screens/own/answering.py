"""The controls with which the player gives feedback: how many black, and how many white."""

from mastermind.game.rules import HOLES, Code, is_possible_feedback
from mastermind.page.protocol.events import Change, Event, GiveFeedback, Tell
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Choice, Own
from mastermind.page.screens.parts.controls import button, main_button
from mastermind.page.screens.parts.pegs import pin
from mastermind.text import number, say

_COUNTS = range(HOLES + 1)


def answering(place: Own, row: int, guess: Code) -> Node:
    """Returns the buttons that choose the feedback for a guess, and the Answer button.

    A new guess starts with no feedback chosen, so a double tap on Answer can't answer it too.
    """
    give: Event = Tell(say("own.choose"))
    if place.chosen:
        give = GiveFeedback(row, guess, place.chosen)
    return node(
        "div.answering",
        _counts("dark", [_dark(count, place) for count in _COUNTS]),
        _counts("light", [_light(count, place) for count in _COUNTS]),
        main_button(say("own.answer"), give, hook="answer"),
        node("p.aside.key-line", say("own.keys")),
    )


def cancel(place: Own) -> Node:
    """Returns a Cancel button, which goes back to the board without changing any row."""
    unchanged = Change(Own(place.tool, place.level))
    return button(say("own.cancel"), unchanged, "quiet", hook="cancel", shortcut="escape")


def _counts(shade: str, buttons: list[Node]) -> Node:
    sample = node("span.tray.single", pin(shade), aria_hidden=True)
    return node("div.segments", sample, *buttons, role="group", aria_label=say(f"own.{shade}"))


def _dark(count: int, place: Own) -> Node:
    """Returns the button that chooses `count` black pegs.

    The chosen number of white pegs stays, or becomes 0 if that feedback would be impossible.
    """
    light = place.chosen.light if place.chosen else 0
    choice = Choice(count, light if is_possible_feedback(count, light) else 0)
    return _count("dark", count, choice, place)


def _light(count: int, place: Own) -> Node:
    return _count("light", count, Choice(place.chosen.dark if place.chosen else 0, count), place)


def _count(shade: str, count: int, choice: Choice, place: Own) -> Node:
    is_allowed, is_light = is_possible_feedback(*choice), shade == "light"
    choose = Change(
        place._replace(chosen=choice, types_light=not is_light),
        say("own.chosen", **choice._asdict()),
    )
    return node(
        "button.segment",
        number(count),
        sends=choose if is_allowed else None,
        disabled=not is_allowed or None,
        aria_pressed=choice == place.chosen,
        shortcut=str(count) if is_light == place.types_light else None,
        hook=f"{shade}-{count}",
    )
