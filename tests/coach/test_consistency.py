"""Every remark of the review is held to its claim by brute force, over several styles of play.

The checks read the sentence that the player sees, and test it with the independent oracle.
"""

import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach import remarks
from mastermind.coach.mistakes import mistakes
from mastermind.coach.review import costliest, review_turn
from mastermind.coach.search import finish
from mastermind.text import pictures
from tests.support import oracle
from tests.support.histories import sloppy_round
from tests.support.styles_of_play import STYLES, round_in_style
from tests.support.tab import digits

# Each of these rounds tempts the coach to say something untrue, or has a rare kind of remark.
TRICKY = [
    ("medium", "3646", "5641 3611 5351 3646"),
    ("easy", "1666", "1653 1512 1666"),
    ("easy", "2226", "4522 5321 4153 6226 2226"),
    ("easy", "2116", "5251 3612 1342 2116"),
    ("easy", "5545", "5555 5515"),
    ("easy", "2141", "1144 2551 5555"),
    ("easy", "6353", "1245 4434"),
    ("easy", "2143", "1234 1256 5555"),
    ("easy", "1124", "1111 1235 1111"),
    ("easy", "3533", "1111 2222 3333 4444 5555"),
    ("easy", "1314", "1122 3344 5566"),
    ("easy", "5146", "1111 2222 3333 4444 5555 6666"),
    ("medium", "6252", "3231 5752 2252 2222"),
    ("hard", "2145", "1234 5678 2145"),
]
COUNTS = {"none": 0, "one": 1, "two": 2, "three": 3, "four": 4}


class Position(NamedTuple):
    """What was known before a guess.

    `left` has the codes that fit all the earlier `rows`. `shown` has those that fit just the rows
    that the remark points at.
    """

    rows: list
    left: list
    shown: list
    guess: str
    coachs: str

    def row(self, number):
        return self.rows[int(number) - 1]

    def feedbacks(self, guess):
        return Counter(oracle.feedback(code, guess) for code in self.left)

    def is_absent(self, color):
        return not any(color in code for code in self.left)

    @property
    def only_the_coach_could_win(self):
        return self.guess not in self.left and self.coachs in self.left


def repeats(at, row):
    return at.row(row)[0] == at.guess and at.coachs not in [guess for guess, *_ in at.rows]


def opens_narrowly(at, count):
    colors = 1 if count == "one" else int(count)
    return not at.rows and len(set(at.guess)) == colors < 3 <= len(set(at.coachs))


def covers(at):
    ((first, *_),) = at.rows
    return not set(first) & set(at.guess) and set(first) & set(at.coachs)


def tells_nothing(at):
    return len(at.feedbacks(at.guess)) == 1 < len(at.feedbacks(at.coachs))


def counts_again(at, color):
    return at.guess == color * 4 and len({code.count(color) for code in at.left}) == 1


def counts_the_last_color(at, color):
    tested = {guess[0] for guess, *_ in at.rows if len(set(guess)) == 1}
    return all(color in code and set(code) <= tested | {color} for code in at.left)


def leaves_a_larger_group(at):
    return max(at.feedbacks(at.guess).values()) > max(at.feedbacks(at.coachs).values())


def plays_an_absent_color(at, color):
    is_proved = not any(color in code for code in at.shown)
    return is_proved and color in at.guess and not any(map(at.is_absent, at.coachs))


def plays_a_ruled_out_place(at, color, hole):
    is_proved = all(code[int(hole) - 1] != color for code in at.shown)
    avoids = all(any(code[h] == at.coachs[h] for code in at.left) for h in range(4))
    return is_proved and at.guess[int(hole) - 1] == color and avoids


def leaves_out_a_color(at, color):
    return all(color in code for code in at.shown) and color not in at.guess


def leaves_out_a_peg(at, color, hole):
    return {code[int(hole) - 1] for code in at.shown} == {color} != {at.guess[int(hole) - 1]}


def crowds(at, holes, color, untried):
    played = "".join(guess for guess, *_ in at.rows) + at.guess
    is_new = untried not in played and not at.is_absent(untried) and untried in at.coachs
    is_proved = all(code.count(color) >= 3 for code in at.left)
    is_crowded = (
        at.guess.count(color) == COUNTS[holes.lower()] >= 3 > max(Counter(at.coachs).values())
    )
    return is_new and is_crowded and not is_proved


def keeps_other_pegs(at, row, earned, kept):
    earlier, dark, light = at.row(row)
    shared = (Counter(earlier) & Counter(at.guess)).total()
    return COUNTS[earned] == dark + light != shared == COUNTS[kept]


def keeps_other_holes(at, row, earned, kept):
    earlier, dark, _ = at.row(row)
    unchanged = sum(old == new for old, new in zip(earlier, at.guess, strict=True))
    return COUNTS[earned] == dark != unchanged == COUNTS[kept]


