"""What leads to riddles, and what tells their difficulty."""

import datetime
from collections.abc import Callable, Mapping

from mastermind.game.rules import DIFFICULTIES, Level, days_difficulty
from mastermind.page.protocol.events import DaysRiddle, Event
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import entry, seen, segment, unseen
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import days_riddle_id
from mastermind.records.progress.riddle_counts import riddles_solved
from mastermind.records.record import Record
from mastermind.text import number, say


def pips(difficulty: int) -> Node:
    dots = (node("span", data_on=each <= difficulty) for each in DIFFICULTIES)
    label = unseen(say("riddle.grade", grade=difficulty, last=DIFFICULTIES[-1]))
    return node("span.pips.dated", *dots, label)


def shown_difficulty(record: Record) -> int:
    """A riddle from a link has no difficulty, and gets 0."""
    return days_difficulty(record.date) if record.is_days_riddle else record.difficulty


def days_outcome(day: datetime.date, scene: Scene) -> str:
    """Empty until that day's riddle has ended."""
    stored = scene.saved.find(days_riddle_id(day))
    if not (stored and stored.is_over):
        return ""
    return say("result.solved" if stored.round.status == "won" else "outcome.gave_up")


def days_entry(day: datetime.date, scene: Scene) -> Node:
    outcome = days_outcome(day, scene)
    beside = node("span.aside", outcome) if outcome else pips(days_difficulty(day))
    opening = DaysRiddle(None if day == scene.today else day)
    return entry(say("kind.riddle.caption"), beside, sends=opening, hook="daily-riddle")


def difficulties(
    chosen: int, choose: Callable[[int], Event], solved: Mapping[int, int] | None = None
) -> Node:
    """With what was `solved` at each."""
    buttons = []
    for each in DIFFICULTIES:
        label = node("span.ticked", number(each), None if solved is None else _tick(solved[each]))
        buttons.append(segment(label, choose(each), each == chosen, hook=f"difficulty-{each}"))
    return node("div.segments", *buttons, role="group", aria_label=say("difficulty"))


def _tick(solved: int) -> Node:
    if not solved:
        return node("small")
    return node("small", seen(f"✓ {number(solved)}"), unseen(say("riddle.solved", solved=solved)))


def solved_in_all(scene: Scene) -> int:
    return sum(riddles_solved(scene.saved.store, level) for level in Level)
