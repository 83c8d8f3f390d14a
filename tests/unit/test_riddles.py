"""A riddle's board, and the ladder of difficulties."""

from itertools import permutations

import pytest

from mastermind.text.pictures import feedback, in_words
from tests.support import oracle
from tests.support.riddles import (
    LINK,
    ROWS,
    SECRET,
    answer_wrongly,
    begin,
    chosen,
    crossed_out,
    lit,
    play,
    riddles,
    solved,
)
from tests.support.tab import Tab

# The board


def test_the_board_has_the_given_rows_and_a_note_for_each_hole_and_color():
    tab = Tab().follow(LINK)
    assert (tab.rows, lit(tab)) == (ROWS, [])
    assert tab.view["row"]["turns"] == tab.view["row"]["turn"], "no empty rows are to come"
    assert tab.find("note-4-8")
    assert begin(tab).find("note-4-6")
    assert not tab.find("note-4-7")


@pytest.mark.parametrize("row", range(1, 5))
def test_a_wrong_answer_adds_no_row_and_lights_the_one_that_it_contradicts(row):
    fitting_the_others = oracle.possible("hard", ROWS[: row - 1] + ROWS[row:])
    answer = next(code for code in fitting_the_others if code != SECRET)
    tab = Tab().follow(LINK)
    tab.guess(answer)
    would = in_words(feedback(*oracle.feedback(answer, ROWS[row - 1][0]))).lower()
    for each in (tab, Tab(tab.storage, state=tab.state)):
        assert (each.rows, lit(each), each.row) == (ROWS, [row], answer)
        under_the_row = each.screen.tags("li")[row].text
        assert f"row {row} would have earned {would}" in under_the_row


def test_wrong_answers_do_not_use_up_the_levels_guesses():
    tab = Tab().follow(LINK).miss(12)
    tab.guess(SECRET)
    assert tab.find("result")["data-status"] == "won"


def test_notes_outlast_a_wrong_answer_a_reload_and_the_tab():
    tab = Tab().follow(LINK).press("note-1-2", "note-4-8", "note-3-3", "note-3-3").miss()
    for each in (tab, Tab(tab.storage, state=tab.state), Tab(tab.storage).press("resume")):
        assert crossed_out(each) == ["note-1-2", "note-4-8"]
    assert crossed_out(begin(tab, "hard")) == []


@pytest.mark.parametrize(("wrong", "words"), [(0, "one try and no hint"), (2, "It took 3 tries.")])
def test_the_result_tells_a_first_try_from_a_later_one_and_offers_the_reasoning(wrong, words):
    tab = answer_wrongly(Tab().follow(LINK), wrong)
    tab.win()
    assert words in tab.find("result").text
    assert tab.rows[:4] == ROWS
    assert tab.press("explain").wait().find("step")["data-number"] == 1


def test_a_riddle_that_is_given_up_shows_its_secret_and_is_not_solved():
    tab = Tab().follow(LINK).give_up()
    assert (tab.find("result")["data-secret"], solved(tab), tab.stat("played")) == (SECRET, 0, 0)
    assert tab.find("explain")


def test_the_right_answer_is_a_row_as_in_the_release():
    tab = Tab().start(kind="riddle")
    given, secret = tab.rows, tab.secret
    tab.win()
    assert [tuple(row) for row in tab.rows] == [*map(tuple, given), (secret, 4, 0)]


# The ladder


def test_each_difficulty_says_what_it_asks_for_and_serves_all_levels():
    tab, lines = Tab(), set()
    for difficulty in range(1, 6):
        page = riddles(tab).press(f"difficulty-{difficulty}").screen
        lines.add(page.tags("section")[1].tags("p")[0].text)
        for level in oracle.LEVELS:
            assert f"Difficulty {difficulty} of 5" in begin(tab, level, difficulty).text
            assert oracle.possible(level, tab.rows) == [tab.secret]
    assert len(lines) == 5


@pytest.mark.parametrize(
    ("first", "outcomes", "last", "words"),
    [
        (1, "00", 1, None),
        (1, "000", 2, "you move up to difficulty 2."),
        (1, "00000", 2, None),
        (1, "0010", 1, None),
        (1, "00x0", 1, None),
        (3, "xx", 2, "easier, at difficulty 2."),
        (3, "3x", 2, "easier, at difficulty 2."),
        (3, "x2x", 3, None),
        (1, "xx", 1, None),
        (5, "000", 5, None),
    ],
)
def test_the_ladder_goes_up_and_down_and_says_so(first, outcomes, last, words):
    tab = play(begin(Tab(), difficulty=first), outcomes)
    said = tab.find("result").text
    assert words in said if words else "difficulty" not in said
    assert chosen(tab) == last
    assert f"Difficulty {last} of 5" in tab.press("again").text


