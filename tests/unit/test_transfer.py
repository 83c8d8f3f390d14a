import itertools
import json

import pytest

from mastermind.records.exchange.transfer import MAX_BYTES
from mastermind.text import say
from tests.support.histories import export_of, rounds, storage_of
from tests.support.tab import Tab

ROUND = rounds(1)[0] | {"level": "easy", "secret": "1234", "guesses": ["1122", "1234"]}
TEXT = Tab(storage_of(rounds(4))).export().decode()
FAILED = say("error", cause="")

SAVED_AGAIN = {
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "other indentation and order": json.dumps(
        json.loads(TEXT), indent="\t", sort_keys=True
    ).encode(),
}


def with_round(**change):
    return export_of([*rounds(2, seed=9), ROUND | change])


REFUSED = {
    "empty": lambda: b" ",
    "This is not an export of this game": lambda: b"\x89PNG\r\n",
    "garbled": lambda: TEXT.encode() + b"\xff",
    "cut short": lambda: TEXT[:-9].encode(),
    "is not an export of this game": lambda: b'[{"a": 1}]',
    "not an export of this game": lambda: b'{"rounds": []}',
    "damaged. “rounds” is missing": lambda: b'{"format": "mastermind-rounds", "version": 2}',
    "newer release": lambda: TEXT.replace('"version": 3', '"version": 4').encode(),
    "given twice": lambda: TEXT.replace("]\n}", '], "rounds": []}').encode(),
    "8 MB": lambda: b" " * 8_000_001,
    "100,000": lambda: export_of([0] * 100_001),
    "limit of 100,000": lambda: b'["mastermind-rounds",' + b"{}," * 2_000_000 + b"{}]",
    "16 levels": lambda: b'["mastermind-rounds",' + b"[" * 200_000,
    "Round 1 of the file is damaged. It is not in the form": lambda: export_of([[{"a": 1}]]),
    "Round 3 of the file is damaged. Easy has no color 7": lambda: with_round(
        guesses=["1177", "1234"]
    ),
    "No move can follow": lambda: with_round(guesses=["1234", "1122"]),
    "not finished": lambda: with_round(guesses=[], ended=None),
    "“date” cannot be": lambda: with_round(date="2027-02-30"),
    "“id” cannot be": lambda: with_round(id="<img src=x>"),
    "not that of the puzzle": lambda: with_round(id="daily-2026-01-01-easy"),
    "100 plays": lambda: export_of([ROUND | {"ended": time} for time in range(101)]),
}


def fell(figure, old, new):
    return say("import.figure", name=say(f"stats.{figure}"), old=old, new=new)


def imported(*files):
    tab = Tab()
    for data in files:
        assert not tab.import_(data).startswith(FAILED)
    tab.send("sync")
    return tab


@pytest.mark.parametrize("how", list(SAVED_AGAIN))
def test_a_file_that_was_saved_again_imports_the_same(how):
    assert imported(SAVED_AGAIN[how]).export().decode() == TEXT


@pytest.mark.parametrize("cause", list(REFUSED))
def test_any_other_file_is_refused_with_its_cause(cause):
    tab = imported(TEXT.encode())
    before = dict(tab.storage)
    assert cause in tab.import_(REFUSED[cause]())
    assert tab.storage == before


def test_importing_twice_changes_nothing():
    assert imported(TEXT.encode()).storage == imported(TEXT.encode(), TEXT.encode()).storage


def test_the_order_of_imports_does_not_matter_even_if_both_hold_the_same_daily():
    phone, laptop = Tab(storage_of(rounds(2))), Tab()
    phone.start("hard", kind="daily").give_up()
    laptop.now += 1000
    laptop.start("hard", kind="daily").win()
    outcomes = []
    for files in itertools.permutations([phone.export(), laptop.export(), TEXT.encode()]):
        tab = imported(*files).start("hard", kind="daily")
        outcomes.append((tab.export(), tab.statistics().view, tab.view))
    assert all(outcome == outcomes[0] for outcome in outcomes)
    assert tab.find("result")["data-status"] == "lost", "the first play counts"
    assert (tab.stat("played"), len(json.loads(tab.export())["rounds"])) == (5, 6)


def test_scores_are_worked_out_from_the_guesses():
    assert imported(export_of([ROUND | {"score": 9999, "status": "lost"}])).view["best"] == 180


def test_an_export_leaves_out_the_round_in_progress():
    assert json.loads(Tab().start().miss().export())["rounds"] == []


