"""The table of riddles, and what each difficulty asks for."""

import datetime
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from mastermind import explain, riddle
from mastermind.coach import collection
from tests.support import oracle

SHELVES = json.loads(Path(collection.__file__).with_name("collection.json").read_bytes())
SEEDS = 8
TOGETHER = {"one_difference", "shared_colors", "add_to_four", "blacks_fill_holes"}


def digits(code):
    return "".join(map(str, code))


def plain(rows):
    return [(digits(guess), *feedback) for guess, feedback in rows]


def command(*arguments):
    line = [sys.executable, "-m", "mastermind", "riddle", "--json", *arguments]
    return subprocess.run(line, capture_output=True, text=True)


@cache
def codes(level):
    return oracle.codes(level)


@pytest.mark.parametrize("name", SHELVES)
def test_exactly_one_code_fits_an_entry(name):
    """The page opens the day's entries unchecked, so all are tried. Of the rest, a sample."""
    level = name.split()[0].replace("day", "medium")
    for entry in SHELVES[name][:: 1 if name.startswith("day") else 7]:
        secret, *guesses = entry.split()
        left = codes(level)
        for guess in guesses:
            earned = oracle.feedback(secret, guess)
            # Counting the black first spares most of the oracle's work.
            left = [code for code in left if sum(map(str.__eq__, code, guess)) == earned[0]]
            left = [code for code in left if oracle.feedback(code, guess) == earned]
        assert left == [secret]
        assert secret not in guesses
        assert len(guesses) <= 6


def assert_asks_for(difficulty, steps):
    techniques = {step.technique for step in steps}
    assert ("suppose" in techniques) == (difficulty == 5)
    if difficulty < 5:
        assert bool(techniques & TOGETHER) == (difficulty > 2)
    if difficulty == 1:
        assert max(len(step.rows) for step in steps) == 1


@pytest.mark.parametrize("difficulty", range(1, 6))
def test_a_riddle_asks_for_what_its_difficulty_says(difficulty):
    for level in oracle.LEVELS:
        drawn = [riddle(level, seed, difficulty=difficulty) for seed in range(SEEDS)]
        assert len(set(drawn)) == SEEDS
        assert riddle(level, 0, grade=1, difficulty=difficulty) == drawn[0]
        assert oracle.possible(level, plain(drawn[0].rows)) == [digits(drawn[0].secret)]
        for rows, _ in drawn:
            assert_asks_for(difficulty, explain(level, rows).steps)


@pytest.mark.parametrize(("weekday", "difficulty"), list(enumerate([1, 2, 2, 3, 3, 4, 5])))
def test_a_days_riddle_asks_for_what_its_weekday_says(weekday, difficulty):
    for week in range(1, 53 if difficulty == 1 else 1 + SEEDS):
        rows, _ = collection.days_riddle(datetime.date.fromisocalendar(2027, week, weekday + 1))
        assert_asks_for(difficulty, explain("medium", rows).steps)


def test_the_command_takes_a_difficulty():
    printed = json.loads(command("--level", "hard", "--seed", "7", "--difficulty", "5").stdout)
    rows, secret = riddle("hard", 7, difficulty=5)
    assert [tuple(row.values()) for row in printed["rows"]] == plain(rows)
    assert printed["secret"] == digits(secret)
    refused = command("--difficulty", "6")
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("difficulty", [0, 6, 2.5, "3"])
def test_another_difficulty_is_refused(difficulty):
    with pytest.raises(ValueError, match="1 to 5"):
        riddle("easy", 1, difficulty=difficulty)


@pytest.mark.parametrize(
    ("arguments", "codes"),
    [
        (("easy", 7), "4142 6153 6434 4262"),
        (("medium", 0, 1), "1161 1112 6515 6132"),
        (("hard", 1, 5), "8682 1267 7131 6245 1827 8235"),
    ],
)
def test_without_a_difficulty_a_seed_gives_the_riddle_of_the_release(arguments, codes):
    rows, secret = riddle(*arguments)
    assert [digits(secret), *(digits(guess) for guess, _ in rows)] == codes.split()
