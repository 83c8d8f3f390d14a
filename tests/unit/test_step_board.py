"""The pictures of a walk agree with its sentences."""

from mastermind import Level, riddle
from mastermind.coach.reasoning import steps
from mastermind.coach.reasoning.claims import PLACEMENTS
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.slides import slides_of
from mastermind.coach.search import finish
from mastermind.coach.solving import checked_rows
from mastermind.page.screens.parts.rows import cell
from mastermind.page.screens.parts.step_board import _cells

ROWS = [((1, 1, 1, 3), (0, 2)), ((1, 4, 4, 4), (1, 2)), ((4, 6, 4, 2), (1, 1))]
OTHER_ROWS = [
    ((4, 5, 3, 7), (1, 1)),
    ((3, 3, 1, 5), (1, 0)),
    ((6, 1, 2, 2), (0, 2)),
    ((2, 5, 7, 7), (1, 1)),
]


def slides(level, rows):
    walk = finish(steps.walk(level, checked_rows(level, rows)))
    return [slide for step in walk.steps for slide in slides_of(step)]


def test_a_row_with_too_few_pegs_left_shows_just_those():
    short = [each for each in slides(Level("easy"), ROWS) if each.about[-1].why == "too_few.pegs"]
    assert short
    for slide in short:
        failure = slide.about[-1]
        guess, _ = ROWS[failure.clues[0].number - 1]
        cells = zip(guess, _cells(guess, slide, failure), strict=True)
        assert (
            sum(drawn != cell(color, "out") for color, drawn in cells) == failure.about.bit_count()
        )


def test_a_row_that_can_get_too_few_black_has_a_line_for_each_crossed_out_peg():
    checked = 0
    for seed in range(6):
        rows = riddle("easy", seed, difficulty=5).rows
        for slide in slides(Level("easy"), rows):
            if (failure := slide.about[-1]).why == "too_few.black":
                guess, _ = rows[failure.clues[0].number - 1]
                cells = enumerate(zip(guess, _cells(guess, slide, failure), strict=True), 1)
                crossed = [str(hole) for hole, (c, drawn) in cells if drawn == cell(c, "out")]
                assert [line.split()[1] for line in slide.paragraphs[-2].sentences] == crossed
                checked += 1
    assert checked


def test_a_peg_that_a_slide_puts_into_a_hole_is_on_its_board():
    placing = [
        (slide, slide.about[-1].true & PLACEMENTS)
        for slide in slides(Level("medium"), OTHER_ROWS)
        if slide.way
        and isinstance(slide.about[-1], Deduction)
        and slide.about[-1].true & PLACEMENTS
    ]
    assert placing
    assert all(slide.known.true & placed == placed for slide, placed in placing)
