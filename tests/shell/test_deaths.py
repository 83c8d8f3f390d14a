"""A worker that dies costs nothing the first time, and the player is told the truth the second."""

import json

import pytest

from mastermind.text import say
from tests.support.histories import export_of, rounds, storage_of
from tests.support.shell import ShellTab

MANY = 600  # Rounds: enough for two slices of writing.


def stored(tab):
    return sum(":round:" in key for key in tab.storage)


def at_work(tab):
    return tab.answer_until(lambda: tab.wanted["type"] == "slice")


def half_written(tab):
    before = stored(tab)
    return tab.answer_until(lambda: stored(tab) != before)


def played(tab):
    return tab.find("stat-played")[0]["data-value"]


@pytest.mark.parametrize("answers", [0, 1], ids=["before its answer", "before the save"])
def test_a_request_is_sent_again_and_played_once(answers):
    tab = ShellTab().press("level-hard").miss().press("help").late().press("close")
    for _ in range(answers):
        tab.answer()
    assert tab.kill().loaded().on_time().name == "board"


def test_while_a_worker_is_replaced_the_rules_of_the_wait_apply():
    tab = ShellTab().press("level-hard").miss().late().guess("1278").fill("56").kill()
    assert (tab.row["sent"], tab.pegs) == ([1, 2, 7, 8], "5600")
    assert tab.press("leave").name == "loading"
    assert tab.loaded().on_time().press("resume").guesses[1:] == ["1278"]


def test_a_second_death_drops_the_held_presses_and_keeps_the_premove():
    tab = ShellTab().press("level-hard").late().fill("12").press("leave", "help")
    tab.kill().loaded().kill().loaded().on_time()
    assert (tab.pegs, tab.toast) == ("1200", say("error", cause=say("failed.task")))


def test_a_third_death_is_a_failure_that_can_be_retried():
    tab = ShellTab().press("level-hard").late().guess("1278")
    assert tab.kill().loaded().kill().loaded().kill().phase == "failed"
    assert tab.dispatch("retry").loaded().on_time().guesses == ["1278"]


def test_an_erase_goes_on_after_a_death():
    tab = ShellTab(storage_of(rounds(3))).press("stats", "erase").late().press("confirm")
    at_work(tab).kill().loaded().on_time()
    assert (stored(tab), tab.toast) == (0, say("erase.done"))


def test_an_import_goes_on_after_a_death_and_claims_no_wrong_count():
    tab = ShellTab().press("stats").late().import_(export_of(rounds(MANY)))
    half_written(tab).kill().loaded().on_time()
    assert (played(tab), tab.toast) == (MANY, say("import.finished"))


@pytest.mark.parametrize("job", ["import", "erase"])
def test_a_job_that_dies_twice_did_not_finish_and_the_figures_are_true(job):
    if job == "import":
        tab = ShellTab().press("stats").late().import_(export_of(rounds(MANY)))
    else:
        tab = ShellTab(storage_of(rounds(MANY))).press("stats", "erase").late().press("confirm")
    half_written(tab).kill().loaded()
    at_work(tab).kill().loaded().on_time()
    assert tab.toast.startswith(say(f"{job}.cut_off"))
    assert 0 < played(tab) == stored(tab) < MANY
    assert "mastermind:job" not in tab.storage


def test_a_reload_during_an_import_is_told_and_the_figures_agree():
    win = {"level": "easy", "secret": "1234", "guesses": ["1234"]}
    file = export_of([each | win for each in rounds(MANY)])
    tab = half_written(ShellTab().press("stats").late().import_(file)).reloaded()
    assert tab.toast == say("import.cut_off")
    assert 0 < played(tab) == stored(tab) < MANY
    assert json.loads(tab.storage["mastermind:best"])["score"] == 200
    assert played(tab.import_(file)) == MANY


def test_an_export_that_kills_every_worker_is_told_and_play_goes_on():
    tab = ShellTab().press("stats").late().press("export")
    at_work(at_work(tab).kill().loaded()).kill().loaded().on_time()
    assert "too much work" in tab.toast
    assert len(tab.press("close", "level-easy").miss().guesses) == 1


def test_a_review_outlives_the_worker():
    guesses = ["3333", "4455", "2266", "3333", "7181", "8181"]
    (sloppy,) = (
        each | {"level": "hard", "secret": "8181", "guesses": guesses} for each in rounds(1)
    )
    tab = ShellTab(storage_of([sloppy])).send("open", id=sloppy["id"]).press("review")
    tab = tab.reloaded(loading=True).late().loaded()
    for _ in range(4):
        at_work(tab).answer()
    assert not at_work(tab).find("coachs-round")
    assert tab.kill().loaded().on_time().find("coachs-round")
    assert len(tab.find("review-turn")) == 6


def test_one_death_does_not_count_against_a_later_one():
    tab = ShellTab().press("level-easy").miss().press("give-up", "confirm", "stats")
    at_work(tab.late().press("export")).kill().loaded().on_time()
    at_work(
        tab.press("close", "menu", "level-easy", "give-up").late().press("confirm")
    ).kill().loaded().on_time()
    assert say("review.coming") not in str(tab.view)
    assert tab.toast == ""


def test_a_screens_work_that_dies_twice_is_paused_until_the_next_press():
    tab = ShellTab().late().press("stats")
    at_work(at_work(tab).kill().loaded()).kill().loaded().on_time()
    assert (tab.find("stat-played"), say("failed.task") in tab.toast) == ([], True)
    assert played(tab.press("help", "close")) == 0


def test_a_quick_start_that_throws_gives_way_to_the_plain_one_with_every_try_left():
    tab = ShellTab(loading=True).kill(has_thrown=True)
    assert tab.start == "plain"
    assert [tab.kill(has_thrown=True).phase for _ in range(3)] == ["starting", "starting", "failed"]


def test_a_premove_that_needs_a_plain_start_which_cannot_be_had_ends_in_a_failure():
    tab = ShellTab().press("level-hard").late().guess("1278")
    tab.kill(has_thrown=True).dispatch("start_failed", failure="download")
    assert tab.start == "quick"
    tab.loaded().kill(has_thrown=True).dispatch("start_failed", failure="download")
    assert (tab.phase, tab.row["sent"]) == ("failed", [1, 2, 7, 8])


def test_a_start_never_hangs_on_an_exception():
    tab = ShellTab(loading=True).press("riddles").late().loaded().answer({"error": "KeyError"})
    assert (tab.wanted["events"][0]["type"], len(tab.wanted["events"])) == ("arrive", 1)
    assert tab.answer({"error": "KeyError"}).phase == "failed"
