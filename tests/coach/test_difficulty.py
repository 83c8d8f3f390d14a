"""The table of riddles, and what each difficulty asks for."""

import datetime
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from mastermind import Level, explain, riddle
from mastermind.coach import collection
from mastermind.coach.reasoning.steps import walk
from mastermind.coach.search import finish
from tests.support import oracle

SHELVES = json.loads(Path(collection.__file__).with_name("collection.json").read_bytes())
SEEDS = 8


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
    """The page trusts the day's entries, so all of those are tried, and a sample of the rest."""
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


@pytest.mark.parametrize("level", Level)
def test_each_shelf_has_enough_different_riddles_for_four_sheets_in_a_row(level):
    assert all(len(collection.distinct_entries(level, each)) >= 24 for each in range(1, 6))


def ways_of(level, rows):
    return [way for step in finish(walk(Level(level), rows)).steps for way in step.deduction.ways]


@pytest.mark.parametrize("level", oracle.LEVELS)
def test_the_first_difficulty_needs_no_table_and_each_other_more_ways(level):
    totals = []
    for difficulty in range(1, 6):
        drawn = [riddle(level, seed, difficulty=difficulty) for seed in range(SEEDS)]
        assert len(set(drawn)) == SEEDS
        assert riddle(level, 0, grade=1, difficulty=difficulty) == drawn[0]
        assert oracle.possible(level, plain(drawn[0].rows)) == [digits(drawn[0].secret)]
        ways = [way for rows, _ in drawn for way in ways_of(level, rows)]
        assert all(len(way.consequences) <= 2 for way in ways)
        totals.append(len(ways))
    assert totals[0] == 0
    assert totals == sorted(set(totals))


def test_the_days_riddle_needs_no_table_on_a_monday_and_most_ways_on_a_sunday():
    def ways(weekday):
        days = (datetime.date.fromisocalendar(2027, week, weekday) for week in range(1, 1 + SEEDS))
        steps = (explain("medium", collection.days_riddle(day).rows).steps for day in days)
        return sum(len(step.ways) for walk in steps for step in walk)

    assert 0 == ways(1) < ways(4) < ways(7)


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
