"""Where each press leads, and what a response holds."""

import json

import pytest

from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab

LINK = "c1-hard-fhsrlhghkqdkmrmktb"
FOLLOW = {"type": "follow", "link": LINK}


@pytest.mark.parametrize("leave", [Tab.back, lambda tab: tab.press("leave")], ids=["Back", "Menu"])
def test_a_link_is_left_for_the_menu_at_the_first_press(leave):
    own = Tab().start().miss()
    tab = Tab(own.storage, events=[FOLLOW])
    assert (tab.secret, tab.view["depth"]) == ("3832", 1)
    assert (leave(tab).name, tab.view["depth"]) == ("menu", 0)
    assert own.id in tab.paused()


def test_a_link_in_a_new_tab_leaves_the_first_tab_its_untouched_round():
    first = Tab().start()
    id = first.id
    Tab(first.storage, events=[FOLLOW])
    first.send("storage_changed")
    assert first.id == id


def test_back_from_a_past_round_is_its_page_of_the_list():
    tab = Tab(storage_of(rounds(25))).press("stats").wait(until="past-round")
    listed = tab.press(tab.screen.tags("option")[1]).all("past-round")
    assert tab.press(listed[0]).find("result")
    tab.press("back").wait(until="past-round")
    assert [each["sends"] for each in tab.all("past-round")] == [each["sends"] for each in listed]
    assert tab.back().name == "menu"


def test_back_from_practice_is_that_turn_of_the_review():
    tab = Tab().start()
    tab.win(after=2)
    tab.press("review").wait()
    review = tab.press(tab.all("review-turn")[1]).view
    assert tab.press("practice").id.startswith("practice")
    assert tab.miss().back().wait().view == review
    assert (tab.back().name, tab.back().name) == ("board", "menu")


def test_back_from_a_past_daily_is_that_month_of_the_calendar():
    tab = Tab().press("daily", "previous-month", "calendar-day", "level-hard")
    assert tab.id == "daily-2027-02-01-hard"
    (chosen,) = [day for day in tab.miss().back().all("calendar-day") if day["aria-pressed"]]
    assert chosen["data-date"] == "2027-02-01"


@pytest.mark.parametrize("presses", [(), ("daily",), ("riddles",), ("level-easy",)])
def test_back_from_the_faq_is_the_screen_under_the_help(presses):
    tab = Tab().press(*presses)
    under = tab.view
    assert tab.press("help").view["dialog"]
    assert len(tab.press("faq").screen.tags("details")) == 14
    assert tab.back().view == under


def test_a_reload_returns_to_the_screen_and_a_new_visit_to_the_round():
    tab = Tab().start().miss().leave().press("daily", "previous-month")
    calendar = tab.view
    assert Tab(tab.storage, state=tab.press("settings").state).view == calendar
    assert len(Tab(tab.storage).guesses) == 1


def test_the_question_about_giving_up_goes_when_another_tab_ends_the_round():
    tab = Tab().start().miss().press("give-up")
    Tab(tab.storage).win()
    assert tab.press("confirm").find("result")["data-status"] == "won"


def locked(tab):
    levels = "easy", "medium", "hard"
    return [level for level in levels if tab.menu().find(f"level-{level}")["data-locked"]]


def test_the_other_levels_are_shown_as_locked_from_the_first_row_to_the_end():
    tab = Tab().start("medium").fill("12")
    assert locked(tab) == []
    assert locked(tab.miss()) == ["easy", "hard"]
    assert locked(tab.give_up()) == []
    assert locked(tab.start(kind="daily").miss().follow(LINK).miss()) == []


def test_the_response_to_a_peg_holds_only_what_is_in_view():
    alone, busy = Tab(), Tab()
    for day in range(1, 9):
        busy.start(kind="daily", date=f"2027-03-0{day}").miss(3).leave()
    answers = [json.dumps(tab.follow(LINK).edit("place", 1)) for tab in (alone, busy)]
    assert answers[0] == answers[1]
    assert json.loads(answers[0])["landing"] == {"today": "same", "later": "same"}
