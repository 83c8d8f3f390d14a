"""The five lessons, and the walk through the steps."""

import pytest

from mastermind import explain
from mastermind.game.lessons import NUMBERS, lesson
from mastermind.text import say
from tests.support import oracle
from tests.support.tab import Tab, digits, finished


def walked(tab):
    """The words of each step."""
    texts = [tab.wait().find("step").text]
    while tab.find("next-step"):
        texts.append(tab.press("next-step").find("step").text)
    assert tab.find("step")["data-number"] == tab.find("step")["data-total"] == len(texts)
    return texts


@pytest.mark.parametrize("number", NUMBERS)
def test_exactly_one_code_fits_each_lesson(number):
    rows = [(digits(guess), *feedback) for guess, feedback in lesson(number).rows]
    assert oracle.possible("easy", rows) == [digits(lesson(number).secret)]


def test_five_lessons_each_with_a_line_and_steps_end_in_an_easy_round():
    tab = Tab().press("learn")
    for number in range(1, 6):
        assert say(f"lesson.{number}") in tab.text
        assert not tab.find("explain")
        tab.win()
        assert walked(tab.press("explain"))[-1].endswith("That settles the secret.")
        tab.press("done", "again")
    assert (tab.view["name"], tab.rows) == ("board plain easy", [])
    assert (tab.view["best"], tab.stat("played"), tab.riddles_solved()) == (0, 0, [0, 0, 0])


def test_only_the_first_lesson_shows_which_peg_earned_what():
    def credits(tab):
        return [peg.attributes.get("credit") for peg in tab.all("row")[0].tags("#peg")]

    tab = Tab().press("learn")
    assert credits(tab) == ["dark", "dark", "light", "light"]
    for _ in range(2):
        tab.win()
        assert not any(credits(tab.press("again")))


def test_the_first_lesson_says_what_the_small_pegs_do_and_the_next_has_the_legend():
    tab = Tab().press("learn")
    assert "Tap a small peg to cross it out." in tab.text
    tab.win()
    assert say("legend.light") in tab.press("again").text


def test_the_menu_offers_the_first_lesson_not_yet_done_until_a_round_is_won():
    tab = Tab().press("learn")
    tab.win()
    assert Tab(tab.storage).press("learn").id == "lesson-2"
    tab.leave().start().win()
    assert not tab.leave().find("learn")


@pytest.mark.parametrize("is_solved", [True, False])
def test_a_riddles_walk_lights_the_rows_of_each_step_and_ends_at_the_secret(is_solved):
    tab = Tab().start(kind="riddle")
    rows = [(tuple(map(int, guess)), tuple(feedback)) for guess, *feedback in tab.rows]
    tab.win() if is_solved else tab.give_up()
    tab.press("explain").wait()
    for step in explain("easy", rows).steps:
        assert step.known.lower() in tab.find("conclusion").text.lower()
        struck = [way["data-struck"] for way in tab.all("way")]
        assert struck == [bool(way.struck_by) for way in step.ways]
        lit = [at for at, row in enumerate(tab.all("row"), 1) if row.selector.endswith(".lit")]
        assert lit == sorted(step.rows)
        columns = [node for node in tab.screen.walk() if node.selector == "div.colors-left"]
        left = [
            [cell.tags("#peg")[0]["color"] for cell in cells if cell["data-mark"] != "out"]
            for cells in (column.having("data-mark") for column in columns)
        ]
        assert all(int(color) in each for color, each in zip(tab.secret, left, strict=True))
        tab.press(tab.main_button)
    assert left == [[int(color)] for color in tab.secret]
    assert tab.find("result")


def test_a_lost_round_has_a_walk_only_if_its_rows_held_the_answer():
    assert not finished("3632", "1122 1344").find("explain")
    tab = finished("3632", "1122 1344 3526 1462 1111")
    assert "After row 4, only one code fit." in tab.find("explain").text
    assert tab.find("review")
    assert walked(tab.press("explain"))[-1].endswith("That settles the secret.")
    assert len(tab.rows) == 4


def test_a_review_walks_through_what_could_have_been_known():
    tab = finished("2363", "1234 1256 2121 1111").press("review").wait()
    said = " ".join(walked(tab.press(tab.all("review-turn")[3], "could-have-known")))
    assert "Not in these holes: red in hole 1" in said
    assert tab.press("done").wait().all("review-turn")[3]["aria-pressed"]


@pytest.mark.parametrize("kind", ["plain", "daily", "challenge"])
def test_there_is_no_walk_on_a_running_round_that_counts(kind):
    tab = Tab()
    tab.follow(finished("3632", "3632").link) if kind == "challenge" else tab.start(kind=kind)
    before = tab.miss(3).wait().view
    assert not any(map(tab.find, ("explain", "could-have-known", "step", "show-best")))
    for event in ("show", "change"):
        assert tab.send(event, place={"type": "walk", "rows": 3})["view"] == before
    assert tab.send("show_best")["view"] == before
