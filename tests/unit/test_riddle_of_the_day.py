"""The day's riddle, which no release may change."""

import datetime
import hashlib
import json
import re

import pytest

from mastermind.coach.collection import DAYS_LEVEL, days_riddle
from mastermind.coach.difficulty import difficulty_of
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import finish
from tests.support import oracle
from tests.support.riddles import chosen, of_the_day, solved
from tests.support.tab import Tab


@pytest.mark.parametrize(
    ("date", "rows"),
    [
        ("2026-01-06", [("7533", 2, 0), ("4577", 2, 0), ("4631", 2, 0), ("7724", 0, 1)]),
        ("2027-03-08", [("4153", 0, 0), ("2473", 2, 0), ("7647", 0, 1)]),
        ("2027-03-10", [("6776", 2, 1), ("6656", 2, 1), ("4126", 0, 1)]),
        ("2027-03-14", [("3113", 2, 1), ("6125", 2, 0), ("1621", 0, 2)]),
        ("2031-07-06", [("3273", 0, 3), ("3476", 1, 2), ("2754", 0, 2)]),
    ],
)
def test_no_release_changes_a_days_riddle(date, rows):
    for page in ("daily", "riddles"):
        tab = Tab(date=date).press(page, "daily-riddle")
        assert (tab.level, tab.rows) == ("medium", rows)
    assert oracle.possible("medium", rows) == [tab.secret]


def test_no_release_changes_any_entry_of_the_days_shelves():
    days = (datetime.date(2026, 1, 1) + datetime.timedelta(day) for day in range(2 * 364))
    drawn = [json.dumps(days_riddle(day)) for day in days]
    assert len(set(drawn)) == len(drawn)
    assert hashlib.sha256("".join(drawn).encode()).hexdigest()[:16] == "8ceb1a0c39cae03f"


def test_the_difficulty_that_is_shown_is_the_measured_one():
    """This Monday's riddle comes from the easiest shelf, but its shuffle makes it harder."""
    tab = Tab(date="2027-11-01")
    pages = [
        tab.press("daily").wait().text,
        tab.leave().press("riddles").text,
        of_the_day(tab).text,
    ]
    (shown,) = {re.search(r"Difficulty (\d) of 5", text)[1] for text in pages}
    rows = days_riddle(datetime.date(2027, 11, 1)).rows
    assert int(shown) == difficulty_of(finish(prove(Position(DAYS_LEVEL, rows)))) > 1


def test_the_days_riddle_counts_once_and_changes_no_score_streak_or_ladder():
    tab = Tab()
    for day in ("2027-03-08", "2027-03-15", "2027-03-22"):
        tab.date = day
        of_the_day(tab).win()
    assert of_the_day(tab).find("result")["data-status"] == "won"
    assert (solved(tab), chosen(tab)) == (3, 1)
    assert (tab.view["best"], tab.stat("played"), tab.daily_streak()) == (0, 0, 0)


def test_a_past_days_riddle_opens_from_the_calendar_which_then_marks_it():
    tab = Tab().press("daily")
    tab.press(tab.all("calendar-day")[7], "daily-riddle")
    assert tab.rows == of_the_day(Tab(date="2027-03-08")).rows
    tab.win()
    marked = tab.leave().press("daily").screen.having("data-riddle")
    assert [day["data-date"] for day in marked] == ["2027-03-08"]


def test_the_days_riddle_keeps_its_day_over_midnight():
    tab = of_the_day(Tab()).fill("1")
    later = Tab(tab.storage, "2027-03-15")
    assert later.press("resume").rows == tab.rows
    assert of_the_day(later).rows != tab.rows
