"""The coach never argues with itself, over many seeded sloppy rounds."""

import random
from collections import Counter

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach import remarks
from mastermind.coach.mistakes import mistake
from mastermind.coach.review import review_turn, weakest
from mastermind.coach.search import finish
from mastermind.text.pictures import feedback
from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.tab import digits

KNOWN = [
    ("medium", "3646", "5641 3611 5351 3646"),
    ("easy", "1666", "1653 1512 1666"),
    ("easy", "2226", "4522 5321 4153 6226 2226"),
    ("easy", "2116", "5251 3612 1342 2116"),
]


def check_round(level, secret, guesses):
    """Yields what came up."""
    round = Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses)))
    rows = [(guess, *oracle.feedback(secret, guess)) for guess in guesses]
    turns = [finish(review_turn(round, number + 1)) for number in range(len(guesses))]

    def fits(code, turn):
        return all(
            oracle.feedback(digits(code), row[0]) == row[1:] for row in rows[: turn.number - 1]
        )

    for turn in turns:
        lesson, remark = remarks.fault(round, turn), remarks.remark(round, turn)
        yield lesson
        assert (lesson is None) == (turn.skill >= 85 or digits(turn.guess) == secret)
        assert remark.startswith("This guess won") == (digits(turn.guess) == secret)
        assert "picked better" not in remark or turn.is_proved
        if lesson == "ruled_out":
            assert (fits(turn.guess, turn), fits(turn.advice, turn)) == (False, True)
        if lesson and (found := mistake(round, turn)).kind == "ruled_out":
            yield "row named"
            guess, *earned = rows[found.rows[0] - 1]
            would = oracle.feedback(digits(turn.guess), guess)
            assert f"earned {feedback(*would)}. That row earned {feedback(*earned)}." in remark
        if lesson and found.kind in ("dead_color", "dead_place", "ignored"):
            # The rows that the card lights are enough to check what it says.
            lit = [rows[number - 1] for number in found.rows]
            assert digits(turn.guess) not in oracle.possible(round.level.value, lit), remark
        if lesson:
            assert turn.advice != turn.guess
            assert ("can't be the secret" in remarks.reason(round, turn)) != fits(turn.advice, turn)
        if lesson and not fits(turn.advice, turn):
            yield "probe advised"
            assert "did not fit" not in remark
        if turn.fitting:
            yield "possible code shown"
            assert fits(turn.fitting, turn)
            assert turn.fitting != turn.guess
    assert weakest(turns) is None or digits(weakest(turns).guess) != secret


@pytest.mark.parametrize(("level", "secret", "guesses"), KNOWN)
def test_rounds_that_tempt_a_contradiction(level, secret, guesses):
    assert None in list(check_round(level, secret, guesses.split()))


def test_sloppy_rounds():
    chance, seen = random.Random(0), Counter()
    for level in ["easy"] * 60 + ["medium"] * 25 + ["hard"] * 15:
        seen.update(check_round(level, *sloppy_round(level, chance, care=0.5)))
    assert seen.keys() >= {
        "ruled_out",
        "row named",
        "split",
        "opening",
        "probe advised",
        "possible code shown",
    }
