"""What a finished round says, and what it offers next."""

import random
import re

import pytest

from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.tab import Tab, finished


def feats(tab):
    return tab.wait().screen.having("data-feats")[0]["data-feats"]


def ended(tab, guesses):
    """Won in so many guesses, or with none, given up."""
    tab.win(after=guesses - 1) if guesses else tab.miss().give_up()
    return tab


def line_of(tab):
    return tab.find("result").tags("p")[0].text


@pytest.mark.parametrize("seed", range(12))
def test_the_coachs_line_is_true_praise(seed):
    secret, guesses = sloppy_round("easy", random.Random(seed))
    tab = finished(secret, " ".join(guesses)).wait()
    left = [len(oracle.possible("easy", tab.rows[:at])) for at in range(len(guesses) + 1)]
    line = line_of(tab).replace(",296", "296")
    skills = [turn["data-skill"] for turn in tab.press("review").wait().all("review-turn")]
    true = {
        f"Guess {at + 1} cut {left[at]} possible codes down to {left[at + 1]}."
        for at in range(len(guesses))
        if left[at + 1] < left[at]
    }
    if left[-2] == 1 and guesses[-1] == secret:
        true.add("Only one code was possible, and you found it.")
    coachs = len(tab.find("coachs-round").tags("li"))
    if guesses[-1] == secret and len(guesses) <= coachs:
        true = {
            "You were as quick as the coach."
            if len(guesses) == coachs
            else "You were quicker than the coach!"
        }
    elif min(skills) >= 85:
        true.add("Every guess that you made was a good one.")
    assert line in true


@pytest.mark.parametrize(
    ("guesses", "praise"),
    [
        ("3632", "You were quicker than the coach!"),
        ("1111 1111 1111 1111 1111 1111 3632", "Guess 1 cut 1,296 possible codes down to 625."),
    ],
)
def test_a_win_is_never_met_with_a_fault(guesses, praise):
    tab = finished("3632", guesses).wait()
    assert line_of(tab) == praise
    assert not re.search("repeat|could not|better", tab.find("result").text)


def test_matching_and_beating_the_coach_are_feats():
    coachs = len(finished("3632", "3632").press("review").wait().find("coachs-round").tags("li"))
    beat, matched, slower = (
        finished("3632", "1111 " * (coachs - 1 + more) + "3632").wait() for more in (-1, 0, 1)
    )
    assert "You were quicker than the coach!" in beat.text
    assert "You were as quick as the coach." in matched.text
    assert "the coach" not in slower.find("result").text
    assert feats(beat) > feats(matched) > feats(slower) > feats(finished("3632", "1111")) == 0


def test_a_new_best_and_a_week_of_dailies_are_feats():
    storage, shown = {}, []
    for day in range(1, 9):
        tab = ended(Tab(storage, f"2027-03-0{day}").start(kind="daily"), 9)
        shown.append((feats(tab), f"{day} days in a row!" in tab.text))
    assert shown == [(2, False), *[(1, False)] * 5, (2, True), (1, False)]


@pytest.mark.parametrize(
    ("own", "friends", "words"),
    [
        (2, 3, "You win! Your friend needed 3 guesses."),
        (3, 3, "It's a tie: your friend also needed 3 guesses."),
        (4, 3, "Your friend wins, with 3 guesses."),
        (0, 3, "Your friend wins, with 3 guesses."),
        (4, 0, "You win! Your friend did not crack it."),
        (0, 0, "Your friend did not crack it either."),
    ],
)
def test_who_won_against_a_friend(own, friends, words):
    tab = ended(Tab().follow(ended(Tab().start(), friends).link), own)
    assert tab.find("rival").text == words
    assert tab.main_button.text == "Send your result back"


@pytest.mark.parametrize(
    ("kind", "guesses", "hook"),
    [("plain", 2, "again"), ("plain", 0, "again"), ("daily", 2, "share"), ("lesson", 1, "again")],
)
def test_which_button_is_the_main_one(kind, guesses, hook):
    assert ended(Tab().start(kind=kind), guesses).main_button["data-testid"] == hook


def test_an_explained_row_shows_on_the_secret_which_of_its_pegs_were_found():
    tab = finished("1234", "1325")
    secret = tab.press(tab.all("row")[0]).screen.tags("#peg")[:4]
    assert [peg["data-credit"] for peg in secret] == ["dark", "light", "light", "none"]


def test_a_loss_whose_rows_had_settled_the_secret_still_counts_its_tips():
    tab = finished("1234", "1122 1122 3344 1325 1335 1243 6666 5555").wait()
    assert tab.find("explain")
    assert tab.find("review").text == "2 tips"
