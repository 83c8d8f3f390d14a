"""Hints on a riddle, and the notes that they start from."""

import pytest

from mastermind import Level, riddle
from mastermind.records.links.riddle_link import write_riddle_link
from tests.support.riddles import LINK, crossed_out, lit
from tests.support.tab import Tab

# Row 1 and row 3 got no black. Only a table gets further.
TABLE = "r1-easy-634101-363111-452401"


def colors_left(tab):
    def is_left(hole, color):
        note = tab.find(f"note-{hole}-{color}")
        return note and note["data-mark"] == "none"

    return ["".join(str(c) for c in range(1, 9) if is_left(hole, c)) for hole in range(1, 5)]


def follow_hint(tab):
    tab.press("show-step")
    while tab.find("next-step"):
        tab.press("next-step")
    return tab.press("follow-hint")


@pytest.mark.parametrize("seed", range(9))
def test_hints_alone_finish_any_riddle_and_each_adds_to_the_notes(seed):
    level = list(Level)[seed % 3]
    tab = Tab().follow(write_riddle_link(level, riddle(level, seed, seed % 5 + 1).rows))
    taken = 1
    while tab.press("hint").find("show-step"):
        before = colors_left(tab), tab.marks
        assert (colors_left(follow_hint(tab)), tab.marks) != before
        taken += 1
    assert "one color for each hole" in tab.find("hint-card").text
    tab.guess("".join(colors_left(tab)))
    assert (tab.find("result")["data-status"], tab.find("result")["data-hints"]) == ("won", taken)


def test_a_hint_first_says_only_where_to_look_and_starts_from_the_notes():
    tab = Tab().follow(TABLE).press("hint")
    assert (lit(tab), tab.find("step"), crossed_out(tab)) == ([1], None, [])
    assert "No black" in tab.find("hint-card").text
    tab.press("note-1-6", "note-2-3", "note-3-4")
    assert lit(tab) == [1], "it stays while the player crosses out what it has found"
    assert not tab.press("note-4-1").find("hint-card")
    assert lit(tab.press("hint")) == [3]
    assert "Try each way" in follow_hint(tab).press("hint").find("hint-card").text
    assert tab.press("show-step").all("way")
    assert follow_hint(tab.back()).marks == ["out", "none", "sure", "none", "none", "out"]


def test_the_same_hint_counts_once_and_outlasts_a_reload():
    tab = Tab().follow(LINK).press("hint", "close", "hint", "show-step")
    again = Tab(tab.storage, state=tab.state)
    assert (again.find("step").text, again.record["hints"]) == (tab.find("step").text, 1)
    assert again.back().find("hint-card")


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ([{"type": "note", "hole": 2, "color": 2}], "crossed out blue for hole 2"),
        ([{"type": "mark", "color": 4}], "crossed out yellow for hole 4"),
        ([{"type": "mark", "color": 8}] * 2, "marked pink as in the secret"),
    ],
)
def test_a_note_that_rules_out_the_truth_is_named_and_can_be_taken_back(events, words):
    tab = Tab().follow(LINK)
    tab.play(*events)
    assert words in tab.press("hint").find("hint-card").text
    assert not tab.find("show-step")
    assert tab.press("follow-hint", "hint").find("show-step")
    assert (crossed_out(tab), set(tab.marks)) == ([], {"none"})


@pytest.mark.parametrize("kind", ["plain", "daily"])
def test_a_round_has_no_hint_by_any_route(kind):
    tab = Tab().start(kind=kind).miss()
    before = tab.view
    tab.play({"type": "ask_hint"}, {"type": "show", "place": {"type": "walk", "rows": 1}})
    assert (tab.view, tab.find("hint")) == (before, None)
    forged = tab.state.replace("}}]", '},"shows_hint":true},{"type":"walk","rows":1}]')
    assert forged != tab.state
    assert not Tab(tab.storage, state=forged).wait().find("step")


def test_the_pencil_crosses_a_color_out_everywhere_or_a_given_peg_under_its_hole():
    tab = Tab().follow(LINK).press("pencil")
    tab.press("color-5")
    tab.press(tab.all("row")[0].tags("button")[2])
    assert crossed_out(tab) == ["note-1-5", "note-2-5", "note-3-5", "note-3-8", "note-4-5"]
    assert "note-2-5" not in crossed_out(tab.press("note-2-5"))
    assert len(crossed_out(tab)) == 4
    assert crossed_out(tab.fill("12").press("clear-notes")) == []
    assert tab.row == "1200"


def test_a_count_that_a_hint_has_marked_is_shown_and_never_worked_out_again():
    tab, conclusions = Tab().follow("r1-easy-522221-121221-636201"), []
    while tab.press("hint").find("show-step"):
        conclusions += tab.press("show-step").all("conclusion")
        while tab.find("next-step"):
            conclusions += tab.press("next-step").all("conclusion")
        tab = Tab(tab.press("follow-hint").storage, state=tab.state)
    assert (
        sum(
            "red once at most" in each.text or "red exactly once" in each.text
            for each in conclusions
        )
        == 1
    )
    assert "Red: at least 1, at most 1." in tab.press("close").find("counts").text
    assert not tab.press("clear-notes").find("counts")
