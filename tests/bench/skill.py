"""How far skill is from the truth, by the exact solver. `python -m tests.bench.skill` runs it."""

import random
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from mastermind import Level, Round, parse_code
from mastermind.coach.advice import advise, extra_guesses
from mastermind.coach.search import finish
from tests.bench.report import figure
from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.tab import digits
from web.tools.coach.solver import Solver

ROUNDS = {"easy": 500, "medium": 400, "hard": 400}


class Check(NamedTuple):
    """`error` is in points of skill, before rounding."""

    number: int
    is_exact: bool
    error: float


def checks(name, count, first_turn=1):
    """Asserts that what is called proved or exact is."""
    level, chance = Level(name), random.Random(f"skill {name}")
    solver, known = Solver(level.colors), {}
    for _ in range(count):
        secret, guesses = sloppy_round(name, chance, care=0.3)
        round_ = Round(level, parse_code(secret), tuple(map(parse_code, guesses)))
        plain = tuple((guess, *oracle.feedback(secret, guess)) for guess in guesses)
        left = oracle.codes(name)
        # The last guess that a level allows is rated by a rule of its own.
        for at, guess in enumerate(guesses[: level.guesses - 1]):
            if at + 1 >= first_turn:
                rows = round_.rows[:at]
                advice = finish(advise(level, rows))
                extra = finish(extra_guesses(level, rows, parse_code(guess), advice))
                least = _total(solver, known, plain[:at], "")
                if advice.least_total is not None:
                    coachs = _total(solver, known, plain[:at], digits(advice.guess))
                    assert advice.least_total == least == coachs, (secret, guesses, at)
                truth = min(1, (_total(solver, known, plain[:at], guess) - least) / len(left))
                assert not extra.is_exact or extra.guesses == truth, (secret, guesses, at)
                yield Check(at + 1, extra.is_exact, 100 * abs(extra.guesses - truth))
            left = [code for code in left if oracle.feedback(code, guess) == plain[at][1:]]


def _total(solver, known, rows, guess):
    """Without a guess, the least. A slow early position is asked once for all its renamings."""
    if len(rows) < 2:
        *codes, guess = _lowest_renaming([*(row[0] for row in rows), guess])
        rows = tuple((code, *row[1:]) for code, row in zip(codes, rows, strict=True))
    if (rows, guess) not in known:
        known[rows, guess] = solver.total(rows, guess) if guess else solver.best(rows)[1]
    return known[rows, guess]


def _lowest_renaming(codes):
    def renamed(holes):
        moved = ["".join(code[hole] for hole in holes) if code else "" for code in codes]
        colors = "".join(dict.fromkeys("".join(moved)))
        return [code.translate(str.maketrans(colors, "12345678"[: len(colors)])) for code in moved]

    return min(map(renamed, permutations(range(4))))


def accuracy(_=None):
    for name, count in ROUNDS.items():
        turns = list(checks(name, count))
        tabled = sum(turn.number <= 2 for turn in turns)
        errors = [turn.error for turn in turns if not turn.is_exact]
        assert all(turn.is_exact for turn in turns if turn.number <= 2)
        figure(f"{name}: first and second guesses, all exact", tabled)
        figure(f"{name}: later guesses, exact", len(turns) - tabled - len(errors))
        figure(f"{name}: later guesses, estimated", len(errors))
        if errors:
            both = f"{mean(errors):.2f}, {max(errors):.1f} points"
            figure(f"{name}: mean and worst error of an estimate", both, "at most 1.2, 8")


if __name__ == "__main__":
    accuracy()
