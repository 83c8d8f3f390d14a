from collections import Counter

import pytest

from mastermind import (
    Feedback,
    IllegalMoveError,
    Level,
    MalformedCodeError,
    Round,
    feedback,
    parse_code,
)
from mastermind.game.rules import code_at, credit, rank_of
from tests.support import oracle

SECRET, WRONG = (3, 6, 3, 2), (1, 1, 2, 2)


@pytest.mark.parametrize(
    ("secret", "guess", "dark", "light"),
    [
        ("1234", "1122", 1, 1),
        ("1234", "1111", 1, 0),
        ("1122", "2211", 0, 4),
        ("2532", "3523", 1, 2),
        ("3632", "3526", 1, 2),
    ],
)
def test_each_peg_counts_once_and_exact_matches_come_first(secret, guess, dark, light):
    assert feedback(parse_code(secret), parse_code(guess)) == Feedback(dark=dark, light=light)


def test_feedback_agrees_with_an_independent_definition_and_has_fourteen_values():
    codes = [parse_code(code) for code in oracle.codes("hard")]
    feedbacks = set()
    for secret in map(parse_code, ["1111", "1112", "2121", "1123", "3121", "1234", "8765"]):
        for guess in codes:
            assert feedback(secret, guess) == oracle.feedback(secret, guess)
            feedbacks.add(feedback(secret, guess))
    assert len(feedbacks) == 14
    assert (3, 1) not in feedbacks


def test_the_leftmost_of_equal_pegs_gets_the_light_one():
    assert credit((1, 2, 3, 4), (1, 1, 2, 2)) == ["dark", "none", "light", "none"]


@pytest.mark.parametrize(
    ("level", "scores"),
    [
        (Level.EASY, [200, 180, 160, 140, 120, 100, 80, 60, 50, 50, 50, 50]),
        (Level.MEDIUM, [400, 380, 360, 340, 320, 300, 280, 260, 240, 220]),
        (Level.HARD, [700, 680, 660, 640, 620, 600, 580, 560]),
    ],
)
def test_a_win_scores_by_level_and_guess_count_and_running_out_scores_nothing(level, scores):
    round = Round(level, SECRET)
    for score in scores:
        assert (round.status, round.score) == ("playing", 0)
        assert (round.play(SECRET).status, round.play(SECRET).score) == ("won", score)
        round = round.play(WRONG)
    assert (round.status, round.score) == ("lost", 0)


@pytest.mark.parametrize("level", list(Level))
def test_consecutive_numbers_pick_each_secret_equally_often(level):
    numbers = range(2**127, 2**127 + 2 * level.code_count)
    picked = Counter("".join(map(str, code_at(level, number))) for number in numbers)
    assert picked == dict.fromkeys(oracle.codes(level.value), 2)
    assert rank_of(level, code_at(level, 1000)) == 1000


def test_playing_leaves_the_round_unchanged_and_its_repr_keeps_the_secret():
    start = Round(Level.EASY, secret=list(SECRET))
    assert start.play(WRONG).guesses == (WRONG,)
    assert start == Round(Level.EASY, SECRET)
    assert "3, 6, 3, 2" not in repr(start)


def test_no_move_follows_a_win_a_loss_or_giving_up():
    start = Round(Level.HARD, SECRET)
    for ended in (start.play(SECRET), start.give_up(), Round(Level.HARD, SECRET, (WRONG,) * 8)):
        with pytest.raises(IllegalMoveError):
            ended.play(WRONG)
        with pytest.raises(IllegalMoveError):
            ended.give_up()


@pytest.mark.parametrize(
    ("guesses", "gave_up"), [((SECRET, WRONG), False), ((WRONG,) * 9, False), ((SECRET,), True)]
)
def test_a_round_that_the_rules_cannot_reach_cannot_be_built(guesses, gave_up):
    with pytest.raises(IllegalMoveError):
        Round(Level.HARD, SECRET, guesses, gave_up)


def test_a_color_that_the_level_lacks_is_illegal_rather_than_malformed():
    with pytest.raises(IllegalMoveError, match="Easy has no color 7"):
        Round(Level.EASY, SECRET).play((1, 2, 3, 7))
    assert not issubclass(IllegalMoveError, MalformedCodeError)


@pytest.mark.parametrize("pegs", [(1, 2, 3), (1, 2, 3, 9), (0, 1, 2, 3), (1, 2, 3, True), "1234"])
def test_anything_but_four_colors_is_malformed(pegs):
    with pytest.raises(MalformedCodeError):
        Round(Level.HARD, SECRET).play(pegs)
    with pytest.raises(MalformedCodeError):
        feedback(SECRET, pegs)


@pytest.mark.parametrize(
    "text", ["1122", " 1 1 2 2\n", "1,1,2,2", "1, 1, 2, 2", "Red RED blue,Blue", "red 1 22"]
)
def test_a_code_can_be_written_in_digits_or_names(text):
    assert parse_code(text) == (1, 1, 2, 2)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff1122",
        "\ufeffred\u00a0red\u202fblue\u3000blue",
        "\uff11\uff0c\uff11\u3001\uff12\uff64\uff12",
        "\u200f\u0661\u060c\u0661\u060c\u06f2\u060c\u06f2\u061c",
        "\u2066\u0967\u0967\u0968\u0968\u2069",
    ],
)
def test_a_code_can_be_typed_on_any_keyboard(text):
    assert parse_code(text) == (1, 1, 2, 2)


def test_a_round_takes_its_level_by_name():
    assert Round("Easy", SECRET).play(WRONG) == Round(Level.EASY, SECRET, (WRONG,))


@pytest.mark.parametrize("level", ["expert", None, 1, []])
def test_a_round_says_what_a_level_is(level):
    with pytest.raises(ValueError, match=r"Use Level\.EASY"):
        Round(level, SECRET)


@pytest.mark.parametrize(
    ("text", "fault"),
    [("", "has 0"), ("1", "only one"), ("11223", "has 5"), ("1129", "'9'"), ("red teal", "'teal'")],
)
def test_a_bad_code_names_its_fault(text, fault):
    with pytest.raises(MalformedCodeError, match=fault):
        parse_code(text)
