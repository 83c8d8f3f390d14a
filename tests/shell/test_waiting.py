"""Before Python is up: a row that is sent is kept, and played once."""

import itertools

import pytest

from tests.support.shell import ShellTab

# A round of these tests may be won by it, once in 4,096 times, so none counts on a next row.
CODE = "1278"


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


def test_a_waiting_row_holds_the_player_to_its_round_and_no_second_one_waits():
    tab = with_a_waiting_row({}).press("leave", "level-easy")
    assert tab.guess("5678").row["sent"] == [1, 2, 7, 8]
    assert tab.hint
    assert tab.loaded().guesses == [CODE]


def test_a_damaged_premove_is_not_played():
    storage = with_a_waiting_row({}).storage
    storage["mastermind:premove"] = storage["mastermind:premove"].replace("1,2,7,8", "1,2,7,7")
    assert ShellTab(storage).row is None


def test_another_release_drops_the_cached_view_but_not_the_waiting_row():
    tab = ShellTab().press("level-hard").miss()
    with_a_waiting_row(tab.storage)
    later = ShellTab(tab.storage, loading=True, release="next")
    assert later.press("level-hard").row is None, "an empty board over a running round"
    assert later.loaded().guesses == [*tab.guesses, CODE]
