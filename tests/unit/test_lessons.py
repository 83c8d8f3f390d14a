"""The lessons, and the walk through the steps."""

import re

import pytest

from mastermind import explain
from mastermind.game.lessons import NUMBERS, lesson
from mastermind.text import say
from tests.support import oracle
from tests.support.tab import Tab, digits, finished


def walked(tab):
    """Presses through a walk, and returns the words of each screen."""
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
        assert walked(tab.press("explain"))[-1].endswith("Now we know the whole secret.")
        tab.press("done", "again")
    assert (tab.view["name"], tab.rows) == ("board plain easy", [])
    assert (tab.view["best"], tab.stat("played"), tab.riddles_solved()) == (0, 0, [0, 0, 0])


def test_only_the_first_lesson_shows_which_peg_earned_what():
    def credits(tab):
        return [peg.attributes.get("data-credit") for peg in tab.all("row")[0].tags("#peg")]

    tab = Tab().press("learn")
    assert credits(tab) == ["dark", "dark", "light", "light"]
    for _ in range(2):
        tab.win()
        assert not any(credits(tab.press("again")))


def lessons_done(tab):
    page = tab.menu().press("riddles")
    return [number for number in NUMBERS if page.find(f"lesson-{number}")["data-done"]]


@pytest.mark.parametrize("number", NUMBERS)
def test_the_first_three_fold_their_notes_away_and_their_hint_is_the_walk(number):
    tab = Tab().press("riddles", f"lesson-{number}")
    folded = [fold.find("note-1-1") for fold in tab.screen.tags("details")]
    assert (tab.id, any(folded)) == (f"lesson-{number}", number <= 3)
    assert bool(tab.press("hint").wait().find("step")) == (number <= 3)
    assert tab.record["hints"] == 1


@pytest.mark.parametrize(("number", "technique"), [(6, "four_known"), (7, "ways"), (8, "ways")])
def test_the_later_lessons_need_what_they_teach(number, technique):
    assert technique in [step.technique for step in explain("easy", lesson(number).rows).steps]


def test_a_player_who_has_won_goes_on_from_the_fifth_lesson_and_ends_in_a_riddle():
    tab = Tab().start()
    tab.win()
    tab.leave().press("riddles", "lesson-5")
    for number in range(5, 9):
        assert tab.id == f"lesson-{number}"
        tab.win()
        tab.press("again")
    assert tab.id.startswith("riddle-")


def test_only_a_solved_lesson_is_done_and_it_stays_so_when_played_again():
    tab = Tab().press("learn").give_up()
    assert (lessons_done(tab), tab.leave().press("learn").id) == ([], "lesson-1")
    tab.win()
    tab.leave().press("riddles", "lesson-1").give_up()
    assert lessons_done(tab) == [1]


def test_lessons_and_hints_move_with_an_export():
    tab = Tab().press("learn")
    for _ in range(2):
        tab.win()
        tab.press("again")
    tab.start(kind="riddle").press("hint").win()
    riddle = tab.id
    tab.start().win()
    elsewhere = Tab()
    told = elsewhere.import_(tab.export())
    assert told == "Imported one round. Imported one riddle. 2 more lessons are done."
    assert elsewhere.press("riddles", "learn").id == "lesson-3"
    elsewhere.send("open", id=riddle)
    assert elsewhere.find("result")["data-hints"] == 1


def test_the_menu_offers_the_first_lesson_not_yet_done_until_a_round_is_won():
    tab = Tab().press("learn")
    tab.win()
    assert Tab(tab.storage).press("learn").id == "lesson-2"
    tab.leave().start().win()
    assert not tab.leave().find("learn")


def lit(tab):
    return {at for at, row in enumerate(tab.all("row"), 1) if row.selector.endswith(".lit")}


def verdicts(tab):
    return [way.attributes.get("data-struck") for way in tab.all("way")]


def first_table_of(lesson_number):
    tab = Tab().press("riddles", f"lesson-{lesson_number}").give_up().press("explain").wait()
    while not tab.find("way"):
        tab.press("next-step")
    return tab