def test_an_import_says_what_fell_and_what_it_replaced():
    elsewhere, tab = Tab(), Tab()
    elsewhere.start("hard", kind="daily").give_up()
    elsewhere.start("easy", kind="daily").give_up()
    tab.now += 1000
    tab.start("hard", kind="daily").win()
    tab.start("easy", kind="daily").miss()
    message = tab.import_(elsewhere.export())
    assert "Your round in progress (Easy daily" in message
    assert fell("won", 1, 0) in message
    assert fell("daily", 1, 0) in message
    assert Tab(tab.storage).daily_streak() == 0


def test_an_import_reports_only_the_figures_that_went_down():
    wins = [ROUND | {"id": f"plain-{time}", "ended": time} for time in (10, 20, 30, 40)]
    tab = imported(export_of(wins))
    loss = ROUND | {"id": "plain-25", "ended": 25, "guesses": ["1111"] * 12}
    slow = ROUND | {"id": "plain-26", "ended": 26, "guesses": ["1111"] * 6 + ["1234"]}
    message = tab.import_(export_of([loss, slow]))
    assert fell("longest", 4, 3) in message
    assert say("stats.tenths_of_guesses") not in message
    assert imported().import_(export_of(wins)) == say("import.done", count=4)


def test_a_round_finished_after_an_import_from_a_fast_clock_is_the_latest():
    tab = imported(export_of([ROUND | {"ended": 2_000_000_000_000}]))
    tab.start().give_up()
    assert tab.statistics().find("past-round")["sends"]["id"] == tab.id
    assert tab.figures()["Winning streak"][0] == "0"


class FullTab(Tab):
    """Storage refuses to write one key."""

    refused = None

    def commit_slice(self, writes):
        for write in writes:
            if write["key"] == self.refused and write["value"] is not None:
                return "full"
            if refusal := super().commit_slice([write]):
                return refusal
        return ""


def test_an_import_that_does_not_fit_is_taken_back_wherever_it_stops():
    tab = Tab()
    tab.start().win(after=9)
    before = dict(tab.storage)
    file = export_of([*rounds(60, seed=9), ROUND | {"ended": 2_000_000_000_000}])
    tab.import_(file)
    written = [key for key, text in tab.storage.items() if text != before.get(key)]
    assert {"mastermind:best", "mastermind:unfinished"} < set(written[:3])
    for key in ["mastermind:job", *written[:3], written[-1]]:
        full = FullTab(dict(before))
        full.refused = key
        assert full.import_(file) == FAILED + say("refused.full")
        assert full.storage == before


def test_an_import_begins_again_if_another_tab_wrote_meanwhile():
    class Overtaken(Tab):
        def commit_slice(self, writes):
            if writes and "mastermind:best" not in self.storage:
                Tab(self.storage).start("hard").win()
            return super().commit_slice(writes)

    tab = Overtaken()
    tab.import_(export_of([ROUND]))
    assert (tab.view["best"], tab.stat("played")) == (700, 2)


def test_riddles_and_friends_move_house():
    sender, tab = Tab().start(), Tab({"mastermind:solved:hard": '{"v":1,"count":3}'})
    sender.win(after=2)
    tab.follow(sender.link).win()
    challenge = tab.id
    for _ in range(5):
        tab.start(kind="riddle").win()
    moved = imported(tab.export(), tab.export())
    assert moved.riddles_solved() == tab.riddles_solved() == [5, 0, 3]
    assert moved.menu().press("riddles").text == tab.menu().press("riddles").text
    assert moved.stat("played") == 1
    moved.send("open", id=challenge)
    assert moved.find("rival")["data-guesses"] == 3


def test_two_riddles_that_format_2_began_on_two_devices_both_count():
    riddle = ROUND | {"id": "riddle-easy", "given": 1}
    files = export_of([riddle]), export_of([riddle | {"guesses": ["2211", "1234"]}])
    assert imported(*files).riddles_solved() == [2, 0, 0]


def test_an_import_keeps_a_best_score_whose_round_is_damaged():
    tab = Tab().start("hard")
    tab.win()
    tab.storage[f"mastermind:round:{tab.id}"] = "{"
    tab.import_(export_of([ROUND]))
    assert tab.view["best"] == 700


@pytest.mark.parametrize("moves", [{"guesses": ["1234"]}, {"guesses": [], "gave_up": True}])
def test_the_limit_is_a_little_above_the_export_of_a_full_storage(moves):
    """The shortest rounds grow most in an export."""
    storage = storage_of([ROUND | moves | {"id": "plain-1", "ended": 0}])
    stored = sum(len(key + text) for key, text in storage.items())
    exported = len(Tab(storage).export()) - len(Tab().export()) + len(",")
    assert 0.8 * MAX_BYTES < 5 * 2**20 / stored * exported < 7_000_000 < MAX_BYTES
