import pytest

from mastermind import explain

RIDDLE = [((6, 5, 2, 1), (0, 0)), ((4, 4, 2, 3), (2, 1)), ((2, 3, 1, 2), (1, 0))]
EVERY_HOLE = (1, 2, 3, 4)


def facts(steps):
    return [fact for step in steps for fact in step.facts]


def test_the_steps_reach_the_one_code():
    steps, left = explain("easy", RIDDLE)
    assert left == 1
    assert (steps[0].rows, steps[0].technique) == ((1,), "no_pegs")
    assert steps[0].facts == (((1, 2, 5, 6), EVERY_HOLE, 0, 0),)
    for hole, color in enumerate((4, 3, 4, 3), 1):
        assert ((color,), (hole,), 1, 1) in facts(steps)


def test_where_several_codes_fit_it_says_what_is_known():
    rows = [((1, 2, 3, 4), (0, 2)), ((1, 2, 5, 6), (0, 2)), ((2, 1, 2, 1), (1, 0))]
    steps, left = explain("easy", rows)
    assert left == 32
    assert ((1,), EVERY_HOLE, 0, 1) in facts(steps)
    assert ((1,), (1,), 0, 0) in facts(steps)
    assert "Hole 1 can't be red." in steps[0].text


def test_a_row_that_is_not_needed_gets_no_step():
    steps, _ = explain("easy", [((1, 1, 1, 1), (0, 0)), ((2, 3, 4, 5), (4, 0))])
    assert [step.rows for step in steps] == [(2,)]


def test_no_rows_give_no_steps():
    assert explain("easy", []) == ((), 1296)


def test_rows_that_disagree_are_refused():
    with pytest.raises(ValueError, match=r"(?i)rows 1 and 2"):
        explain("easy", [((1, 1, 1, 1), (0, 0)), ((1, 1, 1, 1), (1, 0))])
