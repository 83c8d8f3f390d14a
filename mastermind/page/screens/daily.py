"""The daily's card on the menu, and the page that it leads to: a day's puzzles and a calendar."""

import datetime

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.events import Change, Show, Start
from mastermind.page.nodes import Node, node
from mastermind.page.places import Daily
from mastermind.page.scene import NO_DAY, Scene
from mastermind.page.screens.controls import anchor, progress, seen, stepper, unseen
from mastermind.page.screens.hud import Screen, back
from mastermind.page.screens.notices import messages
from mastermind.records.daily import FIRST_DAY, daily_id, days_after
from mastermind.records.kinds import Kind
from mastermind.records.record import Record
from mastermind.records.streak import daily_streak
from mastermind.text import (
    date_name,
    first_weekday,
    listing,
    month_name,
    number,
    say,
    weekday_names,
)


def dailies(day: datetime.date, scene: Scene) -> dict[Level, Record | None]:
    return {level: scene.saved.find(daily_id(level, day)) for level in Level}


def streak(scene: Scene) -> Node:
    days = daily_streak(scene.saved, scene.today).length
    content = say("daily.streak"), node("strong.dated", number(days))
    return node("span.streak", *content, hook="daily-streak", data_value=days)


def daily_card(scene: Scene) -> Node:
    levels = (
        node("span", _mark(daily), seen(level.title), _spoken(level, daily))
        for level, daily in dailies(scene.today, scene).items()
    )
    return node(
        "button.choice.daily-card",
        node("span.choice-name", say("daily")),
        streak(scene),
        node("span.choice-facts.dated", date_name(scene.today)),
        node("span.choice-top.daily-levels.dated", *levels),
        sends=Show(Daily()),
        hook="daily",
    )


def daily(place: Daily, scene: Scene) -> Screen:
    today = scene.today
    day = min(max(place.day or today, FIRST_DAY), today)
    played = dailies(day, scene)
    levels = (
        node(
            "button.choice.daily-choice",
            node("span.dated", _mark(daily)),
            node("span.choice-name", level.title),
            node("span.choice-top.dated", sentences.daily_state(daily)),
            sends=Start(Kind.DAILY, level, None if day == today else day),
            hook=f"level-{level.value}",
        )
        for level, daily in played.items()
    )
    caption = _what_a_win_does(played, day, today)
    head = anchor("h2", say("daily")), node("span.dated", date_name(day)), streak(scene)
    body = node(
        "div.page",
        node("div.page-head", *head),
        *levels,
        messages(node("p.caption.dated", caption)),
        progress(say("loading"), None) if today == NO_DAY else _calendar(day, scene),
    )
    return Screen("daily", body, back())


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


def _calendar(chosen: datetime.date, scene: Scene) -> Node:
    today, first = scene.today, chosen.replace(day=1)
    following = days_after(first, 31).replace(day=1)
    days = [days_after(first, number) for number in range((following - first).days)]
    earlier = Change(Daily(days_after(first, -1))) if first > FIRST_DAY else None
    is_this_month = following.replace(day=1) == today.replace(day=1)
    later = Change(Daily(None if is_this_month else following)) if following <= today else None
    month = node(
        "div.month",
        stepper("back", say("calendar.previous"), earlier, hook="previous-month"),
        node("h3", month_name(first), aria_live="polite"),
        stepper("next", say("calendar.next"), later, hook="next-month"),
    )
    cells = [seen("", "day")] * ((first.weekday() - first_weekday()) % 7) + [
        _day(day, chosen, scene) if day <= today else seen(str(day.day), "day") for day in days
    ]
    return node(
        "div.calendar.dated",
        month,
        node("div.weekdays", *map(seen, weekday_names()), aria_hidden=True),
        node("div.days", *cells),
        role="group",
        aria_label=month_name(first),
    )


def _day(day: datetime.date, chosen: datetime.date, scene: Scene) -> Node:
    played = dailies(day, scene)
    return node(
        "button.day",
        seen(str(day.day)),
        node("span.day-marks", *map(_mark, played.values())),
        unseen(date_name(day)),
        *(_spoken(level, daily) for level, daily in played.items()),
        sends=Change(Daily(None if day == scene.today else day)),
        hook="calendar-day",
        data_date=day.isoformat(),
        aria_pressed=day == chosen,
    )


def _mark(daily: Record | None) -> Node:
    state = (
        daily.round.status
        if daily and daily.is_over
        else "begun"
        if daily and daily.turn
        else "new"
    )
    return node("span.progress-mark", data_progress=state)


def _spoken(level: Level, daily: Record | None) -> Node:
    return unseen(say("daily.level", level=level.title, state=sentences.daily_state(daily)))
