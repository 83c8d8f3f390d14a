import json

import pytest
from mastermind.page.first_views import first_views

from mastermind.page import bridge
from mastermind.page.sentences import explanation
from tests.support.tab import BEST, Tab, ask


def selected(tab):
    return tab.board["draft"]["selected"]


def test_a_color_moves_the_selection_right_then_to_the_first_empty_hole():
    tab = Tab().start()
    tab.send("select", hole=2)
    tab.fill("34")
    assert (tab.row, selected(tab)) == ("0034", 0)
    tab.fill("12")
    assert (tab.row, selected(tab)) == ("1234", 2)
    tab.fill("556")
    assert (tab.row, selected(tab)) == ("1256", 3)


def test_arrows_stop_at_the_ends():
    tab = Tab().start()
    tab.send("left")
    assert selected(tab) == 0
    for _ in range(5):
        tab.send("right")
    assert selected(tab) == 3


def test_backspace_steps_left_from_an_empty_hole_and_delete_does_not():
    tab = Tab().start()
    tab.fill("12")
    tab.send("delete")
    assert (tab.row, selected(tab)) == ("1200", 2)
    tab.send("backspace")
    assert (tab.row, selected(tab)) == ("1000", 1)


def test_an_incomplete_row_a_missing_color_and_a_late_move_change_nothing():
    tab = Tab().start()
    tab.fill("123")
    assert tab.check()["hint"] == "Fill all four holes first."
    assert tab.send("place", color=7)["writes"] == []
    assert (tab.row, tab.guesses) == ("1230", [])
    tab.win()
    view = tab.view
    for late in (tab.send("place", color=1), tab.send("give_up")):
        assert (late["screen"]["view"], late["writes"]) == (view, [])


def test_a_check_for_another_turn_or_board_is_not_played():
    tab = Tab().start().miss()
    tab.fill("1111")
    assert "moved on" in tab.send("check", turn=0, pegs=[1, 1, 1, 1])["hint"]
    tab.send("check", turn=1, pegs=[1, 1, 1, 1], board_id="another")
    assert (len(tab.guesses), tab.row) == (1, "1111")


def test_the_view_is_the_same_whatever_the_secret_until_the_end():
    one, other = Tab().start(), Tab().start()
    assert one.secret != other.secret
    assert json.dumps(one.view).replace(one.id, other.id) == json.dumps(other.view)
    one.send("give_up")
    assert "".join(map(str, one.board["result"]["secret"])) == one.secret


def test_only_a_higher_win_changes_the_best_score():
    tab = Tab()
    tab.start().win(after=1)
    tab.start().win(after=3)
    tab.start("hard").send("give_up")
    assert tab.view["best"] == 180
    assert "best score" in tab.start().win()["spoken"]
    assert Tab(tab.storage).view["best"] == 200


def test_a_new_tab_resumes_the_round_with_its_row_and_marks():
    tab = Tab().start("hard").miss(7)
    tab.fill("87")
    tab.send("mark", color=3)
    again = Tab(tab.storage)
    assert (again.guesses, again.board["draft"]) == (tab.guesses, tab.board["draft"])


def test_the_level_is_locked_once_a_row_is_sent():
    tab = Tab().start().miss()
    tab.send("leave")
    assert "Finish this Easy round" in tab.send("start", kind="plain", level="hard")["hint"]
    assert (tab.board["level"], len(tab.guesses)) == ("easy", 1)


def test_an_untouched_round_can_be_left_without_a_trace():
    tab = Tab().start()
    tab.send("leave")
    assert not [key for key in tab.storage if ":round:" in key]
    assert tab.start("hard").board["level"] == "hard"
    assert tab.view["menu"]["paused"] == []


def test_marks_cycle_outlast_the_turn_and_forbid_nothing():
    tab = Tab().start()
    said = [tab.send("mark", color=1)["spoken"] for _ in range(4)]
    assert said[1:] == ["Marked red as certain.", "Removed your mark from red.", "Crossed out red."]
    tab.miss()
    assert tab.guesses[0].startswith("111")
    assert tab.board["draft"]["marks"][:2] == ["out", "none"]


def test_pegs_can_be_dropped_swapped_and_copied():
    tab = Tab().start().miss()
    tab.send("drop", color=5, hole=2)
    tab.send("swap", source=2, target=0)
    assert tab.row == "5000"
    tab.send("copy", row=0)
    assert tab.row == tab.guesses[0]


@pytest.mark.parametrize(
    ("secret", "guess", "sentence"),
    [
        ((1, 2, 3, 4), (5, 5, 6, 6), "None of these colors is in the secret."),
        ((1, 2, 3, 4), (1, 3, 2, 5), "Hole 1 earned black. Holes 2 and 3 earned white."),
        (
            (1, 2, 3, 4),
            (1, 1, 1, 1),
            "Hole 1 earned black. You played 4 red, but the secret has only one, so one counts.",
        ),
        (
            (1, 1, 3, 4),
            (5, 5, 5, 1),
            "Hole 4 earned white. The secret has 2 red, but you played one, and it counts once.",
        ),
    ],
)
def test_the_explanation_names_the_holes_and_the_repeated_colors(secret, guess, sentence):
    assert explanation(secret, guess) == sentence


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ({"type": "dance"}, "“type” cannot be 'dance'."),
        ({"type": "place"}, "“color” is missing."),
        ({"type": "place", "color": 9}, "“color” cannot be 9."),
        ({"type": "place", "color": True}, "“color” holds the wrong kind of value."),
        ({"type": "start", "kind": "plain", "level": "insane"}, "“level” cannot be 'insane'."),
        ({"type": "sync", "date": "2027-02-30"}, "“date” cannot be '2027-02-30'."),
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
    reply = ask("play", input=Tab().input("sync"), tab=None, stored={}, unsaved=False)
    assert list(reply) == ["keys"]
    assert BEST in reply["keys"]


def test_the_views_built_into_the_page_are_the_engines_own():
    first, tab = json.loads(bridge.to_json(first_views())), Tab()
    assert first["view"]["menu"]["levels"] == tab.view["menu"]["levels"]
    opens = tab.view["menu"]["levels"][1]["opens"]
    board = tab.start("medium", board_id="").board
    assert board["resume"].endswith("guess 1 of 10")
    assert first["boards"][opens] | {"round": tab.id, "resume": board["resume"]} == board
