import pytest

from mastermind import Level
from mastermind.text import say
from tests.support.tab import Tab

VECTORS = [
    ("2027-03-14", "easy", "3364"),
    ("2027-03-14", "medium", "4662"),
    ("2027-03-14", "hard", "1625"),
    ("2028-02-29", "easy", "2445"),
    ("2028-02-29", "medium", "1737"),
    ("2028-02-29", "hard", "3358"),
]


def play_daily(storage, date, level="easy", win=True):
    tab = Tab(storage, date).start(level, kind="daily")
    return tab.win() if win else tab.give_up()


@pytest.mark.parametrize(("date", "level", "secret"), VECTORS)
def test_the_daily_secret_never_changes(date, level, secret):
    assert Tab(date=date).start(level, kind="daily").secret == secret


def test_the_daily_resumes_then_shows_its_result_and_counts_once():
    first = Tab().start(kind="daily").miss(2)
    second = Tab(first.storage).start(kind="daily")
    assert second.guesses == first.guesses
    second.win()
    again = Tab(first.storage).start(kind="daily")
    assert again.find("result")["data-score"] == 160
    assert "Won in 3 guesses" in again.menu().press("daily").find("level-easy").text
    assert again.stat("played") == 1


def test_a_daily_counts_for_the_date_on_which_it_began():
    tab = Tab(date="2027-03-14").start(kind="daily").miss()
    tab.date = "2027-03-15"
    tab.win()
    assert tab.start(kind="daily").guesses == []
    tab.win()
    assert tab.stat("streak") == 2


def test_the_daily_never_costs_the_round_in_progress():
    tab = Tab().start("hard").miss(2)
    tab.fill("12")
    plain = tab.id
    tab.start(kind="daily").win()
    later = Tab(tab.storage)
    assert (later.id, len(later.guesses), later.row) == (plain, 2, "1200")


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2027-12-30", 3), ("2028-01-01", 3), ("2028-01-02", 3), ("2028-01-03", 0), ("2020-01-01", 0)],
)
def test_the_streak_counts_consecutive_dates_with_a_win(today, streak):
    storage = {}
    for date in ["2028-01-01", "2027-12-28", "2027-12-31", "2027-12-30"]:
        play_daily(storage, date)
    play_daily(storage, "2027-12-31", "hard")
    play_daily(storage, "2027-12-29", win=False)
    assert Tab(storage, today).stat("streak") == streak
    assert Tab(storage, today).daily_streak() == streak
    assert f"{say('streak.longest')} 3" in Tab(storage, today).menu().press("daily").wait().text


def test_a_past_daily_scores_but_is_no_part_of_a_streak():
    tab = Tab().start("hard", kind="daily", date="2027-03-13")
    assert tab.find("daily-date")["data-date"] == "2027-03-13"
    tab.win()
    assert (tab.view["best"], tab.daily_streak()) == (700, 0)


@pytest.mark.parametrize("day", ["2025-12-31", "2027-03-17"])
def test_a_daily_out_of_reach_does_not_open(day):
    assert Tab().start(kind="daily", date=day).name == "menu"


def test_yesterdays_daily_is_resumed_only_if_it_was_touched():
    tab = Tab(date="2027-01-04").start("medium", kind="daily")
    assert Tab(dict(tab.storage), "2027-01-05").name == "menu"
    touched = Tab(dict(tab.storage), "2027-01-04", tab.state)
    touched.fill("1")
    assert Tab(touched.storage, "2027-01-05").find("daily-date")["data-date"] == "2027-01-04"
    tab.date = "2027-01-05"
    tab.send("sync")
    assert (tab.name, tab.paused()) == ("menu", [])


def test_a_result_offers_a_level_not_yet_played_today():
    tab, offers = Tab(), []
    for level in ("medium", "easy", "hard"):
        tab.start(level, kind="daily").win()
        offer = tab.find("again")["sends"]
        offers.append((offer["kind"], offer["level"]))
    assert offers == [("daily", "easy"), ("daily", "hard"), ("plain", "hard")]


def mark(day):
    return day["data-state"], day.tags("strong")[0].text


def test_the_menu_shows_this_week_once_a_round_was_won():
    assert not Tab().find("daily").having("data-state")
    storage = {}
    play_daily(storage, "2027-03-14")
    play_daily(storage, "2027-03-15", win=False)
    days = Tab(storage, "2027-03-17").find("daily").having("data-state")
    past = [("won", "1"), ("lost", "×"), ("open", "")]
    assert list(map(mark, days)) == [*past, ("open", "?"), *[("later", "")] * 3]


