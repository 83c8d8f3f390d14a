"""Practice, riddles and `solve`."""

import pytest

from mastermind import Level, riddle, solve
from mastermind.text.pictures import feedback, in_words
from tests.support import oracle
from tests.support.histories import storage_of
from tests.support.tab import Tab, finished

ROUND = {"id": "plain-1", "level": "easy", "date": "2027-03-14", "ended": 1, "secret": "3632"}


def practising(turn=2):
    tab = Tab(storage_of([ROUND | {"guesses": ["1123", "1123", "4444", "3632"]}]))
    tab.send("open", id="plain-1")
    tab.send("practice", turn=turn)
    return tab


def test_each_try_keeps_the_rows_and_draws_a_fresh_secret_that_fits_them():
    tab, secrets = practising(), set()
    for _ in range(6):
        assert tab.rows == [("1123", *oracle.feedback("3632", "1123"))]
        secrets.add(tab.secret)
        tab.guess("1123")
        assert "The one in your real round scored 0." in tab.wait().find("verdict").text
        tab.press("try-again")
    assert len(secrets) > 3


def test_the_coachs_guess_shows_on_request_or_after_two_tries():
    asking, trying = practising(), practising()
    for tab in (asking, trying):
        tab.guess("1123")
        assert not tab.wait().find("coachs-guess")
    assert asking.press("show-best").find("coachs-guess")
    assert not trying.press("try-again").wait().find("coachs-guess")
    trying.guess("1123")
    assert trying.wait().find("coachs-guess")
    trying.guess("1123")
    assert not trying.wait().find("coachs-guess"), "a later turn is a test of its own"


def test_only_the_practised_guesses_are_judged():
    tab = finished("4456", "1111 2233 1111")
    tab.send("practice", turn=3)
    tab.win()
    tab.press("review").wait()
    assert (len(tab.rows), len(tab.all("review-turn"))) == (3, 1)
    assert "Costly" not in tab.text


def test_practice_waits_under_continue_and_changes_no_figure():
    tab = practising().fill("12").leave()
    later = Tab(tab.storage).press("resume")
    assert (len(later.paused()), len(later.guesses), later.row) == (1, 1, "1200")
    later.win()
    later.send("sync")
    assert later.find("result")
    assert not later.find("share")
    assert later.paused() == []
    assert (later.view["best"], later.stat("played")) == (140, 1), "from the original round"


def test_the_coach_cannot_be_asked_about_a_round_that_is_running():
    tab = Tab().start().miss(2)
    for event in ({"turn": 1}, {"turn": 1, "id": tab.id}):
        tab.send("practice", **event)
        assert len(tab.guesses) == 2
    before = tab.view
    assert not tab.wait().find("verdict")
    assert tab.start(kind="practice").view == before


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_riddles_have_one_answer_and_no_spare_row(level):
    tab = Tab()
    for _ in range(10):
        rows = tab.start(level, kind="riddle").rows
        fitting = [set(oracle.possible(level, [row])) for row in rows]
        assert set.intersection(*fitting) == {tab.secret}
        for spare in range(len(rows)):
            assert len(set.intersection(*fitting[:spare], *fitting[spare + 1 :])) > 1
        tab.win()
    assert (tab.view["best"], tab.stat("played")) == (0, 0)


def test_a_wrong_answer_is_shown_a_row_that_it_contradicts_and_adds_none():
    tab = Tab().start(kind="riddle")
    given = tab.rows
    assert tab.miss().rows == given
    pointed_at = [row["data-pointed-at"] for row in tab.screen.having("data-pointed-at")]
    guess, *earned = tab.rows[pointed_at.index(True)]
    assert oracle.feedback(tab.record["wrong"][-1], guess) != tuple(earned)
    assert f"That row earned {in_words(feedback(*earned)).lower()}" in tab.text


def test_solve_names_only_the_rows_that_disagree():
    puzzle = riddle("medium", seed=1, grade=5)
    assert solve(Level.MEDIUM, puzzle.rows).best == puzzle.secret
    rows = [((5, 6, 5, 6), (1, 0)), ((1, 1, 1, 1), (0, 0)), ((1, 1, 1, 2), (2, 0))]
    with pytest.raises(ValueError, match="rows 2 and 3 together"):
        solve("easy", rows)


def test_playing_a_turn_again_always_begins_at_that_turn():
    tab = practising(turn=1).miss()
    tab.send("practice", turn=1, id="plain-1")
    assert (tab.guesses, len(tab.paused())) == ([], 1)


def test_only_the_latest_practice_waits_and_only_until_its_verdict():
    tab = practising()
    tab.win()
    for turn in (1, 3, 4, 1, 4, 3):
        tab.send("practice", turn=turn, id="plain-1")
    assert tab.paused() == [tab.id]
    assert len([key for key in tab.storage if "practice" in key]) == 1
    assert tab.miss().leave().paused() == []


def test_a_new_visit_does_not_open_in_an_exercise():
    for tab in (practising(), Tab().start(kind="riddle")):
        assert Tab(tab.fill("1").storage, "2027-03-22").name == "menu"


def test_a_riddle_that_one_tab_solves_is_solved_in_the_other_and_counts_once():
    first = Tab().start(kind="riddle")
    second = Tab(first.storage).start(kind="riddle")
    first.win()
    assert not second.send("sync")["toast"]
    assert second.find("result")["data-status"] == "won"
    assert second.riddles_solved() == [1, 0, 0]
