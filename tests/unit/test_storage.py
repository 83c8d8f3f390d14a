import json

import pytest

from tests.support.tab import Tab

DAMAGE = {
    "cut off": lambda text: text[: len(text) // 2],
    "null": lambda text: "null",
    "empty": lambda text: "",
    "newer": lambda text: text.replace('{"v":', '{"v":9'),
    "no fields": lambda text: '{"v":1}',
}


@pytest.mark.parametrize("damage", list(DAMAGE))
def test_an_unreadable_key_is_kept_and_the_game_still_saves(damage):
    tab = Tab()
    tab.start().win(after=2)
    tab.start().miss().fill("12")
    assert len(tab.storage) == 6
    for key, text in tab.storage.items():
        storage = tab.storage | {key: DAMAGE[damage](text)}
        Tab(storage).start().win()
        Tab(storage).start("hard").win()
        assert storage[key] == DAMAGE[damage](text)
        assert Tab(storage).view["best"] == 700


@pytest.mark.parametrize(
    "change",
    [{"secret": "1239"}, {"secret": "1237"}, {"guesses": ["1111"] * 13}, {"ended": 5}, {"v": 0}],
)
def test_a_stored_round_that_breaks_the_rules_is_not_resumed(change):
    tab = Tab().start().miss()
    key = f"mastermind:round:{tab.id}"
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | change)
    assert Tab(tab.storage).name == "menu"
    assert "cannot be read" in tab.send("sync")["toast"]


def test_a_second_tab_catches_up_and_undoes_nothing():
    first = Tab().start()
    second = Tab(first.storage).start()
    first.miss(2)
    second.fill("6")
    assert (second.guesses, second.row) == (first.guesses, "0000"), "it was typed in a sent row"
    assert second.fill("6").row == "6000"
    first.give_up()
    second.fill("6")
    assert second.find("result")["data-status"] == "lost"


def test_two_guesses_written_in_the_same_instant_are_both_kept():
    first = Tab().start()
    second = Tab(dict(first.storage)).start()
    first.win()
    second.miss()
    first.storage |= second.storage
    first.send("sync")
    assert first.guesses == [*second.guesses, first.secret]
    assert first.find("result")["data-status"] == "won"


def test_a_damaged_list_of_rounds_is_no_escape_from_a_loss():
    tab = Tab()
    tab.start().win()
    tab.start("hard").miss(7)
    later = Tab(tab.storage | {"mastermind:unfinished": "null"})
    assert len(later.start("easy").guesses) == 7
