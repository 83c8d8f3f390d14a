"""Riddles on the page: the board, the ladder, the day's riddle, links, the sheet and the export."""

import datetime
import hashlib
import json
import re
from pathlib import Path

import pytest

from mastermind.coach.collection import days_riddle
from tests.support import oracle
from tests.support.tab import HOME, Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"
LINK = "r1-hard-338602-421211-377411-458801"
ROWS = [("3386", 0, 2), ("4212", 1, 1), ("3774", 1, 1), ("4588", 0, 1)]
SECRET = "6234"
COLORS = "red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink"


def riddles(tab):
    return tab.leave().press("riddles")


def begin(tab, level="easy", difficulty=None):
    return riddles(tab).press(*[f"difficulty-{difficulty}"] * bool(difficulty), f"level-{level}")


def of_the_day(tab):
    return riddles(tab).press("daily-riddle")


def chosen(tab):
    page = tab.menu().press("riddles")
    (pressed,) = (each for each in range(1, 6) if page.find(f"difficulty-{each}")["aria-pressed"])
    return pressed


def solved(tab):
    return tab.menu().press("riddles").find("riddles-solved")["data-value"]


def answer_wrongly(tab, count=1):
    for code in [code for code in oracle.codes("easy")[:5] if code != tab.secret][:count]:
        tab.guess(code)
    return tab


def crossed_out(tab):
    marked = (node for node in tab.screen.having("data-mark") if node["data-mark"] == "out")
    return [node["data-testid"] for node in marked]


def lit(tab):
    rows = tab.screen.having("data-pointed-at")
    return [number for number, row in enumerate(rows, 1) if row["data-pointed-at"]]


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
    dark, light = oracle.feedback(answer, ROWS[row - 1][0])
    for each in (tab, Tab(tab.storage, state=tab.state)):
        assert (each.rows, lit(each), each.row) == (ROWS, [row], answer)
        under_the_row = each.screen.tags("li")[row].text
        assert f"row {row} would have earned {dark} black and {light} white" in under_the_row


def test_wrong_answers_do_not_use_up_the_levels_guesses():
    tab = Tab().follow(LINK).miss(12)
    tab.guess(SECRET)
    assert tab.find("result")["data-status"] == "won"


def test_notes_outlast_a_wrong_answer_a_reload_and_the_tab():
    tab = Tab().follow(LINK).press("note-1-2", "note-4-8", "note-3-3", "note-3-3").miss()
    for each in (tab, Tab(tab.storage, state=tab.state), Tab(tab.storage).press("resume")):
        assert crossed_out(each) == ["note-1-2", "note-4-8"]
    assert crossed_out(begin(tab, "hard")) == []


@pytest.mark.parametrize(("wrong", "words"), [(0, "On the first try."), (2, "On try 3.")])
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


# The ladder


def test_each_difficulty_says_what_it_asks_for_and_serves_all_levels():
    tab, lines = Tab(), set()
    for difficulty in range(1, 6):
        page = riddles(tab).press(f"difficulty-{difficulty}").screen
        lines.add(page.tags("section")[0].tags("p")[0].text)
        for level in oracle.LEVELS:
            assert f"Difficulty {difficulty} of 5" in begin(tab, level).text
            assert oracle.possible(level, tab.rows) == [tab.secret]
    assert len(lines) == 5


def play(tab, outcomes):
    """A digit is a win after so many wrong answers, and `x` gives up. The levels take turns."""
    for at, outcome in enumerate(outcomes):
        begin(tab, list(oracle.LEVELS)[at % 3])
        tab.give_up() if outcome == "x" else answer_wrongly(tab, int(outcome)).win()
    return tab


@pytest.mark.parametrize(
    ("first", "outcomes", "last", "words"),
    [
        (1, "00", 1, None),
        (1, "000", 2, "Three in a row: up to difficulty 2."),
        (1, "00000", 2, None),
        (1, "0010", 1, None),
        (1, "00x0", 1, None),
        (3, "xx", 2, "The next one is easier: difficulty 2."),
        (3, "3x", 2, "The next one is easier: difficulty 2."),
        (3, "x2x", 3, None),
        (1, "xx", 1, None),
        (5, "000", 5, None),
    ],
)
def test_the_ladder_goes_up_and_down_and_says_so(first, outcomes, last, words):
    tab = play(riddles(Tab()).press(f"difficulty-{first}"), outcomes)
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
    play(riddles(tab).press("difficulty-4"), "00").send("open", id=waiting)
    tab.win()
    assert chosen(tab) == 4
    assert chosen(play(tab, "0")) == 5


