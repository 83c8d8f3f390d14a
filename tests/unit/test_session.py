import json

import pytest

from mastermind.page import bridge
from mastermind.page.built import prebuilt
from mastermind.page.protocol.host import Host
from mastermind.page.sentences import explanation
from mastermind.text.pictures import in_words
from tests.support.tab import BEST, Node, Tab


def selected(tab):
    return tab.view["row"]["selected"]


def test_a_color_moves_the_selection_right_then_to_the_first_empty_hole():
    tab = Tab().start()
    tab.edit("select", 2)
    tab.fill("34")
    assert (tab.row, selected(tab)) == ("0034", 0)
    tab.fill("12")
    assert (tab.row, selected(tab)) == ("1234", 2)
    tab.fill("556")
    assert (tab.row, selected(tab)) == ("1256", 3)


def test_arrows_stop_at_the_ends():
    tab = Tab().start()
    tab.edit("select", -1)
    assert selected(tab) == 0
    for _ in range(5):
        tab.edit("select", selected(tab) + 1)
    assert selected(tab) == 3


def test_backspace_steps_left_from_an_empty_hole_and_delete_does_not():
    tab = Tab().start()
    tab.fill("12")
    tab.edit("delete")
    assert (tab.row, selected(tab)) == ("1200", 2)
    tab.edit("backspace")
    assert (tab.row, selected(tab)) == ("1000", 1)


def test_an_incomplete_row_a_missing_color_and_a_late_move_change_nothing():
    tab = Tab().start().fill("123")
    assert tab.guess("1230")["writes"] == tab.guess("1237")["writes"] == []
    assert tab.edit("place", 7)["writes"] == []
    assert (tab.row, tab.guesses) == ("1230", [])
    edit = tab.premove("1000", turn=2)
    tab.win()
    view = tab.view
    for late in (tab.play(premove=edit), tab.send(type="give_up")):
        assert (late["view"], late["writes"]) == (view, [])


def test_the_view_is_the_same_whatever_the_secret_until_the_end():
    one, other = Tab().start(), Tab().start()
    assert one.secret != other.secret
    assert json.dumps(one.view).replace(one.id, other.id) == json.dumps(other.view)
    one.give_up()
    assert one.find("result")["data-secret"] == one.secret


def test_only_a_higher_win_changes_the_best_score():
    tab = Tab()
    tab.start().win(after=1)
    tab.start().win(after=3)
    tab.start("hard").give_up()
    assert tab.view["best"] == 180
    assert "best score" in tab.start().win()["spoken"]
    assert Tab(tab.storage).view["best"] == 200


def test_a_new_tab_resumes_the_round_with_its_row_and_marks():
    tab = Tab().start("hard").miss(7)
    tab.fill("87")
    tab.send("mark", color=3)
    again = Tab(tab.storage)
    assert (again.guesses, again.view["row"]) == (tab.guesses, tab.view["row"])


def test_the_level_is_locked_once_a_row_is_sent():
    tab = Tab().start().miss()
    tab.leave()
    assert "Finish this Easy round" in tab.send("start", kind="plain", level="hard")["toast"]
    assert (tab.level, len(tab.guesses)) == ("easy", 1)


def test_an_untouched_round_can_be_left_without_a_trace():
    tab = Tab().start()
    tab.leave()
    assert not [key for key in tab.storage if ":round:" in key]
    assert tab.start("hard").level == "hard"
    assert tab.paused() == []


def test_marks_cycle_outlast_the_turn_and_forbid_nothing():
    tab = Tab().start()
    said = [tab.send("mark", color=1)["spoken"] for _ in range(4)]
    assert said[1:] == ["Marked red as certain.", "Removed your mark from red.", "Crossed out red."]
    tab.miss()
    assert tab.guesses[0].startswith("111")
    assert tab.marks[:2] == ["out", "none"]


def test_pegs_can_be_dropped_swapped_and_copied():
    tab = Tab().start().miss()
    tab.edit("select", 2)
    tab.fill("5").edit("swap", 2, 0)
    assert tab.row == "5000"
    tab.send("copy", row=1, is_sure=True)
    assert tab.row == tab.guesses[0]


@pytest.mark.parametrize(
    ("secret", "guess", "sentence"),
    [
        ((1, 2, 3, 4), (5, 5, 6, 6), "None of these colors is in the secret."),
        (
            (1, 2, 3, 4),
            (1, 3, 2, 5),
            "The peg in hole 1 earned black. The pegs in holes 2 and 3 earned white.",
        ),
        (
            (1, 2, 3, 4),
            (1, 1, 1, 1),
            "The peg in hole 1 earned black. The guess has red more than once, "
            "but the secret has it only once, so only one peg counts.",
        ),
        (
            (1, 1, 3, 4),
            (5, 5, 5, 1),
            "The peg in hole 4 earned white. The secret has red more than once, "
            "but the one in the guess counts only once.",
        ),
    ],
)
def test_the_explanation_names_the_holes_and_the_repeated_colors(secret, guess, sentence):
    assert in_words(explanation(secret, guess)) == sentence


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "dance"}, "“type” cannot be 'dance'."),
        ({"type": "mark"}, "“color” is missing."),
        ({"type": "mark", "color": 9}, "“color” cannot be 9."),
        ({"type": "mark", "color": True}, "“color” holds the wrong kind of value."),
        ({"type": "start", "kind": "plain", "level": "insane"}, "“level” cannot be 'insane'."),
        (
            {"type": "start", "kind": "daily", "level": "easy", "date": "2027-02-30"},
            "“date” cannot be '2027-02-30'.",
        ),
    ],
)
def test_a_malformed_event_names_its_fault_and_changes_nothing(event, cause):
    tab = Tab().start()
    tab.fill("12")
    before = (tab.state, dict(tab.storage))
    assert tab.send(**event) == {"error": cause}
    assert (tab.state, tab.storage) == before


@pytest.mark.parametrize("request_text", ["", "null", "[1]", "{}", "[" * 100_000, "9" * 5000])
def test_a_malformed_request_gets_an_error(request_text):
    assert list(json.loads(bridge.handle(request_text))) == ["error"]


def test_the_engine_asks_for_the_keys_it_needs_before_it_answers():
    tab = Tab()
    response = tab.ask(tab.request({"type": "sync"}))
    assert list(response) == ["keys"]
    assert BEST in response["keys"]


def test_the_views_built_into_the_page_are_the_engines_own():
    built, tab = json.loads(bridge.to_json(prebuilt(Host())))["screens"], Tab()
    menu = Node("main", {}, built["menu"]["screen"])
    control = tab.find("level-medium")
    assert vars(menu.find("level-medium")) == vars(control)
    board = built[control["shows"]]
    tab.press(control)
    assert (board["screen"], board["row"]) == (
        tab.view["screen"],
        tab.view["row"] | {"opens": None},
    )