def test_sending_one_wrong_answer_again_is_no_failure():
    tab = begin(Tab(), difficulty=2).give_up().press("again")
    tab.win(after=3)
    assert chosen(tab) == 2


def test_a_choice_begins_the_run_afresh_and_a_riddle_that_waited_does_not_move_it():
    tab = play(Tab(), "00")
    waiting = begin(tab).fill("1").id
    play(begin(tab, difficulty=4), "00").send("open", id=waiting)
    tab.win()
    assert chosen(tab) == 4
    assert chosen(play(tab, "0")) == 5


def test_a_level_press_returns_to_the_riddle_that_waits_at_that_difficulty():
    tab = begin(Tab(), difficulty=2).press("note-1-1")
    rows = tab.rows
    assert begin(tab, difficulty=3).rows != rows
    assert (begin(tab, difficulty=2).rows, crossed_out(tab)) == (rows, ["note-1-1"])


def test_looking_at_another_difficulty_changes_nothing():
    tab = riddles(play(Tab(), "00"))
    before = dict(tab.storage)
    assert "move up to difficulty 3." in tab.press("difficulty-2").text
    assert "Solve your next riddle at the first try" in tab.press("difficulty-1").text
    assert tab.storage == before
    tab.press("level-easy").win()
    assert tab.back().find("difficulty-2")["aria-pressed"]


def test_a_riddle_with_a_hint_does_not_raise_the_difficulty():
    tab = begin(play(Tab(), "00")).press("hint")
    tab.win()
    assert (chosen(tab), tab.find("result")["data-hints"]) == (1, 1)
    assert "One hint was used." in tab.find("result").text
    assert "One hint was used." in tab.find("share")["effect"]["text"]
    assert riddles(tab).find("riddles-solved").text == "Solved: 3"


def shape(codes):
    """The same for a riddle in any other colors and holes."""

    def renamed(holes):
        pegs = [code[hole] for code in codes for hole in holes]
        return [pegs.index(peg) for peg in pegs]

    return str(min(map(renamed, permutations(range(4)))))


def test_the_ladder_gives_no_riddle_twice_until_its_shelf_is_used_up():
    tab, shapes = Tab(), []
    for _ in range(53):
        shapes.append(shape([*begin(tab).guesses, tab.secret]))
        tab.give_up()
    assert len(set(shapes[:52])) == 52
    assert shapes[52] == shapes[0]


def test_the_ladder_gives_the_same_riddle_until_it_has_ended():
    tab = begin(Tab())
    first = tab.rows
    riddles(tab).press("daily-riddle")
    assert begin(tab).rows == first


def test_the_ladder_goes_on_from_its_place_after_moving_house():
    old, new = Tab(), begin(Tab()).leave()
    for _ in range(3):
        begin(old).give_up()
    expected = begin(old.copy()).rows
    new.send("discard", id=new.paused()[0])
    new.import_(old.export())
    assert begin(new).rows == expected


def test_a_dismissed_riddle_comes_back_with_its_hints_and_wrong_answers():
    tab = answer_wrongly(begin(Tab()).press("hint"))
    id = tab.id
    tab.leave().send("discard", id=id)
    assert tab.paused() == []
    assert (begin(tab).id, tab.row, tab.paused()) == (id, "1111", [id])
    tab.win()
    assert (tab.find("result")["data-hints"], len(tab.record["wrong"])) == (1, 1)


def test_riddles_that_wait_can_be_told_apart():
    tab = Tab()
    for difficulty in (1, 2, 3):
        begin(tab, difficulty=difficulty).press("note-1-1")
    assert len({line.text for line in tab.leave().press("waiting").all("waiting-round")}) == 3


def test_giving_up_asks_with_what_it_will_cost():
    assert "next difficulty" in begin(Tab()).press("give-up").text
    assert "goes down to 2" in begin(Tab(), difficulty=3).give_up().press("again", "give-up").text
    assert "stays unsolved" in begin(Tab(), difficulty=5).press("give-up").text
    assert "this day's riddle" in riddles(Tab()).press("daily-riddle", "give-up").text
    assert "this riddle stays unsolved" in Tab().follow(LINK).press("give-up").text


def test_help_on_a_riddle_explains_riddles_and_their_notes():
    assert "The small pegs are your notes." in Tab().follow(LINK).press("help").text
    assert "The small pegs" not in Tab().start().press("help").text
