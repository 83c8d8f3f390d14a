"""Tabs that close in the middle of a move, and writes that storage refuses."""

import itertools
import json
from pathlib import Path

import pytest

from tests.support.histories import export_of, rounds
from tests.support.shell import ShellTab

REFUSED = Path(__file__).parents[1] / "fixtures" / "format-1" / "refused-writes.json"


def visits_after_closing(ready, act):
    """A new visit for each number of writes that `act` gets to make, from 1 on."""
    for writes in itertools.count(1):
        tab = ShellTab(dict(ready.storage))
        tab.budget, tab.closes = writes, True
        act(tab)
        yield ShellTab(tab.storage)
        if not tab.closed:
            assert writes > 3
            return


def test_a_tab_closed_between_any_two_writes_of_a_win_counts_it_once():
    ready = ShellTab().press("level-easy")
    for visit in visits_after_closing(ready.fill(ready.secret), ShellTab.check):
        assert visit.totals() == (1, 1, 200)


def test_a_tab_closed_between_any_two_writes_of_a_guess_plays_it_once():
    ready = ShellTab().press("level-easy")
    code = "1112" if ready.secret != "1112" else "1113"
    for visit in visits_after_closing(ready.fill(code), ShellTab.check):
        assert (visit.guesses, visit.pegs) == ([code], "0000")


def test_an_import_cut_off_between_any_two_writes_can_be_made_again():
    file = export_of(rounds(3))
    whole = ShellTab().import_(file).totals()
    assert whole[0] == 3
    for visit in visits_after_closing(ShellTab(), lambda tab: tab.import_(file)):
        assert visit.import_(file).totals() == whole


def test_play_goes_on_when_nothing_can_be_saved_and_is_saved_once_it_can():
    tab = ShellTab()
    tab.budget = 0
    tab.press("level-easy").miss().guess(tab.secret)
    assert (tab.totals(), tab.trouble) == ((1, 1, 180), "full")
    assert ShellTab(dict(tab.storage)).totals() == (0, 0, 0)
    tab.budget = None
    assert tab.send("sync").trouble == ""
    assert ShellTab(tab.storage).totals() == (1, 1, 180)


@pytest.mark.parametrize("room", range(0, 24, 3))
def test_a_reload_with_full_storage_is_no_undo(room):
    tab = ShellTab()
    tab.budget = room
    assert len(tab.press("level-easy").miss().miss().reloaded().guesses) == 2


def test_with_full_storage_a_round_that_was_given_up_stays_lost():
    tab = ShellTab().press("level-hard").miss()
    tab.budget = 0
    again = tab.press("give-up", "confirm", "menu").reloaded()
    assert again.press("level-hard").guesses == []
    assert again.totals() == (1, 0, 0)


def test_an_import_that_does_not_fit_is_taken_back():
    tab = ShellTab()
    tab.budget = 3
    assert "full" in tab.import_(export_of(rounds(5))).toast
    assert set(tab.storage) <= {"mastermind:landing"}


def test_writes_that_were_refused_in_format_1_are_made():
    kept = json.loads(REFUSED.read_bytes())
    tab = ShellTab(kept["localStorage"], kept["sessionStorage"])
    for each in (tab, ShellTab(tab.storage)):
        assert (each.guesses, each.pegs, each.view["best"]) == (["1234"], "1200", 160)
    assert tab.totals() == (1, 1, 160)


def test_a_refused_write_gives_way_to_what_another_tab_wrote_since():
    full = ShellTab().press("level-hard")
    full.budget = 0
    full.fill("12")
    ShellTab(full.storage).press("level-hard").fill("78")
    full.budget = None
    assert full.send("sync").pegs == ShellTab(full.storage).pegs == "7800"
