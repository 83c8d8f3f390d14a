"""The menu's one main button, and the one next thing on a result."""

from tests.support.histories import rounds, storage_of
from tests.support.tab import Node, Tab, finished


def main_hook(tab):
    """Of the control that is the main button, or that holds it."""
    main = vars(tab.main_button)
    holders = (each for each in tab.screen.tags("button") if main in map(vars, each.walk()))
    return next(holders)["data-testid"]


def won(tab):
    tab.win()
    return tab.wait()


def test_the_main_button_leads_from_easy_to_the_daily_to_the_level_last_played():
    tab = Tab()
    assert (main_hook(tab), tab.find("play-daily")) == ("level-easy", None)
    won(tab.start("hard")).leave()
    assert main_hook(tab) == "play-daily"
    assert tab.press("play-daily").id == "daily-2027-03-14-hard"
    assert main_hook(tab.miss().leave()) == "resume"
    assert main_hook(won(tab.press("play-daily")).leave()) == "level-hard"
    assert main_hook(won(tab.start("medium")).leave()) == "level-medium"
    assert main_hook(Tab(tab.storage, date="2027-03-15")) == "play-daily"


def test_a_player_of_an_earlier_release_is_offered_the_level_of_their_latest_round():
    played = [rounds(1)[0] | {"level": "hard", "secret": "8888", "guesses": ["8888"]}]
    tab = Tab(storage_of(played) | {"mastermind:best": '{"v":1,"score":700}'})
    assert tab.find("play-daily")["sends"]["level"] == "hard"


def test_a_result_offers_todays_daily_and_then_todays_riddle():
    tab = won(Tab().start("medium"))
    assert tab.find("again")["sends"] == {"type": "start", "kind": "plain", "level": "medium"}
    assert tab.press("next-thing").id == "daily-2027-03-14-medium"
    assert won(tab).press("next-thing").id == "riddle-2027-03-14"
    assert not won(tab).find("next-thing")


def test_a_daily_that_is_won_after_midnight_offers_todays_and_no_countdown():
    tab = Tab().start(kind="daily").miss()
    tab.date = "2027-03-15"
    assert "Next daily" not in won(tab).text
    assert "Next daily" in won(tab.press("next-thing")).text
    assert tab.id == "daily-2027-03-15-easy"


def test_the_way_into_the_review_counts_its_tips():
    tab = finished("3632", "1111 1111 1111 3632").wait()
    assert tab.find("review").text == "Review 2 tips"
    assert sum("Costly" in turn.text for turn in tab.press("review").all("review-turn")) == 2


def test_confetti_bursts_only_once():
    def is_fresh(tab):
        return tab.screen.having("data-fresh")[0]["data-fresh"]

    tab = won(Tab().start())
    assert is_fresh(tab)
    assert not is_fresh(tab.press("review").back())


def test_the_manual_is_one_press_from_the_menu():
    for hook, title in {
        "how-to-play": "How to Play",
        "questions": "FAQ",
        "more-games": "More Games",
    }.items():
        assert Node(*Tab().press(hook).view["dialog"]).tags("h2")[0].text == title


def test_the_dailys_page_names_each_level():
    tab = Tab().press("daily")
    assert [tab.find(f"level-{name}").text for name in ("easy", "hard")] == [
        "Easy Play",
        "Hard Play",
    ]


def test_a_newcomers_menu_does_not_stir_while_storage_is_looked_over():
    tab = Tab()
    assert tab.arrival["is_busy"]
    assert tab.arrival["view"] == tab.view
