"""Checks that the skill scores, the opening book and the exact solver agree with each other."""

import json
import pkgutil
import random

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach import book
from mastermind.coach.advice import advise, best_possible, extra_guesses
from mastermind.coach.codes import FEEDBACKS, colors_in, space_of
from mastermind.coach.search import Search, finish
from tests.bench.skill import checks
from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.tab import digits
from web.tools.coach.book import Chapter
from web.tools.coach.solver import COMPILER, NO_COMPILER, Solver

needs_compiler = pytest.mark.skipif(not COMPILER, reason=NO_COMPILER)


def rows_of(level, secret, guesses):
    return Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses))).rows


@needs_compiler
def test_the_solver_finds_the_published_total():
    assert Solver(6).best([]) == ("1123", 5625)


@needs_compiler
def test_skill_is_exact_on_easy():
    assert all(turn.is_exact for turn in checks("easy", 20))


@needs_compiler
def test_estimates_are_close_on_hard():
    errors = [turn.error for turn in checks("hard", 20, first_turn=3) if not turn.is_exact]
    assert errors
    assert sum(errors) / len(errors) <= 1.2
    assert max(errors) <= 8


@needs_compiler
def test_the_book_is_what_its_command_finds():
    assert (
        Chapter(Level.EASY).write()
        == json.loads(pkgutil.get_data(book.__name__, book.FILE))["easy"]
    )


@pytest.mark.parametrize("level", list(Level))
def test_the_book_agrees_with_the_searchs_own_proofs(level):
    space, chance, checked = space_of(level), random.Random(0), 0
    while checked < 15:
        first = ((chance.choice(list(book.book_totals(level, ()))), chance.choice(FEEDBACKS[:-1])),)
        if not space.possible(first):
            continue
        second = chance.choice(list(book.book_totals(level, first)))
        rows = (*first, (second, chance.choice(FEEDBACKS[:-1])))
        codes = space.possible(rows)
        if codes.bit_count() <= 50 and (entry := book.book_entry(level, rows)):
            assert finish(Search(space).solve(codes, colors_in(rows))).total == entry.total
            checked += 1


def test_an_estimate_is_marked_and_does_not_pass_for_the_proved_guess():
    rows = rows_of("hard", "5678", ["1111", "2222"])
    advice = finish(advise(Level.HARD, rows))
    assert finish(extra_guesses(Level.HARD, rows, advice.guess, advice)) == (0, True)
    extra = finish(extra_guesses(Level.HARD, rows, parse_code("3334"), advice))
    assert extra.guesses > 0
    assert not extra.is_exact


@pytest.mark.parametrize("name", list(oracle.LEVELS))
def test_the_best_possible_code_is_possible_and_in_small_positions_unbeaten(name):
    level, chance = Level(name), random.Random(1)
    for _ in range(8):
        secret, guesses = sloppy_round(name, chance, care=0.3)
        for count in range(len(guesses)):
            rows = rows_of(name, secret, guesses[:count])
            left = oracle.possible(name, [(digits(guess), *feedback) for guess, feedback in rows])
            advice = finish(advise(level, rows))
            best = finish(best_possible(level, rows, advice))
            assert digits(best) in left
            if digits(advice.guess) in left:
                assert best == advice.guess
            elif len(left) <= 12:
                extras = {
                    code: finish(extra_guesses(level, rows, parse_code(code), advice)).guesses
                    for code in left
                }
                assert extras[digits(best)] == min(extras.values())
