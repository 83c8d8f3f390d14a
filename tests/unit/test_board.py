"""What the board keeps for a player, and what it tells a new one."""

import pytest

from mastermind.game.rules import credit
from mastermind.page.screens.parts.example import example
from mastermind.text import say
from tests.support import oracle
from tests.support.tab import Node, Tab, digits


@pytest.mark.parametrize("edit", ["place", "mark"])
def test_a_level_press_discards_no_peg_and_no_mark(edit):
    tab = Tab().start("easy")
    tab.fill("2") if edit == "place" else tab.send("mark", color=2)
    round, secret, draft = tab.id, tab.secret, tab.view["row"]
    tab.leave()
    assert (tab.start("easy").secret, tab.view["row"]) == (secret, draft)
    tab.leave()
    assert tab.start("hard").level == "hard"
    tab.fill("1")
    tab.leave()
    assert round in tab.paused()
    tab.send("open", id=round)
    assert (tab.secret, tab.view["row"]) == (secret, draft)


def test_a_mark_on_a_sent_peg_cycles_and_outlasts_the_turn_and_the_tab():
    tab = Tab().start().miss(2)
    said = [tab.send("mark_peg", row=2, hole=3)["spoken"] for _ in range(4)]
    assert [each.removeprefix("Guess 2, hole 3: red") for each in said] == [
        ", crossed out",
        ", ringed",
        "",
        ", crossed out",
    ]
    assert tab.send("mark_peg", row=3, hole=1)["writes"] == []
    marks = Tab(tab.miss().storage).peg_marks
    assert {peg: mark for peg, mark in enumerate(marks) if mark != "none"} == {6: "out"}


def test_clear_empties_a_copied_row_as_it_does_a_typed_one():
    tab = Tab().start().miss()
    tab.send("copy", row=1)
    rows = []
    for _ in range(4):
        tab.edit("backspace")
        rows.append(tab.row)
    assert rows == ["1110", "1100", "1000", "0000"]


def test_a_player_is_new_until_a_win_also_one_that_cannot_raise_the_best_score():
    friend, tab = Tab().start(), Tab().start()
    friend.win()
    tab.miss().give_up()
    assert say("board.start") in tab.start().text
    tab.follow(friend.link).win()
    assert not tab.find("new-best")
    later = Tab(tab.storage).start()
    assert (say("board.start") in later.text, later.view["best"]) == (False, 0)


def test_only_a_result_that_raised_the_best_score_is_a_new_best():
    tab, is_new = Tab(), []
    for misses in (2, 2, 3, 1):
        tab.start().win(after=misses)
        tab.send("sync")
        is_new.append(bool(tab.find("new-best")))
    assert is_new == [True, False, False, True]


def test_the_example_shows_that_feedback_does_not_follow_the_holes():
    shown = Node(*example())
    colors = [peg["color"] for peg in shown.tags("#peg")]
    secret, guess = colors[:4], colors[4:]
    dark, light = oracle.feedback(digits(secret), digits(guess))
    pins = ["dark"] * dark + ["light"] * light
    assert [pin["shade"] for pin in shown.tags("#pin")][: len(pins)] == pins
    earned = [peg for peg in credit(secret, guess) if peg != "none"]
    assert sorted(earned) == pins != earned


def test_pegs_on_another_level_wait_until_the_locking_round_has_ended():
    tab = Tab().start()
    tab.fill("12")
    easy = tab.id
    tab.start("hard").miss().send("open", id=easy)
    assert (tab.level, tab.paused()) == ("hard", [tab.id])
    tab.give_up()
    assert tab.paused() == [easy]


def test_a_tap_on_a_row_copies_over_typed_pegs_only_the_second_time():
    tab = Tab().start().miss().fill("56").press("row")
    assert (tab.row, tab.toast) == ("5600", say("row.copy_again", turn=1))
    assert tab.press("row").row == tab.guesses[0]


def test_with_the_pencil_a_color_and_a_sent_peg_are_marked_by_their_own_events():
    tab = Tab().start().miss().press("pencil")
    tab.press("color-2")
    tab.press(tab.find("row").having("sends")[2])
    assert (tab.marks[1], tab.peg_marks[2], tab.row) == ("out", "out", "0000")
