"""Feedback is read as it was meant, or refused with the cause."""

import itertools
import re

import pytest

from mastermind import IllegalMoveError, Level, MalformedCodeError, parse_code, solve
from mastermind.cli.rows import read_rows

GUESS = (1, 2, 3, 4)
WRITTEN = {
    (1, 2): [
        *["1,2", "12", "1 2", "1/2", "1-2", "1 - 2", "1:2", "1.2", "1;2;", "(1, 2)", "1+2-"],
        *["1⚫2⚪", "1⚫\ufe0f 2⚪\ufe0f", "1● 2○", "1B2W", "2w1b", "B1W2", "w2 b1"],
        *["BWW", "wbw.", "1 black, 2 white", "Two whites and one black", "dark: 1, light: 2"],
    ],
    (0, 2): ["2W", "ww", "no black, 2 white pegs"],
    (0, 0): ["none", "0", "-", "0,0"],
}


@pytest.mark.parametrize("start", ["1234=", "1 2 3 4 : ", "red blue green yellow="])
@pytest.mark.parametrize("meant", WRITTEN)
def test_feedback_is_read_as_people_write_it(start, meant):
    for text in WRITTEN[meant]:
        assert read_rows(Level.EASY, [start + text]) == [(GUESS, meant)], text


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("symbols", ["2⚪1⚫", "2○1●", "2⚪,1", "2,1⚫"]),
        ("negative", ["1,-1", "1 -1", "-1,1", "1,\u22121", "1b -1w"]),
        (
            "not one black",
            ["", "1", "1,2,0", "1A2B", "1B1B", "B2W", "1BW", "12B", "2-1+", "2🟡1🟢"],
        ),
    ],
)
def test_other_feedback_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(ValueError, match=f"row 2: The feedback .*{cause}"):
            read_rows(Level.EASY, ["1122=1,0", f"1234={text}"])


@pytest.mark.parametrize(
    ("row", "kind", "cause"),
    [
        ((GUESS, "1,0"), ValueError, "pair of numbers, such as (1, 0), not '1,0'"),
        ((GUESS, {2, 1}), ValueError, "pair of numbers"),
        ((GUESS, None), ValueError, "pair of numbers"),
        ((GUESS, (1, 0, 0)), ValueError, "pair of numbers"),
        ((GUESS, ("1", "0")), ValueError, "from 0 to 4, not '1'"),
        ((GUESS, (1, -1)), ValueError, "from 0 to 4, not -1"),
        ((GUESS, (1.5, 0)), ValueError, "from 0 to 4, not 1.5"),
        ((GUESS, 1, 0), ValueError, "A row is (guess, feedback)"),
        (("1234", (1, 0)), MalformedCodeError, "not str"),
        (((1, 2, 3, 7), (1, 0)), IllegalMoveError, "no color 7"),
    ],
)
def test_python_names_the_row_and_its_fault(row, kind, cause):
    with pytest.raises(kind, match=f"row 2: .*{re.escape(cause)}"):
        solve("easy", [(GUESS, (1, 0)), row])


def test_python_takes_any_ordered_pair_of_whole_numbers():
    for counts in ([4, 0], (4.0, 0.0), map(int, "40")):
        assert solve("easy", [(GUESS, counts)]).codes == (GUESS,)


def test_python_refuses_rows_that_are_no_list():
    with pytest.raises(ValueError, match="Rows are a list"):
        solve("easy", None)


def test_words_for_no_pegs_and_a_programs_brackets_are_read():
    assert read_rows(Level.EASY, ["6666 -> No pegs", "[1,1,2,3]=1,0"]) == [
        ((6, 6, 6, 6), (0, 0)),
        ((1, 1, 2, 3), (1, 0)),
    ]
    assert parse_code("('red', 'red', 'blue', 'green')") == (1, 1, 2, 3)


def test_input_that_is_far_too_long_is_refused_before_it_is_read():
    with pytest.raises(ValueError, match="1,000 characters"):
        parse_code("1" * 10_000_000)
    with pytest.raises(ValueError, match="10,000"):
        solve(Level.EASY, itertools.repeat(((1, 1, 2, 2), (1, 0))))
