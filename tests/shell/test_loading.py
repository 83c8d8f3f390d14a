"""Before Python is up the page shows only what is true, and loses no peg and no link."""

import itertools
import json
from pathlib import Path

import pytest

from mastermind.text import say
from tests.support.riddles import LINK as RIDDLE
from tests.support.shell import ShellTab

# A round of these tests may be won by it, once in 4,096 times, so none counts on a next row.
CODE = "1278"
CHALLENGE = "c1-hard-fhsrlhghkqdkmrmktb"
FORMAT_3 = Path(__file__).parents[1] / "fixtures" / "format-3"


def with_a_waiting_row(storage):
    tab = ShellTab(storage, loading=True)
    return (tab if tab.row else tab.press("level-hard")).guess(CODE)


@pytest.mark.parametrize("sent", [0, 1], ids=["first visit", "round in progress"])
def test_a_waiting_row_outlasts_its_tab(sent):
    storage = ShellTab().press("level-hard").miss().storage if sent else {}
    with_a_waiting_row(storage)
    later = ShellTab(storage, loading=True)
    assert later.row["sent"] == [1, 2, 7, 8]
    assert later.loaded().guesses[sent:] == [CODE]
    assert later.reloaded().guesses == later.guesses
    assert "mastermind:premove" not in storage


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
def test_a_waiting_row_is_played_once_whichever_tab_is_ready_first(order):
    first = with_a_waiting_row({})
    tabs = [first, *(ShellTab(first.storage, loading=True) for _ in range(2))]
    for at in order:
        assert tabs[at].loaded().guesses == [CODE]
    assert len([key for key in first.storage if ":round:" in key]) == 1


def test_the_pegs_after_a_waiting_row_outlast_a_reload_and_the_tab():
    tab = with_a_waiting_row({}).fill("5678").reloaded(loading=True)
    later = ShellTab(tab.storage, loading=True)
    assert tab.pegs == later.pegs == "5678"
    assert later.loaded().guesses == [CODE]


def test_no_second_row_waits():
    tab = with_a_waiting_row({}).guess("5678")
    assert (tab.row["sent"], tab.pegs, tab.toast) == (
        [1, 2, 7, 8],
        "5678",
        say("loading.second_check"),
    )
    assert (tab.loaded().guesses, tab.toast) == ([CODE], "")


def test_a_damaged_premove_is_not_played():
    storage = with_a_waiting_row({}).storage
    storage["mastermind:premove"] = storage["mastermind:premove"].replace("1,2,7,8", "1,2,7,7")
    assert ShellTab(storage).row is None


def test_another_release_drops_the_cached_view_but_not_the_waiting_row():
    tab = ShellTab().press("level-hard").miss()
    with_a_waiting_row(tab.storage)
    later = ShellTab(tab.storage, loading=True, release="next")
    assert later.name == "loading"
    assert later.loaded().guesses == [*tab.guesses, CODE]


@pytest.mark.parametrize("is_reload", [True, False], ids=["reload", "new visit"])
@pytest.mark.parametrize(
    ("name", "guesses", "pegs"),
    [
        ("premove", ["1278"], "5000"),
        ("premove-under-help", ["1278"], "5000"),
        ("premove-on-a-round", ["1234", "3456"], "1200"),
    ],
)
def test_a_premove_of_format_3_is_played(name, guesses, pegs, is_reload):
    left = json.loads((FORMAT_3 / f"{name}.json").read_bytes())
    tab = ShellTab(left["localStorage"], left["sessionStorage"] if is_reload else None)
    if tab.view["dialog"]:
        tab.press("close")
    assert (tab.guesses, tab.pegs) == (guesses, pegs)


def hooks(tab):
    return {control["hook"] for control in tab.controls} - {"notice-export"}


def resumed():
    """A new visit to a round in progress, while Python loads."""
    return ShellTab(ShellTab().press("level-hard").miss().storage, loading=True)


