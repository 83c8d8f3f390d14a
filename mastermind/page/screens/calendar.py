"""Shows how each day's daily puzzles went: a week for the menu, and a month to choose from."""

import datetime

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.protocol.events import Change
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Daily
from mastermind.page.screens.parts.controls import seen, stepper, unseen
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import FIRST_DAY, daily_id, days_after, days_riddle_id
from mastermind.records.record import Record
from mastermind.text import date_name, first_weekday, month_name, say, weekday_name


def dailies(day: datetime.date, scene: Scene) -> dict[Level, Record | None]:
    return {level: scene.saved.find(daily_id(level, day)) for level in Level}


def week(scene: Scene) -> Node:
    # Without a date, one empty day reserves the space, so nothing moves when the week appears.
    if not scene.knows_date:
        return node("span.week", node("span.day", data_state="later"))
    days = (_day(day, weekday_name(day), scene) for day in _week_of(scene.today, scene))
    return node("span.week", *days, *_spoken(scene.today, scene))


def calendar(chosen: datetime.date, scene: Scene) -> Node:
    """Returns the calendar of the month that contains the `chosen` day.

    The arrows change the month by choosing a day in it, so the chosen day is always in view.
    """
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
            cells.append(_day(day, str(day.day), scene))
        else:
            cells.append(_day_button(day, scene, is_chosen=day == chosen))
    return node(
        "div.card.calendar",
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


def _day(day: datetime.date, label: str, scene: Scene) -> Node:
    """Returns a day that can't be pressed. Screen readers skip it."""
    state, mark = _state_and_mark(day, scene)
    content = seen(label), node("strong", mark, aria_hidden=True)
    is_today = day == scene.today
    return node("span.day", *content, data_state=state, data_today=is_today, aria_hidden=True)


def _day_button(day: datetime.date, scene: Scene, *, is_chosen: bool) -> Node:
    state, mark = _state_and_mark(day, scene)
    spoken = [unseen(date_name(day)), *_spoken(day, scene)]
    if state == "late":
        spoken.append(unseen(say("daily.late")))
    riddle = scene.saved.find(days_riddle_id(day))
    is_solved = riddle is not None and riddle.round.status == "won"
    if is_solved:
        solved = say("daily.level", level=say("kind.riddle.caption"), state=say("result.solved"))
        spoken.append(unseen(solved))
    return node(
        "button.day",
        seen(str(day.day)),
        node("strong", mark, aria_hidden=True),
        *spoken,
        sends=_choose(day, scene),
        hook="calendar-day",
        data_date=str(day),
        data_state=state,
        data_today=day == scene.today,
        data_riddle=is_solved or None,
        aria_pressed=is_chosen,
    )


def _state_and_mark(day: datetime.date, scene: Scene) -> tuple[str, str]:
    """Returns a day's state, for the styles, and the mark that is shown in its cell.

    If a daily was won that day, the mark is the number of guesses in the shortest win.
    """
    if day > scene.today:
        return "later", ""
    played = list(filter(None, dailies(day, scene).values()))
    if wins := [daily.turn for daily in played if daily.round.status == "won"]:
        is_on_time = any(daily.extends_streak for daily in played)
        return "won" if is_on_time else "late", str(min(wins))
    if any(daily.is_over for daily in played):
        return "lost", "×"
    if any(daily.turn for daily in played):
        return "open", "…"
    return "open", "?" if day == scene.today else ""


def _spoken(day: datetime.date, scene: Scene) -> list[Node]:
    return [
        unseen(say("daily.level", level=level.title, state=sentences.outcome(daily.round)))
        for level, daily in dailies(day, scene).items()
        if daily and daily.is_over
    ]