def test_a_level_press_returns_to_the_riddle_that_waits_at_that_difficulty():
    tab = begin(Tab(), difficulty=2).press("note-1-1")
    rows = tab.rows
    assert begin(tab, difficulty=3).rows != rows
    assert (begin(tab, difficulty=2).rows, crossed_out(tab)) == (rows, ["note-1-1"])


# What the release left


@pytest.mark.parametrize(("counts", "grade"), [((1, 1, 1), 1), ((2, 5, 0), 3), ((0, 3, 40), 5)])
def test_the_releases_counts_and_its_highest_grade_carry_over(counts, grade):
    stored = zip(oracle.LEVELS, counts, strict=True)
    tab = Tab({f"mastermind:solved:{level}": f'{{"v":1,"count":{n}}}' for level, n in stored})
    assert (solved(tab), chosen(tab)) == (sum(counts), grade)
    assert (solved(play(tab, "0")), chosen(tab)) == (sum(counts) + 1, grade)


@pytest.mark.parametrize("route", ["continue", "level", "link"])
def test_a_riddle_that_the_release_left_unfinished_opens_with_its_wrong_answers(route):
    left = json.loads((FIXTURES / "format-2" / "riddle-with-a-wrong-answer.json").read_bytes())
    tab = Tab(left["localStorage"]).leave()
    if route == "link":
        tab.follow("r1-easy-554321-544621-341201")
    else:
        tab.press(*(["resume"] if route == "continue" else ["riddles", "level-easy"]))
    assert (tab.guesses, lit(tab)) == (["5543", "5446", "3412"], [1])
    answer_wrongly(tab).guess("5645")
    assert "On try 3." in tab.text
    assert (solved(tab), tab.paused()) == (3, [])
    assert not tab.press("again").find("result")


# The day's riddle


@pytest.mark.parametrize(
    ("date", "rows"),
    [
        ("2026-01-06", [("7533", 2, 0), ("4577", 2, 0), ("4631", 2, 0), ("7724", 0, 1)]),
        ("2027-03-08", [("4153", 0, 0), ("2473", 2, 0), ("7647", 0, 1)]),
        ("2027-03-10", [("6776", 2, 1), ("6656", 2, 1), ("4126", 0, 1)]),
        ("2027-03-14", [("3113", 2, 1), ("6125", 2, 0), ("1621", 0, 2)]),
        ("2031-07-06", [("3273", 0, 3), ("3476", 1, 2), ("2754", 0, 2)]),
    ],
)
def test_no_release_changes_a_days_riddle(date, rows):
    for page in ("daily", "riddles"):
        tab = Tab(date=date).press(page, "daily-riddle")
        assert (tab.level, tab.rows) == ("medium", rows)
    assert oracle.possible("medium", rows) == [tab.secret]


def test_no_release_changes_any_entry_of_the_days_shelves():
    days = (datetime.date(2026, 1, 1) + datetime.timedelta(day) for day in range(2 * 364))
    drawn = [json.dumps(days_riddle(day)) for day in days]
    assert len(set(drawn)) == len(drawn)
    assert hashlib.sha256("".join(drawn).encode()).hexdigest()[:16] == "8ceb1a0c39cae03f"


def test_the_days_riddle_is_easiest_on_monday_and_hardest_on_sunday():
    week = (of_the_day(Tab(date=f"2027-03-{day:02}")).text for day in range(8, 15))
    assert [re.search(r"Difficulty (\d) of 5", text)[1] for text in week] == list("1223345")


def test_the_days_riddle_counts_once_and_changes_no_score_streak_or_ladder():
    tab = Tab()
    for day in ("2027-03-08", "2027-03-15", "2027-03-22"):
        tab.date = day
        of_the_day(tab).win()
    assert of_the_day(tab).find("result")["data-status"] == "won"
    assert (solved(tab), chosen(tab)) == (3, 1)
    assert (tab.view["best"], tab.stat("played"), tab.daily_streak()) == (0, 0, 0)


