"""Checks the search against brute force, and the strategies against their published totals."""

import functools
import random
from collections import defaultdict

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach.codes import FEEDBACKS, members, space_of
from mastermind.coach.review import review_turn
from mastermind.coach.search import finish
from mastermind.coach.strategies import guesses_needed, strategy
from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.tab import digits

feedback = functools.cache(oracle.feedback)


def parts(codes, guess):
    by_feedback = defaultdict(list)
    for code in codes:
        if code != guess:
            by_feedback[feedback(code, guess)].append(code)
    return frozenset(map(tuple, by_feedback.values()))


@functools.cache
def brute_force(level, codes):
    """Returns the least total, by trying every guess at every depth."""
    if len(codes) == 1:
        return 1
    splits = {parts(codes, guess) for guess in oracle.codes(level)} - {frozenset([codes])}
    return len(codes) + min(sum(brute_force(level, part) for part in split) for split in splits)


def total_after(level, codes, guess):
    return len(codes) + sum(brute_force(level, part) for part in parts(codes, guess))


def small_positions(level, count):
    chance = random.Random(level)
    while count:
        secret, guesses = sloppy_round(level, chance, care=0.3)
        for number in range(2, min(len(guesses), 7) + 1):
            rows = [(guess, *feedback(secret, guess)) for guess in guesses[: number - 1]]
            if count and 3 <= len(codes := tuple(oracle.possible(level, rows))) <= 8:
                count -= 1
                yield secret, guesses[:number], codes


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_the_sets_agree_with_the_rules(level):
    space = space_of(Level(level))
    for guess in random.Random(0).sample(range(len(space.codes)), 12):
        sets = space.by_feedback(guess)
        assert sum(sets) == space.all
        for expected, secrets in zip(FEEDBACKS, sets, strict=True):
            feedbacks = {
                oracle.feedback(space.codes[s], space.codes[guess]) for s in members(secrets)
            }
            assert feedbacks <= {expected}


@pytest.mark.parametrize(("level", "count"), [("easy", 16), ("hard", 5)])
def test_proved_guesses_and_their_skill_agree_with_brute_force(level, count):
    for secret, guesses, codes in small_positions(level, count):
        round_ = Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses)))
        turn, least = finish(review_turn(round_, len(guesses))), brute_force(level, codes)
        assert turn.is_proved
        assert total_after(level, codes, digits(turn.advice)) == least
        extra = (total_after(level, codes, guesses[-1]) - least) / len(codes)
        assert turn.skill == round(100 * (1 - extra))


def test_knuths_rule_plays_his_worked_example():
    choose, round = strategy("knuth", Level.EASY), Round(Level.EASY, parse_code("3632"))
    while round.status == "playing":
        round = round.play(choose(round.rows))
    assert list(map(digits, round.guesses[:3])) == ["1122", "1344", "3526"]
    assert len(round.guesses) == 5


@pytest.mark.parametrize(
    ("level", "name", "total", "worst"),
    [
        ("easy", "knuth", 5801, 5),
        ("easy", "expected-size", 5696, 6),
        ("easy", "most-parts", 5668, 6),
        ("easy", "coach", 5625, 6),
        ("medium", "coach", 11228, 6),
        ("hard", "coach", 20471, 7),
    ],
)
def test_totals_over_all_secrets(level, name, total, worst):
    needed = list(guesses_needed(Level(level), strategy(name, Level(level))))
    assert (len(needed), sum(needed), max(needed)) == (len(oracle.codes(level)), total, worst)