def test_a_table_is_its_question_then_each_way_that_fails_then_its_conclusion():
    tab = first_table_of(7)
    assert (verdicts(tab), lit(tab), tab.find("conclusion")) == ([None] * 3, {2}, None)
    for expected in ([True, None, None], [True, True, None]):
        tab.press("next-step")
        assert (verdicts(tab), lit(tab), tab.find("conclusion")) == (expected, {2, 3}, None)
        assert "Suppose" in tab.find("step").text
        assert ".broken" in tab.all("row")[2].selector
    assert verdicts(tab.press("next-step")) == [True, True, False]
    assert "The secret has no red." in tab.find("conclusion").text
    assert "Step 1 of 3" in tab.find("step").text
    assert (tab.find("step")["data-number"], tab.find("step")["data-total"]) == (4, 6)


def test_a_press_on_a_way_leads_to_its_screen_or_to_the_conclusion():
    tab = first_table_of(7)
    numbers = [tab.press(tab.all("way")[at]).find("step")["data-number"] for at in (1, 2, 0)]
    assert numbers == [3, 4, 2]
    assert tab.press("skip-ways").find("conclusion")


def test_the_ways_that_fail_come_first():
    assert verdicts(first_table_of(8).press("skip-ways")) == [True, False]


def test_a_fact_from_an_earlier_step_is_named_when_it_is_used():
    tab = first_table_of(7).press("skip-ways", "next-step")
    assert "From step\u00a01 we know: The secret has no red." in tab.find("step").text


@pytest.mark.parametrize(("number", "row"), [(4, 1), (5, 1), (6, 1), (7, 2), (8, 1)])
def test_a_lessons_first_hint_is_about_the_row_that_its_text_begins_with(number, row):
    tab = Tab().press("riddles", f"lesson-{number}").press("hint")
    assert re.search(r"[Rr]ow (\d)", tab.find("hint-card").text)[1] == str(row)


def test_a_long_round_shows_the_rows_that_each_screen_speaks_of_and_always_as_many():
    tab = finished("3531", "6666 2222 4444 6666 2222 4444 6622 2266 4466 3314 5331")
    tab.press("review").wait().send("show", place={"type": "walk", "rows": 11})
    while tab.wait().find("next-step"):
        in_view = [row.tags("span")[2].text for row in tab.all("row")]
        assert len(in_view) == 4
        assert set(re.findall(r"[Rr]ow\s(\d+)", tab.find("step").text)) <= set(in_view)
        tab.press("next-step")
    assert "7 other rows are hidden." in tab.text


@pytest.mark.parametrize("is_solved", [True, False])
def test_a_riddles_walk_lights_the_rows_of_each_step_and_ends_at_the_secret(is_solved):
    tab = Tab().start(kind="riddle")
    rows = [(tuple(map(int, guess)), tuple(feedback)) for guess, *feedback in tab.rows]
    tab.win() if is_solved else tab.give_up()
    tab.press("explain").wait()
    for step in explain("easy", rows).steps:
        seen = lit(tab)
        while not tab.find("conclusion"):
            seen |= lit(tab.press("next-step"))
        assert seen == set(step.rows)
        assert tab.find("conclusion").tags("strong")[0].text in step.text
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
    assert say("walk.settled", row=4) in tab.find("result").text
    assert tab.find("review")
    assert walked(tab.press("explain"))[-1].endswith("Now we know the whole secret.")
    assert len(tab.rows) == 4


def test_a_review_walks_through_what_could_have_been_known():
    tab = finished("2363", "1234 1256 2121 1111").press("review").wait()
    said = " ".join(walked(tab.press(tab.all("review-turn")[3], "could-have-known")))
    assert "Hole 1 can't be red." in said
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


def test_a_walk_of_rows_that_settle_nothing_says_so():
    tab = finished("3632", "1234 1256").press("review").wait()
    tab.send("show", place={"type": "walk", "rows": 0})
    assert say("walk.nothing") in tab.wait().text
    assert tab.press("done").name == "review"