def test_a_past_days_riddle_opens_from_the_calendar_which_then_marks_it():
    tab = Tab().press("daily")
    tab.press(tab.all("calendar-day")[7], "daily-riddle")
    assert tab.rows == of_the_day(Tab(date="2027-03-08")).rows
    tab.win()
    marked = tab.leave().press("daily").screen.having("data-riddle")
    assert [day["data-date"] for day in marked] == ["2027-03-08"]


def test_the_days_riddle_keeps_its_day_over_midnight():
    tab = of_the_day(Tab()).fill("1")
    later = Tab(tab.storage, "2027-03-15")
    assert later.press("resume").rows == tab.rows
    assert of_the_day(later).rows != tab.rows


# Links


def test_a_link_holds_the_rows_and_neither_it_nor_the_text_tells_an_answer():
    tab = Tab().follow(LINK)
    assert (tab.level, tab.rows, tab.secret) == ("hard", ROWS, SECRET)
    tab.win(after=1)
    lines = tab.find("share")["effect"]["text"].splitlines()
    assert lines == ["Mastermind · Hard riddle", "On try 2.", "Can you solve it?", f"{HOME}#{LINK}"]
    assert Tab().follow(LINK).give_up().link == LINK


def test_a_link_opens_the_same_riddle_for_a_friend_and_the_result_for_its_sender():
    tab = begin(Tab(), "medium", difficulty=4)
    rows = tab.rows
    tab.win()
    link = tab.link
    friend = Tab().follow(link)
    assert (friend.rows, friend.find("result")) == (rows, None)
    assert tab.leave().follow(link).find("result")
    assert solved(tab) == 1


@pytest.mark.parametrize("today", ["2027-03-12", "2027-03-14", "2028-01-01"])
def test_a_link_to_a_days_riddle_opens_that_days(today):
    tab = Tab(date=today).follow("r1-medium-311321-612520-162102")
    tab.win()
    assert of_the_day(Tab(tab.storage, "2027-03-14")).find("result")


@pytest.mark.parametrize(
    "mangled",
    [LINK.upper(), *(LINK + stuck for stuck in (".", ")", "!?", "-", "%20", "?utm=1", "/", "。"))],
)
def test_what_a_chat_app_does_to_a_link_is_ignored(mangled):
    assert Tab().follow(mangled).rows == ROWS


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (LINK[:-7], f"{len(oracle.possible('hard', ROWS[:3]))} codes fit the rows"),
        ("r1-easy-111100-111120", "No code fits"),
        ("r1-easy-123431", "No code fits"),
        ("r1-easy-123444", "No code fits"),
        ("r1-easy-123440", "This link is damaged"),
        (LINK.replace("hard", "easy"), "This link is damaged"),
        (LINK + "1", "This link is damaged"),
        (LINK + "-111100" * 3, "This link is damaged"),
        (LINK.replace("r1", "r2"), "newer release"),
        (LINK.replace("r1", "r2").upper(), "newer release"),
    ],
)
def test_a_link_that_is_no_riddle_says_why_and_starts_nothing(link, words):
    tab = Tab().follow(link)
    assert words in tab.hint
    assert (tab.name, tab.paused()) == ("menu", [])


def test_no_link_that_is_cut_short_opens_a_riddle():
    for length in range(len("r1-"), len(LINK)):
        tab = Tab().follow(LINK[:length])
        assert (tab.name, "Ask for it again" in tab.hint) == ("menu", True), LINK[:length]


# The sheet


def printed(tab):
    """The rows of each riddle, as a screen reader has them."""

    def row(names, dark, light):
        return "".join(str(COLORS.index(c) + 1) for c in names.split(", ")), int(dark), int(light)

    pattern = r"Guess \d: ([a-z, ]+)\. (\d) black, (\d) white"
    lists = tab.find("sheet").tags("ol")[1:]
    return [[row(*found) for found in re.findall(pattern, each.text)] for each in lists]


