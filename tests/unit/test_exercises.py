"""Practice, riddles and `solve`."""

import pytest

from mastermind import Level, riddle, solve
from tests.support import oracle
from tests.support.histories import storage_of
from tests.support.tab import Tab, digits

ROUND = {"id": "plain-1", "level": "easy", "date": "2027-03-14", "ended": 1, "secret": "3632"}


def practising(turn=2):
    tab = Tab(storage_of([ROUND | {"guesses": ["1123", "1123", "4444", "3632"]}]))
    tab.send("open", id="plain-1")
    tab.send("practice", turn=turn)
    return tab


def rows_of(tab):
    return [(digits(row["guess"]), row["dark"], row["light"]) for row in tab.board["rows"]]


def test_each_try_keeps_the_rows_and_draws_a_fresh_secret_that_fits_them():
    tab, secrets = practising(), set()
    for _ in range(6):
        assert rows_of(tab) == [("1123", *oracle.feedback("3632", "1123"))]
        secrets.add(tab.secret)
        tab.guess("1123")
        captions = [each["caption"] for each in tab.task("verdict")["attempts"]]
        assert captions == ["Now", "Before", "Coach"]
        tab.start(kind="practice")
    assert len(secrets) > 3


def test_practice_waits_under_continue_and_leaves_no_trace_once_it_ends():
    tab = practising().miss()
    tab.send("leave")
    later = Tab(tab.storage)
    assert (len(later.view["menu"]["paused"]), len(later.guesses)) == (1, 2)
    later.win()
    later.send("sync")
    assert later.board["result"]["share"] is None
    assert not [key for key in tab.storage if "practice" in key]
    assert (later.view["best"], later.statistics()["played"]) == (0, 1)


def test_the_coach_cannot_be_asked_about_a_round_that_is_running():
    tab = Tab().start().miss(2)
    for event in ({"turn": 1}, {"turn": 1, "id": tab.id}):
        tab.send("practice", **event)
        assert len(tab.guesses) == 2
    assert "error" in tab.task("verdict")
    assert "error" in tab.send("start", kind="practice", level="easy")


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_riddles_have_one_answer_and_no_spare_row_and_get_harder(level):
    tab, measures = Tab(), []
    for _ in range(10):
        rows = rows_of(tab.start(level, kind="riddle"))
        fitting = [set(oracle.possible(level, [row])) for row in rows]
        assert set.intersection(*fitting) == {tab.secret}
        for spare in range(len(rows)):
            assert len(set.intersection(*fitting[:spare], *fitting[spare + 1 :])) > 1
        measures.append(min(map(len, fitting)))
        tab.win()
    assert all(measures[at] < measures[at + 2] for at in range(8))
    assert (tab.view["best"], tab.statistics()["played"]) == (0, 0)


def test_a_wrong_answer_is_shown_a_row_that_it_contradicts():
    tab = Tab().start(kind="riddle").miss()
    guess, *earned = rows_of(tab)[tab.board["points_at"] - 1]
    assert oracle.feedback(tab.guesses[-1], guess) != tuple(earned)
    assert f"That row earned {earned[0]} black and {earned[1]} white" in tab.board["task"]


def test_solve_names_only_the_rows_that_disagree():
    puzzle = riddle("medium", seed=1, grade=5)
    assert solve(Level.MEDIUM, puzzle.rows).best == puzzle.secret
    rows = [((5, 6, 5, 6), (1, 0)), ((1, 1, 1, 1), (0, 0)), ((1, 1, 1, 2), (2, 0))]
    with pytest.raises(ValueError, match="rows 2 and 3 together"):
        solve("easy", rows)


def test_playing_a_turn_again_always_begins_at_that_turn():
    tab = practising(turn=1).miss()
    tab.send("practice", turn=1, id="plain-1")
    assert (tab.guesses, len(tab.view["menu"]["paused"])) == ([], 1)
