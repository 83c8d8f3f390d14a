"""Days, with how their dailies went: this week at a glance, and a month to choose from."""

import datetime
from typing import Any

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.events import Change
from mastermind.page.nodes import Node, node
from mastermind.page.places import Daily
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import seen, stepper, unseen
from mastermind.records.daily import FIRST_DAY, daily_id, days_after, days_riddle_id
from mastermind.records.record import Record
from mastermind.text import date_name, first_weekday, month_name, say, weekday_name


def dailies(day: datetime.date, scene: Scene) -> dict[Level, Record | None]:
    return {level: scene.saved.find(daily_id(level, day)) for level in Level}


def week(scene: Scene) -> Node:
    days = (
        _day("span", day, weekday_name(day), scene, aria_hidden=True)
        for day in _week_of(scene.today, scene)
    )
    return node("span.week.dated", *days, *_spoken(scene.today, scene))


def calendar(chosen: datetime.date, scene: Scene) -> Node:
    """Another month is reached by choosing a day in it, so the chosen day is always in view."""
    today, first = scene.today, chosen.replace(day=1)
    following = days_after(first, 31).replace(day=1)
    earlier = _choose(days_after(first, -1), scene) if first > FIRST_DAY else None
    later = today if following == today.replace(day=1) else following
    month = node(
        "div.stepper",
        stepper("back", say("calendar.previous"), earlier, hook="previous-month"),
        node("h3", month_name(first), aria_live="polite"),
        stepper(
            "next",
            say("calendar.next"),
            _choose(later, scene) if following <= today else None,
            hook="next-month",
        ),
    )
    first_week = _week_of(first, scene)
    cells = [seen(weekday_name(day)) for day in first_week] + [seen("")] * first_week.index(first)
    for day in (days_after(first, number) for number in range((following - first).days)):
        if day > today:
            cells.append(_day("span", day, str(day.day), scene, aria_hidden=True))
        else:
            hooks = {"hook": "calendar-day", "data_date": str(day), "aria_pressed": day == chosen}
            cells.append(
                _day("button", day, str(day.day), scene, sends=_choose(day, scene), **hooks)
            )
    return node(
        "div.card.calendar.dated",
        month,
        node("div.week", *cells),
        node("p.aside.centered", say("calendar.key")),
        role="group",
        aria_label=month_name(first),
    )


def _choose(day: datetime.date, scene: Scene) -> Change:
    return Change(Daily(None if day == scene.today else day))


def _week_of(day: datetime.date, scene: Scene) -> list[datetime.date]:
    since_start = (day.weekday() - first_weekday(scene.moment.locale)) % 7
    return [days_after(day, number - since_start) for number in range(7)]


def _day(tag: str, day: datetime.date, label: str, scene: Scene, **more: Any) -> Node:
    played = [each for each in dailies(day, scene).values() if each] if day <= scene.today else []
    wins = [daily.turn for daily in played if daily.round.status == "won"]
    if wins:
        state, mark = (
            "won" if any(each.extends_streak for each in played) else "late",
            str(min(wins)),
        )
    elif any(daily.is_over for daily in played):
        state, mark = "lost", "×"
    elif any(daily.turn for daily in played):
        state, mark = "open", "…"
    else:
        state, mark = "later" if day > scene.today else "open", "?" if day == scene.today else ""
    spoken = [unseen(date_name(day)), *_spoken(day, scene)] if tag == "button" else []
    spoken += [unseen(say("daily.late"))] if spoken and state == "late" else []
    riddle = scene.saved.find(days_riddle_id(day)) if spoken else None
    if riddle and riddle.round.status == "won":
        more["data_riddle"] = True
        spoken.append(
            unseen(say("daily.level", level=say("kind.riddle.caption"), state=say("result.solved")))
        )
    content = seen(label), node("strong", mark, aria_hidden=True), *spoken
    return node(f"{tag}.day", *content, data_state=state, data_today=day == scene.today, **more)


def _spoken(day: datetime.date, scene: Scene) -> list[Node]:
    return [
        unseen(say("daily.level", level=level.title, state=sentences.outcome(daily.round)))
        for level, daily in dailies(day, scene).items()
        if daily and daily.is_over
    ]
