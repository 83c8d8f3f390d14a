"""Crack my code, and the solver."""

import itertools
import random

import pytest

from mastermind import Level, solve
from mastermind.coach.conflict import smallest_conflict
from tests.support import oracle
from tests.support.own_board import answer, crack, enter, solver
from tests.support.riddles import ROWS, SECRET
from tests.support.tab import Tab


def play_truthfully(tab, secret, wrong_at=0):
    """Until the coach has nothing more to ask. The answer in row `wrong_at` is a wrong one."""
    while asked := tab.find("asked"):
        truth = oracle.feedback(secret, asked["data-guess"])
        is_wrong = len(tab.rows) + 1 == wrong_at
        answer(tab, *(((0, 1) if truth != (0, 1) else (1, 0)) if is_wrong else truth))
    return tab


@pytest.mark.parametrize(("level", "most"), [("easy", 6), ("medium", 6), ("hard", 7)])
def test_with_truthful_answers_the_coach_needs_at_most_so_many_guesses(level, most):
    tab = crack(Tab(), level)
    for secret in random.Random(level).sample(oracle.codes(level), 12):
        play_truthfully(tab, secret)
        assert tab.guesses[-1] == secret
        assert tab.find("cracked")["data-guesses"] == len(tab.rows) <= most
        assert tab.press("again").rows == []
    assert (tab.view["best"], tab.stat("played"), tab.storage) == (0, 0, {})


@pytest.mark.parametrize("seed", range(8))
def test_a_wrong_answer_is_among_the_rows_that_disagree_and_is_found_from_the_code(seed):
    secret, wrong_at = random.Random(seed).choice(oracle.codes("easy")), seed % 2 + 1
    tab = play_truthfully(crack(Tab()), secret, wrong_at)
    assert str(wrong_at) in tab.find("conflict")["data-rows"].split()
    tab.press("find-mistake").guess(secret)
    assert tab.find("wrong-answer")["data-row"] == wrong_at
    assert tab.all("row")[wrong_at - 1].having("data-credit")
    play_truthfully(tab.press("correct-answer"), secret)
    assert tab.find("cracked")


def test_the_rows_that_are_named_are_as_few_as_possible():
    chance = random.Random(0)
    for _ in range(15):
        rows = [(chance.choice(oracle.codes("easy")), 0, chance.randrange(3)) for _ in range(7)]
        given = tuple((tuple(map(int, guess)), (dark, light)) for guess, dark, light in rows)
        named = [rows[number - 1] for number in smallest_conflict(Level.EASY, given)]
        assert bool(named) != bool(oracle.possible("easy", rows))
        if named:
            assert not oracle.possible("easy", named)
            fewer = itertools.combinations(rows, len(named) - 1)
            assert all(oracle.possible("easy", list(each)) for each in fewer)


def test_only_the_14_replies_can_be_chosen_and_none_is_chosen_at_first():
    tab, replies = crack(Tab()), set()
    assert (tab.press("answer").rows, "needs its feedback" in tab.toast) == ([], True)
    for dark, light in itertools.product(range(5), repeat=2):
        if "sends" in tab.press(f"dark-{dark}").find(f"light-{light}").attributes:
            replies.add((dark, light))
    assert replies == {oracle.feedback("1234", code) for code in oracle.codes("easy")}


def test_the_solver_counts_the_codes_and_shows_more_only_on_request():
    tab = enter(solver(Tab()), ("1122", 1, 0), ("1344", 0, 1))
    assert (tab.find("codes-left")["data-value"], tab.row) == (44, "0000")
    assert not tab.find("possible-code")
    best = solve("easy", [((1, 1, 2, 2), (1, 0)), ((1, 3, 4, 4), (0, 1))]).best
    assert tab.press("best-guess").view["row"]["pegs"] == list(best)
    codes = [each["data-code"] for each in tab.press("show-codes").all("possible-code")]
    assert codes == oracle.possible("easy", [("1122", 1, 0), ("1344", 0, 1)])
    assert tab.back().press("explain").wait().find("step")


