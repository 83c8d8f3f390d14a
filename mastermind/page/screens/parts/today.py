"""What today still has to offer: its daily, and then its riddle."""

from mastermind.game.rules import Level
from mastermind.page.protocol.events import DaysRiddle, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import entry
from mastermind.page.screens.parts.riddles import days_outcome
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import daily_id
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import latest_level
from mastermind.records.progress.streak import daily_streak
from mastermind.text import say


def has_finished_a_daily(scene: Scene) -> bool:
    stored = (scene.saved.find(daily_id(level, scene.today)) for level in Level)
    return any(daily and daily.is_over for daily in stored)


def todays_daily(scene: Scene) -> Start:
    return Start(Kind.DAILY, latest_level(scene.saved) or Level.EASY)


def next_thing(scene: Scene) -> Node | None:
    """A line for a result."""
    if not has_finished_a_daily(scene):
        has_streak = daily_streak(scene.saved, scene.today).length > 0
        why = node("span.aside", say("next.keep_streak" if has_streak else "next.start_streak"))
        return entry(say("next.daily"), why, sends=todays_daily(scene), hook="next-thing")
    if not days_outcome(scene.today, scene):
        return entry(say("riddles.today"), sends=DaysRiddle(), hook="next-thing")
    return None
