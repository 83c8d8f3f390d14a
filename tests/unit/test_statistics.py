import json
import re

from mastermind.page.screens.parts.notices import notices
from mastermind.text import say
from tests.support.histories import rounds, storage_of
from tests.support.tab import BEST, Node, Tab


def test_figures_for_all_levels_and_each():
    tab = Tab()
    tab.start().win(after=1)
    tab.start().win(after=3)
    tab.start("hard").give_up()
    tab.now -= 10**9  # A clock that is set back does not reorder the rounds.
    tab.start("hard").win(after=1)
    shown = tab.statistics()
    assert [head.text for head in shown.screen.tags("tr")[0].tags("th")] == [
        "All",
        "Easy",
        "Medium",
        "Hard",
    ]
    assert {name: " ".join(values) for name, values in tab.figures().items()} == {
        "Played": "4 2 0 2",
        "Won": "3 2 0 1",
        "Average guesses to win": "2.7 3.0 \N{EN DASH} 2.0",
        "Winning streak": "1 2 0 1",
        "Longest winning streak": "2 2 0 1",
        "Best score": "680 180 0 680",
        "Average score": "250 160 0 340",
    }
    bars = re.findall(r"Wins in (\d) guess(?:es)?: (\d)", shown.text)
    assert bars == [("2", "2"), ("3", "0"), ("4", "1")]


def test_the_export_is_offered_with_what_it_leaves_out_and_why_to_make_one():
    tab = Tab().press("stats").wait()
    assert "Safari deletes saved rounds after seven days" in tab.text
    # A style shows this line only under a HUD that says that a round waits.
    for offer in (tab.screen, Node(*notices()["full"]), Node(*notices()["gone"])):
        (note,) = (node for node in offer.walk() if node.selector.endswith(".if-waiting"))
        assert note.text == say("export.left_out")
    assert not tab.screen.having("data-waits")[0]["data-waits"]
    tab.start().miss()
    assert tab.statistics().screen.having("data-waits")[0]["data-waits"]
    assert json.loads(tab.export())["rounds"] == []


def test_halves_round_up():
    tab = Tab()
    for misses in (1, 1, 1, 2):
        tab.start().win(after=misses)
    assert tab.figures()["Average guesses to win"][0] == "2.3"  # 2.25
    tab = Tab()
    tab.start().win(after=11)
    for _ in range(3):
        tab.start().give_up()
    assert tab.figures()["Average score"][0] == "13"  # 12.5


def test_every_past_round_is_listed_latest_first_and_opens():
    played = rounds(25)
    tab = Tab(storage_of(played))
    listed = []
    for page in tab.press("stats").wait(until="past-round").find("past-rounds").tags("option"):
        listed += [past["sends"]["id"] for past in tab.press(page).all("past-round")]
    assert listed == [round["id"] for round in reversed(played)]
    before = dict(tab.storage)
    tab.press(tab.all("past-round")[-4])
    assert (tab.guesses, tab.storage) == (played[3]["guesses"], before)


def test_an_unreadable_round_is_reported_and_the_rest_counts():
    tab = Tab(storage_of(rounds(3)) | {"mastermind:round:plain-1": '{"v":4}'})
    assert tab.stat("played") == 3
    assert "One saved round" in tab.statistics().text


def test_a_lost_best_score_is_repaired_from_the_rounds():
    tab = Tab()
    tab.start("hard").win()
    tab.storage[BEST] = "{"
    tab = Tab(tab.storage)
    assert tab.arrival["is_busy"]
    assert not Tab(tab.storage).arrival["is_busy"]
    assert (tab.view["best"], tab.storage[BEST]) == (700, "{")


def test_erasing_removes_all_of_ours_and_nothing_else():
    tab = Tab({"another site": "its data", "mastermind:round:plain-1": "{"})
    tab.start().win()
    tab.start().miss().fill("1")
    before = dict(tab.leave().press("stats").storage)
    tab.send("erase")
    assert tab.storage == before, "not without the question"
    tab.press("erase", "confirm").wait()
    assert tab.storage == {"another site": "its data"}


def test_long_work_comes_in_slices_and_ends_when_its_screen_is_left():
    tab, shown = Tab(storage_of(rounds(500))).press("stats"), set()
    while len(shown) < 3:
        (bar,) = tab.screen.tags("progress")
        shown.add(bar["value"])
        tab.work()
    assert not tab.send("back")["is_busy"]


def test_an_export_leaves_the_chosen_level_and_page():
    tab = Tab(storage_of(rounds(12))).press("stats").wait(until="past-round")
    tab.send("change", place={"type": "statistics", "level": "hard", "page": 1})
    tab.export()
    tab.play(tab.effects[-1]["shareable"])
    assert (len(tab.all("past-round")), bool(tab.find("share-export"))) == (2, True)
    assert "hard" in tab.state