def test_a_row_is_corrected_or_removed_and_undo_brings_rows_back():
    tab = enter(solver(Tab()), ("1122", 1, 0), ("1344", 0, 1), ("5555", 1, 0))
    answer(tab.press(tab.all("row")[0]), 0, 2)
    assert tab.press(tab.all("row")[1], "retype").row == "1344"
    tab.guess("1346")
    rows = [("1122", 0, 2), ("1346", 0, 1), ("5555", 1, 0)]
    assert tab.rows == rows
    assert tab.press(tab.all("row")[0], "remove-this-row").rows == rows[1:]
    assert tab.press("undo", "remove-row").rows == rows[:2]
    tab = Tab(tab.press("start-again").storage, state=tab.state)
    assert (tab.rows, tab.press("undo").rows) == ([], rows[:2])
    assert solver(Tab(tab.storage)).rows == rows[:2]


def test_one_undo_brings_back_all_the_rows_that_were_removed_one_by_one():
    rows = [("1122", 1, 0), ("1344", 0, 1), ("5555", 1, 0)]
    tab = enter(solver(Tab()), *rows)
    assert tab.press("remove-row", "remove-row").rows == rows[:1]
    assert tab.press("undo").rows == rows


def test_the_retyping_of_a_row_can_be_cancelled():
    rows = [("1122", 1, 0), ("1344", 0, 1)]
    tab = enter(solver(Tab()), *rows)
    tab.press(tab.all("row")[0], "retype", "cancel")
    assert (tab.rows, tab.row) == (rows, "0000")


def test_a_suggested_guess_that_cannot_be_the_code_says_so():
    rows = [("1122", 0, 2), ("3344", 1, 0), ("5566", 1, 0)]
    tab = enter(solver(Tab()), *rows).press("best-guess")
    assert tab.row not in oracle.possible("easy", rows)
    assert "can't be the code" in tab.toast
    assert not solver(Tab()).press("best-guess").toast


def test_a_guess_that_two_tabs_send_is_one_row():
    tab = solver(Tab())
    premove = tab.premove(sent="1234")
    tab.play(premove=premove)
    answer(tab, 1, 0).play(premove=premove)
    assert (tab.guesses, tab.find("asked")) == (["1234"], None)


def test_rows_that_need_more_colors_can_move_to_a_board_that_has_them():
    rows = ("1122", 0, 0), ("3344", 0, 0), ("5566", 0, 0)
    tab = enter(solver(Tab()), *rows)
    assert tab.find("conflict")["data-rows"] == "1 2 3"
    assert "with 7 colors" in tab.text
    assert tab.press("more-colors").find("codes-left")["data-value"] == 1
    assert tab.back().name == "own-levels"


def test_rows_that_one_code_fits_can_be_played_or_shared_without_showing_it():
    tab = enter(solver(Tab(), "hard"), *ROWS)
    assert SECRET not in str(tab.view)
    assert Tab().follow(tab.link).rows == ROWS
    playing = tab.copy().press("play-riddle")
    assert playing.secret == SECRET
    assert playing.back().find("codes-left")
    assert not enter(tab, (SECRET, 4, 0)).find("play-riddle")


def test_the_board_takes_20_rows_and_then_says_that_it_is_full():
    tab = enter(solver(Tab()), *[("1122", 1, 0)] * 20)
    assert (len(tab.rows), tab.view["row"]) == (20, None)
    assert "holds 20 rows" in tab.find("board-full").text
    assert tab.press("remove-row").view["row"]


@pytest.mark.parametrize("screen", ["board", "explain", "show-codes", "levels"])
def test_both_close_while_a_round_that_counts_has_a_sent_row(screen):
    tab = enter(solver(Tab()), ("1122", 0, 0))
    if screen == "levels":
        tab.follow("crack")
    elif screen != "board":
        tab.press(screen)
    other = Tab(tab.storage).start("hard").fill("1")
    tab.send("storage_changed")
    assert not tab.find("closed")
    other.miss()
    tab.send("fill_in_best")
    assert tab.find("closed")
    assert tab.press("resume").id == other.id
    assert solver(tab.give_up()).row == "0000"


def test_more_games_leads_to_both():
    games = Tab().press("more-games")
    assert [games.find(name)["href"] for name in ("crack", "solver")] == ["#crack", "#solver"]