@pytest.mark.parametrize(
    ("locale", "place"), [("en", 3), ("en-US", 3), ("en-GB", 2), ("en-Latn-GB", 2), ("ar-EG", 4)]
)
def test_the_week_starts_as_it_does_in_the_browsers_region(locale, place):
    """`place` is that of a Wednesday."""
    tab = Tab(date="2027-03-17")
    tab.locale = locale
    tab.start().win()
    week = tab.leave().find("daily").having("data-today")
    assert [day["data-today"] for day in week].index(True) == place
    (month,) = (node for node in tab.press("daily").screen.walk() if node.selector == "div.week")
    cells = [attributes.get("data-date") for _, attributes, _ in month.content]
    assert cells.index("2027-03-17") % 7 == place


def test_the_calendar_shows_how_each_day_went_back_to_2026():
    storage = {}
    play_daily(storage, "2027-03-02")
    play_daily(storage, "2027-03-02", "hard", win=False)
    play_daily(storage, "2027-03-03", win=False)
    Tab(storage).start(kind="daily", date="2027-03-04").win(after=2)
    tab = Tab(storage).press("daily")
    days = tab.all("calendar-day")
    assert [day["data-date"] for day in days] == [f"2027-03-{day:02}" for day in range(1, 15)]
    assert list(map(mark, days[:4])) == [("open", ""), ("won", "1"), ("lost", "×"), ("late", "3")]
    assert days[1].text.endswith("Easy: Won in 1 guess. Hard: Gave up.")
    assert "sends" not in tab.find("next-month").attributes
    tab.press(*["previous-month"] * 14)
    assert tab.all("calendar-day")[-1]["data-date"] == "2026-01-31"
    assert "sends" not in tab.find("previous-month").attributes


def test_a_long_streak_is_walked_once():
    storage = {}
    for day in range(1, 29):
        play_daily(storage, f"2027-02-{day:02}")
    del storage["mastermind:streak"]
    tab = Tab(storage, "2027-03-01")
    assert tab.daily_streak() == 28
    tab.send("sync")
    assert not [key for key in tab.keys if "02-15" in key]


@pytest.mark.parametrize(("today", "is_on_time"), [("2027-03-24", True), ("2027-03-30", False)])
def test_the_page_says_what_a_win_will_do_and_it_does_that(today, is_on_time):
    storage = {}
    play_daily(storage, "2027-03-22")
    Tab(storage, "2027-03-23").start(kind="daily").fill("1")
    tab = Tab(storage, today).leave().press("daily")
    tab.press(tab.all("calendar-day")[22])
    assert (say("daily.finish", level=Level.EASY.title) in tab.text) == is_on_time
    assert (say("daily.past") in tab.text) != is_on_time
    tab.press("level-easy").win()
    assert (say("daily.late") in tab.text) != is_on_time
    assert tab.daily_streak() == tab.stat("streak") == 2 * is_on_time


def test_after_flying_west_the_words_and_the_streak_agree():
    tab = Tab(date="2027-03-15").start(kind="daily", date="2027-03-14")
    tab.win()
    tab.date = "2027-03-14"
    tab.send("sync")
    assert (say("daily.late") in tab.text, tab.daily_streak()) == (True, 0)
    assert say("daily.today") in tab.leave().press("daily").text
    tab.press("level-hard").win()
    assert (say("daily.late") in tab.text, tab.daily_streak()) == (False, 1)
    assert say("daily.done") in tab.leave().press("daily").text


def test_a_daily_that_was_only_opened_on_its_date_was_not_begun():
    tab = Tab().start(kind="daily")
    for day in (1, 2, 3):
        tab.start(kind="daily", date=f"2027-03-0{day}").fill("1")
    later = Tab(tab.storage, "2027-03-15").start(kind="daily", date="2027-03-14")
    later.win()
    assert later.daily_streak() == 0


def test_the_calendar_shows_the_fewest_guesses_of_a_days_wins():
    tab = Tab()
    for level, misses in [("easy", 3), ("medium", 1), ("hard", 2)]:
        tab.start(level, kind="daily").win(after=misses)
    today = tab.leave().press("daily").all("calendar-day")[-1]
    assert today.tags("strong")[0].text == "2"


def test_only_the_latest_daily_of_a_streak_shares_it():
    tab = Tab(date="2027-03-13").start(kind="daily")
    tab.win()
    tab = Tab(tab.storage).start(kind="daily")
    tab.win()
    assert "🔥2" in tab.find("share")["effect"]["text"]
    assert "🔥" not in tab.start(kind="daily", date="2027-03-13").find("share")["effect"]["text"]
