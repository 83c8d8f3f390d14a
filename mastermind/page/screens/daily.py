"""The page of the daily puzzles: the streak, the chosen day's puzzles, and a calendar."""

import datetime

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.protocol.events import Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Daily
from mastermind.page.screens.calendar import calendar, dailies
from mastermind.page.screens.parts.controls import entry, figure
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.riddles import days_entry
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import statistics
from mastermind.records.daily import FIRST_DAY
from mastermind.records.kinds import Kind
from mastermind.records.progress.streak import daily_streak
from mastermind.records.record import Record
from mastermind.text import day_name, listing, number, say


def streak_figure(scene: Scene, hook: str = "daily-streak", label: str = "") -> Node:
    days = daily_streak(scene.saved, scene.today).length
    return figure(label or say("streak.days", count=days), number(days), hook=hook, data_value=days)


def daily(place: Daily, scene: Scene) -> Screen:
    today = scene.today
    day = min(max(place.day or today, FIRST_DAY), today)
    played = dailies(day, scene)
    levels = (
        entry(
            level.title,
            node("span.aside", sentences.daily_state(daily)),
            sends=Start(Kind.DAILY, level, None if day == today else day),
            hook=f"level-{level.value}",
        )
        for level, daily in played.items()
    )
    body = node(
        "div.page.daily-page",
        node("dl.figures", streak_figure(scene), _longest(scene)),
        node("div.card.list", *levels, days_entry(day, scene)),
        messages(node("p.caption", _what_a_win_does(played, day, today))),
        calendar(day, scene) if scene.knows_date else None,
    )
    title = heading(say("kind.daily.caption"))
    if scene.knows_date:
        title.append(node("span", day_name(day)))
    return Screen("daily", body, back(), title)


def _longest(scene: Scene) -> Node:
    days = scene.task(statistics.longest_streak).result
    return figure(say("streak.longest"), "–" if days is None else number(days))


def _what_a_win_does(
    played: dict[Level, Record | None], day: datetime.date, today: datetime.date
) -> str:
    begun = list(filter(None, played.values()))
    if any(daily.extends_streak for daily in begun):
        return say("daily.done" if day == today else "daily.counted")
    on_time = [daily for daily in begun if not daily.is_over and not daily.is_late_on(today)]
    if day == today:
        return say("daily.today" if on_time or len(begun) < len(played) else "daily.spent")
    if on_time:
        return say("daily.finish", level=listing(daily.round.level.title for daily in on_time))
    return say("daily.past")
