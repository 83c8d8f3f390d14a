"""What is kept of riddles: across releases, devices and tabs."""

import json
from pathlib import Path

import pytest

from tests.support import oracle
from tests.support.riddles import (
    ROWS,
    answer_wrongly,
    begin,
    chosen,
    crossed_out,
    lit,
    of_the_day,
    play,
    solved,
)
from tests.support.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


# What the release left


@pytest.mark.parametrize(("counts", "grade"), [((1, 1, 1), 1), ((2, 5, 0), 3), ((0, 3, 40), 5)])
def test_the_releases_counts_and_its_highest_grade_carry_over(counts, grade):
    stored = zip(oracle.LEVELS, counts, strict=True)
    tab = Tab({f"mastermind:solved:{level}": f'{{"v":1,"count":{n}}}' for level, n in stored})
    assert (solved(tab), chosen(tab)) == (sum(counts), grade)
    assert (solved(play(tab, "0")), chosen(tab)) == (sum(counts) + 1, grade)


@pytest.mark.parametrize("route", ["continue", "level", "link"])
def test_a_riddle_that_the_release_left_unfinished_opens_with_its_wrong_answers(route):
    left = json.loads((FIXTURES / "format-2" / "riddle-with-a-wrong-answer.json").read_bytes())
    tab = Tab(left["localStorage"]).leave()
    if route == "link":
        tab.follow("r1-easy-554321-544621-341201")
    else:
        tab.press(*(["resume"] if route == "continue" else ["riddles", "level-easy"]))
    assert (tab.guesses, lit(tab)) == (["5543", "5446", "3412"], [1])
    answer_wrongly(tab).guess("5645")
    assert "It took 3 tries." in tab.text
    assert (solved(tab), tab.paused()) == (3, [])
    assert not tab.press("again").find("result")


# The export, and two tabs


def test_results_the_ladder_and_the_days_riddle_move_house():
    tab, moved = play(begin(Tab(), difficulty=3), "x100"), Tab()
    of_the_day(tab).win(after=1)
    begin(tab).fill("1")
    for _ in range(2):
        moved.import_(tab.export())
    assert moved.export() == tab.export()
    exported = json.loads(moved.export())["rounds"]
    assert [(each["status"], len(each.get("wrong", []))) for each in exported] == [
        ("lost", 0),
        *[("won", wrong) for wrong in (1, 0, 0, 1)],
    ]
    assert "It took 2 tries." in of_the_day(moved).text
    assert (solved(moved), chosen(moved), moved.stat("played")) == (4, 3, 0)
    assert chosen(play(moved, "0")) == 4


def test_an_import_takes_the_higher_of_two_difficulties():
    high, low = begin(Tab(), difficulty=4), play(Tab(), "0")
    high.import_(low.export())
    assert "difficulty 4" in low.import_(high.export())
    assert (chosen(high), chosen(low)) == (4, 4)


def test_a_days_riddle_that_was_solved_on_two_devices_counts_once():
    here, there = of_the_day(Tab()), of_the_day(Tab())
    here.win()
    there.win(after=1)
    here.import_(there.export())
    assert solved(here) == 1


def test_the_riddles_of_format_3_open_from_storage_and_from_an_export():
    stored, imported = Tab(json.loads((FIXTURES / "format-3/riddles.json").read_bytes())), Tab()
    imported.import_((FIXTURES / "format-3/riddles-export.json").read_bytes())
    stored.press("resume")
    assert (stored.rows, lit(stored), crossed_out(stored)) == (ROWS, [1], ["note-1-2", "note-4-8"])
    for tab in (stored, imported):
        assert (solved(tab), chosen(tab)) == (5, 3)
        assert "It took 2 tries." in of_the_day(tab).text
        assert chosen(play(tab, "0")) == 4


def test_two_tabs_share_one_riddle_with_its_notes_and_wrong_answers():
    first = begin(Tab()).press("note-1-1")
    second = begin(Tab(first.storage)).press("note-2-2")
    first.miss().send("sync")
    second.send("sync")
    assert crossed_out(first) == crossed_out(second) == ["note-1-1", "note-2-2"]
    assert lit(first) == lit(second) != []
    second.win()
    assert "It took 2 tries." in second.text


def test_a_tab_that_missed_a_wrong_answer_cannot_claim_a_first_try():
    first = begin(Tab()).press("note-1-1")
    second = begin(Tab(first.storage))
    first.miss()
    second.win()
    assert (second.find("result"), lit(second)) == (None, lit(first))


def test_a_riddle_that_two_tabs_solve_is_one_step_on_the_ladder():
    first = begin(play(Tab(), "0")).press("note-1-1")
    second = begin(Tab(first.storage))
    first.win()
    second.win()
    assert (solved(second), chosen(second)) == (2, 1)
    assert chosen(play(second, "0")) == 2
