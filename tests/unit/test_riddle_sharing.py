"""Riddles for other people: links and the printed sheet."""

import re

import pytest

from tests.support import oracle
from tests.support.riddles import LINK, ROWS, SECRET, begin, of_the_day, riddles, solved
from tests.support.tab import HOME, Tab

COLORS = "red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink"


# Links


def test_a_link_holds_the_rows_and_neither_it_nor_the_text_tells_an_answer():
    tab = Tab().follow(LINK)
    assert (tab.level, tab.rows, tab.secret) == ("hard", ROWS, SECRET)
    tab.win(after=1)
    lines = tab.find("share")["effect"]["text"].splitlines()
    assert lines == [
        "Mastermind · Riddle with 8 colors",
        "It took 2 tries.",
        "Can you solve it?",
        f"{HOME}#{LINK}",
    ]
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
    assert words in tab.toast
    assert (tab.name, tab.paused()) == ("menu", [])


def test_no_link_that_is_cut_short_opens_a_riddle():
    for length in range(len("r1-"), len(LINK)):
        tab = Tab().follow(LINK[:length])
        assert (tab.name, "Ask for it again" in tab.toast) == ("menu", True), LINK[:length]


# The sheet


def printed(tab):
    """The rows of each riddle on the sheet, read from their labels for screen readers."""

    def row(names, dark, light):
        return "".join(str(COLORS.index(c) + 1) for c in names.split(", ")), int(dark), int(light)

    pattern = r"Guess \d: ([a-z, ]+)\. (\d) black, (\d) white"
    lists = tab.find("sheet").tags("ol")[1:]
    return [[row(*found) for found in re.findall(pattern, each.text)] for each in lists]


def test_a_sheet_has_six_riddles_and_a_key_to_them_apart():
    tab = riddles(Tab()).press("difficulty-2", "print-sheet", "level-medium").wait()
    sheet = tab.find("sheet")
    assert "7 colors · Difficulty 2 of 5" in sheet.text
    assert (sheet.text.count("Name:"), sheet.text.count("Notes")) == (1, 6)
    secrets = re.findall(r"[1-7]{4}", tab.find("sheet-key").text)
    assert [oracle.possible("medium", rows) for rows in printed(tab)] == [[s] for s in secrets]
    assert len(secrets) == 6
    assert not any(secret in sheet.text for secret in secrets)


def test_the_teacher_can_add_the_worked_answers_in_which_each_way_is_set_apart():
    tab = riddles(Tab()).press("difficulty-3", "print-sheet").wait()
    questions = printed(tab)
    assert not tab.find("sheet-answers").tags("ol")
    answers = tab.press("worked-answers").wait().find("sheet-answers")
    assert (printed(tab), len(answers.tags("ol"))) == (questions, 6)
    ways = [way.text for table in answers.tags("ul")[1:] for way in table.tags("li")]
    assert {way[0] for way in ways} == {"✕", "✓"}
    assert all(way.count("Suppose") == 1 and ("But" in way) == (way[0] == "✕") for way in ways)


def test_no_riddle_is_another_in_other_colors_on_a_sheet_or_on_the_one_before():
    tab, before = riddles(Tab()).press("print-sheet"), set()
    for _ in range(8):
        feedback = {str(sorted(row[1:] for row in rows)) for rows in printed(tab.wait())}
        assert len(feedback - before) == 6
        before = feedback
        tab.press(next(each for each in tab.screen.tags("button") if each.text == "Other riddles"))
