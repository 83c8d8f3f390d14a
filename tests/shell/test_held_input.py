"""Input that comes while Python owes an answer keeps its order, its time and its target."""

from tests.support.histories import left_waiting
from tests.support.riddles import LINK
from tests.support.shell import ShellTab


def hasty(tab):
    """Python is late, and the player's presses come 100 ms apart."""
    tab.pace = 100
    tab.now += 1000
    return tab.late()


def stored_rounds(tab):
    return [key for key in tab.storage if ":round:" in key]


def test_pegs_typed_while_an_edit_is_being_saved_all_land():
    tab = ShellTab().press("level-hard").late().fill("1").answer().fill("278")
    assert tab.pegs == "1278"
    assert tab.on_time().pegs == tab.reloaded().pegs == "1278"


def test_typing_acts_on_the_screen_that_the_last_press_leads_to():
    tab = ShellTab().late().press("level-hard").keys(*"1278", "enter", *"56")
    assert tab.name == "menu"
    assert (tab.on_time().guesses, tab.pegs) == (["1278"], "5600")


def test_a_color_after_the_pencil_is_a_mark_and_no_peg():
    tab = ShellTab().press("level-easy").late().keys("p", "3").on_time()
    assert (tab.pegs, tab.find("color-3")[0]["data-mark"]) == ("0000", "out")


def test_a_double_tap_on_dismiss_takes_one_round():
    tab = ShellTab(left_waiting(5)).press("waiting")
    named = tab.find("dismiss")[3]["sends"]["id"]
    hasty(tab).press("dismiss", "dismiss", nth=3).on_time()
    assert len(stored_rounds(tab)) == 4
    assert f"mastermind:round:{named}" not in tab.storage


def test_a_held_tap_never_goes_to_the_one_dismiss_that_is_left():
    tab = ShellTab(left_waiting(2)).press("waiting").late()
    assert len(stored_rounds(tab.press("dismiss", "dismiss", by="script").on_time())) == 1


def test_a_held_tap_is_dropped_if_its_hook_was_one_of_several():
    tab = ShellTab(left_waiting(3)).press("waiting").late()
    assert tab.press("dismiss", "waiting-round", nth=1).on_time().name == "rounds"


def test_a_held_tap_finds_its_event_or_else_the_only_control_with_its_hook():
    tab = ShellTab(left_waiting(3)).press("waiting")
    last = tab.find("waiting-round")[2]["sends"]["id"]
    assert (
        tab.late().press("dismiss").press("waiting-round", nth=2).on_time().row["opens"]["id"]
        == last
    )
    tab = ShellTab().late().press("daily", "level-hard").on_time()
    assert tab.view["name"] == "board daily hard"


def test_a_double_enter_leaves_the_result_and_a_later_one_plays_again():
    tab = ShellTab().press("level-easy")
    hasty(tab).keys(*tab.secret, "enter", "enter")
    tab.now += 5000
    assert tab.on_time().find("result")
    assert tab.keys("enter").row


def test_a_double_press_on_the_last_step_but_one_shows_the_last():
    for press in (lambda tab: tab.press("next-step"), lambda tab: tab.keys("enter")):
        tab = ShellTab(link=LINK).press("give-up", "confirm", "explain")
        total = tab.find("step")[0]["data-total"]
        tab.press(*["next-step"] * (total - 2))
        assert press(press(hasty(tab))).on_time().find("step")[0]["data-number"] == total


def test_a_double_tap_on_close_leaves_one_screen_but_a_script_means_both():
    for by, name in [("pointer", "statistics"), ("script", "menu")]:
        tab = hasty(ShellTab().press("stats", "help"))
        assert tab.press("close", "close", by=by).on_time().name == name