def test_any_other_press_gets_the_loading_screen_which_has_only_the_hud():
    tab = ShellTab(loading=True).press("riddles")
    assert (tab.name, tab.coming, hooks(tab)) == (
        "loading",
        "Riddles",
        {"back", "settings", "help"},
    )
    assert tab.press("back").name == "menu"
    assert tab.press("riddles").reloaded(loading=True).loaded().name == "riddles"


def test_a_newcomer_gets_the_days_levels_and_a_regular_waits_for_the_calendar():
    assert ShellTab(loading=True).press("daily", "level-easy").row
    regular = ShellTab().press("level-easy").press("give-up", "confirm", "menu")
    assert regular.reloaded(loading=True).press("daily").name == "loading"


def test_an_empty_board_is_shown_only_if_no_round_can_be_in_the_way():
    begun = ShellTab().press("level-easy").fill("1").press("leave")
    assert begun.reloaded(loading=True).press("level-hard").row
    assert begun.reloaded(loading=True).press("level-easy").name == "loading"
    assert ShellTab(begun.storage, loading=True, link=CHALLENGE).name == "loading"
    assert ShellTab(loading=True, link=CHALLENGE).row
    beside_another = ShellTab(loading=True).dispatch("storage_changed")
    assert beside_another.press("level-easy").name == "loading"


def test_a_board_with_no_peg_leads_back_to_where_it_came_from():
    tab = ShellTab(loading=True).press("daily", "level-easy").act("select", hole=2)
    assert tab.send("back").name == "daily"
    assert tab.press("level-hard").fill("8").keys("backspace").press("leave").name == "menu"
    assert tab.loaded().name == "menu"
    assert set(tab.storage) == {"mastermind:landing"}


def test_once_a_board_has_a_peg_the_page_opens_no_other():
    tab = ShellTab(loading=True).press("level-easy").fill("12").press("leave")
    assert (tab.name, tab.coming) == ("loading", "Menu")
    assert tab.press("back").pegs == "1200"
    assert tab.follow(CHALLENGE).name == "loading"
    assert tab.loaded().press("leave", "level-easy").pegs == "1200"


def test_the_menu_of_a_resumed_round_is_never_shown_without_continue():
    tab = resumed().press("leave")
    assert tab.name == "loading"
    assert tab.loaded().find("resume")


def test_the_controls_that_need_python_are_disabled_and_their_keys_say_why():
    tab = resumed()
    enabled = {control.get("hook") for control in tab.controls if not control["disabled"]}
    assert enabled == {"leave", "settings", "help"}
    assert (tab.keys("p").name, tab.toast) == ("board", say("loading"))
    assert not any(control["disabled"] for control in tab.loaded().controls)


def test_a_link_outlasts_help_and_a_reload_until_python_has_answered_it():
    tab = ShellTab(loading=True, link=RIDDLE).press("help", "close").reloaded(loading=True)
    assert (tab.link, tab.view["depth"]) == (RIDDLE, 1)
    assert (tab.loaded().name, tab.link) == ("riddle", "")


@pytest.mark.parametrize("link", [CHALLENGE, RIDDLE])
@pytest.mark.parametrize("is_regular", [False, True])
def test_a_link_that_was_backed_out_of_waits_under_continue(link, is_regular):
    storage = ShellTab().press("level-easy", "give-up", "confirm").storage if is_regular else {}
    tab = ShellTab(storage, loading=True, link=link).send("back")
    assert (tab.link, tab.view["depth"]) == ("", 0)
    menu = tab.reloaded()
    assert menu.name == "menu"
    assert menu.press("resume").name == ("board" if link == CHALLENGE else "riddle")


def test_a_loading_tabs_pegs_outlast_a_reload_although_another_tab_has_played():
    playing = ShellTab().press("daily", "level-easy")
    playing.fill("1").press("leave")
    loading = playing.reloaded(loading=True).press("level-hard").fill("78")
    playing.press("resume").fill("2")
    assert loading.reloaded().pegs == "7800"
