"""Small pieces about riddles: the button for the day's riddle, and the displays of difficulty."""

import datetime
from collections.abc import Callable

from mastermind.game.rules import DIFFICULTIES, Level
from mastermind.page.protocol.events import DaysRiddle, Event
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import entry, segment, unseen
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import difficulty
from mastermind.records.daily import days_riddle_id
from mastermind.records.progress.riddle_counts import riddles_solved
from mastermind.text import number, say


def pips(grade: int) -> Node:
    dots = (node("span", data_on=each <= grade) for each in DIFFICULTIES)
    label = unseen(say("riddle.grade", grade=grade, last=DIFFICULTIES[-1]))
    return node("span.pips", *dots, label)


def days_outcome(day: datetime.date, scene: Scene) -> str:
    """Returns a text that says whether that day's riddle was solved, or "" if it has not ended."""
    stored = scene.saved.find(days_riddle_id(day))
    if not (stored and stored.is_over):
        return ""
    return say("result.solved" if stored.round.status == "won" else "outcome.gave_up")


def days_entry(day: datetime.date, scene: Scene) -> Node:
    outcome = days_outcome(day, scene)
    beside = None
    if outcome:
        beside = node("span.aside", outcome)
    elif scene.knows_date and (measured := scene.task(difficulty.of_the_day, day).result):
        beside = pips(measured)
    opening = DaysRiddle(None if day == scene.today else day)
    return entry(say("kind.riddle.caption"), beside, sends=opening, hook="daily-riddle")


def difficulties(chosen: int, choose: Callable[[int], Event]) -> Node:
    buttons = (
        segment(number(each), choose(each), each == chosen, hook=f"difficulty-{each}")
        for each in DIFFICULTIES
    )
    return node("div.segments", *buttons, role="group", aria_label=say("difficulty"))


def solved_in_all(scene: Scene) -> int:
    return sum(riddles_solved(scene.saved.store, level) for level in Level)