# The words of a remark, and what must hold if they appear. A peg is written as <3>.
CLAIMS = {
    r"repeats guess (\d+)": repeats,
    r"first guess tests only (\w+) color": opens_narrowly,
    r"only new colors": covers,
    r"worked out|predicted|already shown|tested every color": tells_nothing,
    r"how many times <(.)>": counts_again,
    r"tested every color except <(.)>": counts_the_last_color,
    r"already shown that <(.)> is not": Position.is_absent,
    r"Row (\d+) got no black or white": lambda at, row: at.row(row)[1:] == (0, 0),
    r"Row (\d+) got no black,": lambda at, row: at.row(row)[1] == 0,
    r"Row (\d+) got four feedback pegs": lambda at, row: sum(at.row(row)[1:]) == 4,
    r"<(.)> is not in the secret. This guess still": plays_an_absent_color,
    r"still uses <(.)>": plays_an_absent_color,
    r"<(.)> can't be in hole (.)": plays_a_ruled_out_place,
    r"<(.)> is in the secret, but this guess has no": leaves_out_a_color,
    r"<(.)> belongs in hole (.)": leaves_out_a_peg,
    r"(Three|four) pegs of this guess are <(.)>, .* tested <(.)>": crowds,
    r"Row (\d+) showed that exactly (\w+) of its pegs .* uses (?:only )?(\w+)": keeps_other_pegs,
    r"Row (\d+) got (\w+) blacks?, .* You kept (?:only )?(\w+)": keeps_other_holes,
    r"could not win|too many for this guess to win": lambda at: at.only_the_coach_could_win,
    r"([\d,]+) (?:possible )?codes": lambda at, count: int(count.replace(",", "")) == len(at.left),
    r"A guess of only <(.)>": lambda at, color: at.guess == color * 4 and len(set(at.coachs)) > 1,
    r"Too many": leaves_a_larger_group,
}


def written(text):
    pieces = pictures.pieces(text)
    return "".join(p if isinstance(p, str) else f"<{digits(p.numbers)}>" for p in pieces)


def broken_claims(text, at):
    matches = ((words, re.search(words, text)) for words in CLAIMS)
    return [words for words, match in matches if match and not CLAIMS[words](at, *match.groups())]


def check_mistake(found, at):
    """Returns the claims that the remark makes."""
    text = written(found.text)
    assert len(text.split()) <= 35, text
    assert not re.search(r"[\d>] [\d<]|\d, [\d<]|>, \d|<\d\d", text), text
    if named := re.match(r"Row (\d+)", text):
        assert found.rows == tuple(int(row) for row in named.groups() if row)
    made = [words for words in CLAIMS if re.search(words, text)]
    assert made, text
    assert not broken_claims(text, at), (text, at.rows, at.guess, at.coachs)
    return made


def check_round(level, secret, guesses):
    """Checks every mistake of every guess, not only the one on screen. Yields what came up."""
    round = Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses)))
    rows = [(guess, *oracle.feedback(secret, guess)) for guess in guesses]
    turns = [finish(review_turn(round, number + 1)) for number in range(len(guesses))]
    codes = oracle.codes(level)
    fitting = [{c for c in codes if oracle.feedback(c, row[0]) == row[1:]} for row in rows[:-1]]

    def fit(numbers):
        return set(codes).intersection(*(fitting[number - 1] for number in numbers))

    for turn, guess in zip(turns, guesses, strict=True):
        left, coachs = fit(range(1, turn.number)), digits(turn.advice)
        lesson, remark = remarks.fault(round, turn), remarks.remark(round, turn, turns)
        assert (lesson is None) == (turn.skill >= 85 or guess == secret)
        assert remark.startswith("This guess won") == (guess == secret)
        assert "picked better" not in remark or turn.is_proved
        assert lesson != "ruled_out" or (guess not in left and coachs in left)
        for found in mistakes(round, turn):
            at = Position(rows[: turn.number - 1], left, fit(found.rows), guess, coachs)
            yield from check_mistake(found, at)
            # The remark names no row that its conclusion does not need.
            for row in found.rows if len(found.rows) > 1 else ():
                assert broken_claims(written(found.text), at._replace(shown=fit([row])))
        if lesson:
            assert ("can't be the secret" in remarks.reason(round, turn)) != (coachs in left)
        if turn.fitting:
            yield "a possible code is offered too"
            assert digits(turn.fitting) in left - {guess}
    tips = [remarks.remark(round, turn, turns) for turn in costliest(turns)]
    assert len(set(tips)) == len(tips)


def test_every_kind_of_remark_is_true_and_blames_only_what_the_coach_avoids():
    chance, seen = random.Random(0), set()
    rounds = [(level, secret, guesses.split()) for level, secret, guesses in TRICKY]
    for level in ["easy"] * 4 + ["medium"]:
        rounds += [(level, *round_in_style(style, level, chance)) for style in STYLES]
        rounds.append((level, *sloppy_round(level, chance, care=0.5)))
    for round in rounds:
        seen.update(check_round(*round))
    assert seen == {*CLAIMS, "a possible code is offered too"}


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_only_an_opening_with_one_or_two_colors_is_faulted(level):
    for opening in ("1111", "1112", "1122", "1123", "1234"):
        made = list(check_round(level, "6666", [opening]))
        assert not made or len(set(opening)) < 3
