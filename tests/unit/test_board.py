"""What the board keeps for a player, and what it tells a new one."""

import pytest
from mastermind.page.first_views import first_views

from mastermind.game.rules import credit
from tests.support import oracle
from tests.support.tab import Tab, digits


@pytest.mark.parametrize("edit", ["place", "mark"])
def test_a_level_press_discards_no_peg_and_no_mark(edit):
    tab = Tab().start("easy")
    tab.send(edit, color=2)
    round, secret, draft = tab.id, tab.secret, tab.board["draft"]
    tab.send("leave")
    assert (tab.start("easy").secret, tab.board["draft"]) == (secret, draft)
    tab.send("leave")
    assert tab.start("hard").board["level"] == "hard"
    tab.fill("1")
    tab.send("leave")
    assert round in tab.view["menu"]["paused"]
    tab.send("open", id=round)
    assert (tab.secret, tab.board["draft"]) == (secret, draft)


def test_a_mark_on_a_sent_peg_cycles_and_outlasts_the_turn_and_the_tab():
    tab = Tab().start().miss(2)
    said = [tab.send("mark_peg", row=1, hole=2)["spoken"] for _ in range(4)]
    assert [each.removeprefix("Guess 2, hole 3: red") for each in said] == [
        ", crossed out",
        ", ringed",
        "",
        ", crossed out",
    ]
    assert tab.send("mark_peg", row=2, hole=0)["writes"] == []
    marks = Tab(tab.miss().storage).board["draft"]["peg_marks"]
    assert {peg: mark for peg, mark in enumerate(marks) if mark != "none"} == {6: "out"}


def test_clear_empties_a_copied_row_as_it_does_a_typed_one():
    tab = Tab().start().miss()
    tab.send("copy", row=0)
    rows = []
    for _ in range(4):
        tab.send("backspace")
        rows.append(tab.row)
    assert rows == ["1110", "1100", "1000", "0000"]


def test_the_words_for_a_row_say_only_what_its_pegs_mean():
    tab, words = Tab(), {}
    for guess in oracle.codes("easy")[::13]:
        tab.start().guess(guess)
        reply = oracle.feedback(tab.secret, guess)
        assert words.setdefault(reply, tab.board["meaning"]) == tab.board["meaning"]
        tab.send("give_up")
    assert words[0, 0] == ["No black or white: none of these colors is in the secret."]
    assert words[0, 2] == ["2 white: right colors, wrong places"]
    assert words[1, 1] == ["1 black: right color, right place", "1 white: right color, wrong place"]


def test_a_player_is_new_until_a_win_also_one_that_cannot_raise_the_best_score():
    friend, tab = Tab().start(), Tab().start()
    friend.win()
    tab.miss().send("give_up")
    assert not tab.view["has_won"]
    tab.send("follow", link=friend.board["result"]["share"]["link"])
    tab.win()
    assert not tab.board["result"]["is_new_best"]
    later = Tab(tab.storage).view
    assert (later["has_won"], later["best"]) == (True, 0)


def test_only_a_result_that_raised_the_best_score_is_a_new_best():
    tab, is_new = Tab(), []
    for misses in (2, 2, 3, 1):
        tab.start().win(after=misses)
        tab.send("sync")
        is_new.append(tab.board["result"]["is_new_best"])
    assert is_new == [True, False, False, True]


def test_the_example_shows_that_feedback_does_not_follow_the_holes():
    example = first_views()["example"]
    dark, light = oracle.feedback(digits(example["secret"]), digits(example["row"]["guess"]))
    assert (example["row"]["dark"], example["row"]["light"]) == (dark, light)
    earned = [peg for peg in credit(example["secret"], example["row"]["guess"]) if peg != "none"]
    assert sorted(earned) == ["dark"] * dark + ["light"] * light != earned


def test_pegs_on_another_level_wait_until_the_locking_round_has_ended():
    tab = Tab().start()
    tab.fill("12")
    easy = tab.id
    tab.start("hard").miss().send("open", id=easy)
    assert (tab.board["level"], tab.view["menu"]["paused"]) == ("hard", [tab.id])
    tab.send("give_up")
    assert tab.view["menu"]["paused"] == [easy]