def test_a_sheet_has_six_riddles_and_their_worked_answers_apart():
    tab = riddles(Tab()).press("difficulty-2", "print-sheet", "level-medium").wait()
    sheet, answers = tab.find("sheet"), tab.find("sheet-answers")
    assert "Medium · Difficulty 2 of 5" in sheet.text
    secrets = [title.text[-4:] for title in answers.tags("h4")]
    assert [oracle.possible("medium", rows) for rows in printed(tab)] == [[s] for s in secrets]
    assert len(secrets) == 6
    assert all(len(steps.tags("li")) > 2 for steps in answers.tags("ol"))
    assert not any(secret in sheet.text for secret in secrets)


def test_no_riddle_on_a_sheet_is_another_in_other_colors():
    tab, seen = riddles(Tab()).press("print-sheet"), []
    for _ in range(8):
        sheet = printed(tab.wait())
        assert len({str([row[1:] for row in rows]) for rows in sheet}) == 6
        assert sheet not in seen
        seen.append(sheet)
        tab.press(next(each for each in tab.screen.tags("button") if each.text == "Other riddles"))


# The export, and two tabs


def test_results_the_ladder_and_the_days_riddle_move_house():
    tab, moved = play(riddles(Tab()).press("difficulty-3"), "x100"), Tab()
    of_the_day(tab).win(after=1)
    begin(tab).fill("1")
    for _ in range(2):
        moved.import_(tab.export())
    assert moved.export() == tab.export()
    exported = json.loads(moved.export())["rounds"]
    assert [(each["status"], len(each.get("wrong", []))) for each in exported] == [
        ("lost", 0),
        *[("won", wrong) for wrong in (1, 0, 0, 1)],
    ]
    assert "On try 2." in of_the_day(moved).text
    assert (solved(moved), chosen(moved), moved.stat("played")) == (4, 3, 0)
    assert chosen(play(moved, "0")) == 4


def test_an_import_leaves_a_ladder_that_is_in_use():
    tab = riddles(Tab()).press("difficulty-2")
    tab.import_(riddles(Tab()).press("difficulty-5").export())
    assert chosen(tab) == 2


def test_a_days_riddle_that_was_solved_on_two_devices_counts_once():
    here, there = of_the_day(Tab()), of_the_day(Tab())
    here.win()
    there.win(after=1)
    here.import_(there.export())
    assert solved(here) == 1


def test_the_riddles_of_format_3_open_from_storage_and_from_an_export():
    stored, imported = Tab(json.loads((FIXTURES / "format-3/riddles.json").read_bytes())), Tab()
    imported.import_((FIXTURES / "format-3/riddles-export.json").read_bytes())
    stored.press("resume")
    assert (stored.rows, lit(stored), crossed_out(stored)) == (ROWS, [1], ["note-1-2", "note-4-8"])
    for tab in (stored, imported):
        assert (solved(tab), chosen(tab)) == (5, 3)
        assert "On try 2." in of_the_day(tab).text
        assert chosen(play(tab, "0")) == 4


def test_two_tabs_share_one_riddle_with_its_notes_and_wrong_answers():
    first = begin(Tab()).press("note-1-1")
    second = begin(Tab(first.storage)).press("note-2-2")
    first.miss().send("sync")
    second.send("sync")
    assert crossed_out(first) == crossed_out(second) == ["note-1-1", "note-2-2"]
    assert lit(first) == lit(second) != []
    second.win()
    assert "On try 2." in second.text


def test_a_tab_that_missed_a_wrong_answer_cannot_claim_a_first_try():
    first = begin(Tab()).press("note-1-1")
    second = begin(Tab(first.storage))
    first.miss()
    second.win()
    assert (second.find("result"), lit(second)) == (None, lit(first))


def test_a_riddle_that_two_tabs_solve_is_one_step_on_the_ladder():
    first = begin(play(Tab(), "0")).press("note-1-1")
    second = begin(Tab(first.storage))
    first.win()
    second.win()
    assert (solved(second), chosen(second)) == (2, 1)
    assert chosen(play(second, "0")) == 2


def test_the_right_answer_is_a_row_as_in_the_release():
    tab = Tab().start(kind="riddle")
    given, secret = tab.rows, tab.secret
    tab.win()
    assert [tuple(row) for row in tab.rows] == [*map(tuple, given), (secret, 4, 0)]
