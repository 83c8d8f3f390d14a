"""A row that the page held is played once, and only where it was typed."""

import pytest

from mastermind.text import say
from tests.support.tab import Tab, premove

START = {"type": "start", "kind": "plain", "level": "easy"}
DAILY = START | {"kind": "daily"}
FOLLOW = {"type": "follow", "link": "c1-hard-fhsrlhghkqdkmrmktb"}


def arrive(held, storage=None, **more):
    """Python comes up on a board that the build drew."""
    return Tab(storage, events=[held["opens"]], premove=held, **more)


def winning(opens):
    held = premove(opens, 1)
    return held | {"turn": 2, "sent": list(map(int, arrive(held).secret))}


@pytest.mark.parametrize("opens", [START, DAILY, FOLLOW])
def test_a_premove_from_two_tabs_is_played_once(opens):
    held = premove(opens, 2, "5000", sent="1122")
    first = arrive(held)
    for tab in (first, arrive(held, first.storage)):
        assert (tab.id, tab.guesses, tab.row, tab.toast) == (first.id, ["1122"], "5000", "")


def test_a_premove_that_arrives_twice_is_played_once():
    tab = Tab().start().miss()
    held = tab.premove("3000", sent=tab.guesses[0])
    assert [len(tab.play(premove=held)["effects"]) for _ in range(2)] == [1, 0]
    assert (len(tab.guesses), tab.row) == (2, "3000")


@pytest.mark.parametrize("turn", [-1, 0, 1, 2, 4, 99])
def test_a_check_for_another_turn_is_not_played(turn):
    tab = Tab().start().miss().fill("12")
    answer = tab.play(premove=tab.premove(sent="6655", turn=turn))
    assert (answer["toast"], answer["writes"]) == (say("board.moved_on"), [])
    assert (len(tab.guesses), tab.row) == (1, "1200")


def test_a_check_for_another_round_is_not_played_on_the_board_in_view():
    tab = Tab().start(kind="daily")
    held = tab.premove(sent="1122")
    tab.start().play(premove=held)
    assert (tab.guesses, tab.start(kind="daily").guesses) == ([], ["1122"])


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_premove_on_an_empty_board_is_not_played_in_the_round_that_locks_the_level(level):
    own = Tab().start(level).miss()
    before = dict(own.storage)
    tab = arrive(premove(START, 2, "5000", sent="6655"), own.storage)
    assert (tab.id, tab.storage) == (own.id, before)
    assert tab.arrival["toast"]


@pytest.mark.parametrize("opens", [START, DAILY, FOLLOW])
def test_a_win_before_python_was_up_is_shown_and_counts_once(opens):
    held = winning(opens)
    first = arrive(held)
    for tab in (first, arrive(held, first.storage)):
        assert (tab.find("result")["data-status"], tab.view["depth"]) == ("won", 1)
        assert (tab.stat("played"), tab.paused()) == (1, [])


def test_a_premove_that_has_won_is_not_played_again_in_the_next_round():
    held = winning(START)
    first = arrive(held).press("again")
    arrive(held, first.storage)
    assert first.send("storage_changed")["view"]["row"]["turn"] == 1


def test_a_daily_row_that_waited_overnight_is_played_on_its_own_day():
    tab = arrive(winning(DAILY), date="2027-03-15")
    assert (tab.id, tab.daily_streak()) == ("daily-2027-03-14-easy", 1)
