"""Decides what to suggest that the player does today: the daily, and then the day's riddle."""

from mastermind.game.rules import Level
from mastermind.page.protocol.events import DaysRiddle, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import top_board
from mastermind.page.screens.parts.controls import entry
from mastermind.page.screens.parts.riddles import days_outcome
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import daily_id
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import latest_level
from mastermind.records.progress.streak import daily_streak
from mastermind.records.record import Record
from mastermind.text import say


def _todays_dailies(scene: Scene) -> dict[Level, Record | None]:
    return {level: scene.saved.find(daily_id(level, scene.today)) for level in Level}


def has_finished_a_daily(scene: Scene) -> bool:
    return any(daily and daily.is_over for daily in _todays_dailies(scene).values())


def level_to_win_today(scene: Scene) -> Level | None:
    """Returns a level whose daily can still add today to the streak.

    That is the player's usual level or, if that daily is lost, the easiest one left. The result is
    None once one of today's dailies is won, or all are lost.
    """
    dailies = _todays_dailies(scene)
    if any(daily and daily.round.status == "won" for daily in dailies.values()):
        return None
    for level in (usual_level(scene), *Level):
        if (daily := dailies[level]) is None or not daily.is_over:
            return level
    return None


def usual_level(scene: Scene) -> Level:
    return latest_level(scene.saved) or Level.EASY


def todays_daily(scene: Scene) -> Start:
    return Start(Kind.DAILY, level_to_win_today(scene) or usual_level(scene))


def next_thing(scene: Scene) -> Node | None:
    """Returns a button for a result screen that suggests today's daily, or else today's riddle.

    The daily is not suggested on the result of one of today's dailies, which already offers the
    next level.
    """
    board = top_board(scene.stack)
    is_on_a_daily = board is not None and board.record in _todays_dailies(scene).values()
    if level_to_win_today(scene) and not is_on_a_daily:
        has_streak = daily_streak(scene.saved, scene.today).length > 0
        why = node("span.aside", say("next.keep_streak" if has_streak else "next.start_streak"))
        return entry(say("next.daily"), why, sends=todays_daily(scene), hook="next-thing")
    if not days_outcome(scene.today, scene):
        return entry(say("riddles.today"), sends=DaysRiddle(), hook="next-thing")
    return None
