"""The steps of `explain`, held against the oracle by brute force."""

import json
import random
import re
import subprocess
import sys
from functools import cache, reduce
from operator import and_

import pytest

from mastermind import Level, explain, riddle
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.steps import colors_left, walk
from mastermind.coach.reasoning.techniques import BY_NAME
from mastermind.coach.search import finish
from mastermind.coach.solving import checked_rows
from mastermind.text import english_reasoning, say
from tests.support import oracle
from tests.support.histories import sloppy_round
from web.bundle.tools import ROOT

SEEDS = range(12)
# Positions that need sentences which the seeded ones do not.
RARE = [
    "hard 5441=1,0 5446=1,1 5646=2,0",
    "easy 4524=0,1 1311=0,0",
    "easy 1143=1,1 3412=0,3 6353=0,2",
    "hard 7138=0,2 6656=1,0 2528=0,3",
    "hard 5136=0,1 8247=1,0 4668=0,0 6342=0,0",
]


@cache
def all_codes(level):
    return frozenset(oracle.codes(level))


@cache
def fitting(level, row):
    return frozenset(oracle.possible(level, [row]))


@cache
def holding(level, fact):
    colors, holes, least, most = fact
    return frozenset(
        code
        for code in all_codes(level)
        if least <= sum(int(code[hole - 1]) in colors for hole in holes) <= most
    )


def by_hole(codes):
    return {hole: sorted({int(code[hole - 1]) for code in codes}) for hole in (1, 2, 3, 4)}


def for_engine(level, rows):
    return checked_rows(Level(level), [(tuple(map(int, code)), counts) for code, *counts in rows])


@cache
def positions(level, seed):
    """Every beginning of a riddle and of a sloppy round."""
    puzzle = [("".join(map(str, g)), *f) for g, f in riddle(level, seed, seed % 5 + 1).rows]
    secret, guesses = sloppy_round(level, random.Random(seed), care=0.3)
    played = [(guess, *oracle.feedback(secret, guess)) for guess in guesses]
    return [rows[:length] for rows in (puzzle, played) for length in range(1, len(rows) + 1)]


def read(position):
    level, *rows = position.split()
    return level, [(row[:4], int(row[5]), int(row[7])) for row in rows]


def check(level, rows):
    (steps, left), knowledge = finish(walk(Level(level), for_engine(level, rows)))
    held = all_codes(level)
    for step, known in zip(steps, knowledge[1:], strict=True):
        allowed = reduce(and_, (fitting(level, rows[number - 1]) for number in step.rows), held)
        after = reduce(and_, (holding(level, fact) for fact in step.facts), held)
        assert allowed <= after, ("does not follow", rows, step)
        assert step.facts, step
        assert step.why.count(".") <= (4 if step.technique == "suppose" else 2), step
        assert re.fullmatch(r"([A-Z][\w,:'×]*( [\w,:'×]+)*\.( |$)){2,}", step.text), step
        mentioned = re.findall(r"[Rr]ows? (\d+)(?: and (\d+))?", step.why)
        assert {int(each) for pair in mentioned for each in pair if each} <= set(step.rows), step
        held = after
        shown = colors_left(known)
        assert all(set(colors) <= set(shown[hole]) for hole, colors in by_hole(held).items())
    codes = reduce(and_, (fitting(level, row) for row in rows))
    assert left == len(codes)
    assert by_hole(held) == by_hole(codes) == colors_left(knowledge[-1]), rows


@pytest.mark.parametrize("level", oracle.LEVELS)
def test_each_step_follows_from_its_rows_and_together_they_settle_all(level):
    for seed in SEEDS:
        for rows in positions(level, seed):
            check(level, rows)


@pytest.mark.parametrize("position", RARE)
def test_rare_steps_are_sound_too(position):
    check(*read(position))


def test_every_sentence_is_used(monkeypatch):
    used = set()
    monkeypatch.setattr(words, "say", lambda key, **values: used.add(key) or say(key, **values))
    seeded = [
        (level, rows) for level in oracle.LEVELS for s in SEEDS for rows in positions(level, s)
    ]
    for level, rows in [*seeded, *map(read, RARE)]:
        explain(level, for_engine(level, rows))
    assert set(english_reasoning.CATALOG) - used == {"list.or"}  # `alternatives` says that one.


def test_without_supposing_the_proof_has_only_techniques():
    stuck = 0
    for seed in range(30):
        rows = riddle(Level.HARD, seed).rows
        plain, full = (finish(prove(Level.HARD, rows, may)) for may in (False, True))
        assert all(each.technique in BY_NAME for each in plain.deductions)
        if all(len(colors) == 1 for colors in colors_left(plain.known).values()):
            assert plain.deductions == full.deductions
        else:
            stuck += 1
    assert 0 < stuck < 30


def run(*arguments):
    command = [sys.executable, "-m", "mastermind", *arguments]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def test_the_terminal_prints_what_the_readme_shows():
    readme = (ROOT / "README.md").read_text("utf-8")
    ((command, shown),) = re.findall(r"\$ mastermind (explain .*)\n([^`]*)", readme)
    assert run(*command.split()) == shown


def test_the_terminal_prints_json():
    printed = json.loads(run("explain", "--json", "6521=0,0", "4423=2,1", "2312=1,0"))
    first = printed["steps"][0]
    assert (printed["left"], first["rows"], first["technique"]) == (1, [1], "no_pegs")
    assert first["text"].startswith("Row 1 got no pegs, so")
    assert first["facts"] == [
        {"colors": [1, 2, 5, 6], "holes": [1, 2, 3, 4], "least": 0, "most": 0}
    ]
