"""An import or an erase finishes, or the next start says that it did not."""

import contextlib
import json

import pytest

from mastermind.text import say
from tests.support.histories import export_of, rounds, storage_of
from tests.support.tab import Tab

NOTE = "mastermind:job"
WIN = {"level": "easy", "secret": "1234", "guesses": ["1234"]}
ROUNDS = [each | WIN for each in rounds(7)]
ROUNDS[3] |= {"level": "hard"}
RIDDLE = ROUNDS[0] | {"id": "riddle-1", "guesses": ["1122", "1234"], "given": 1}
FILE = export_of([*ROUNDS, RIDDLE])


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    monkeypatch.setattr("mastermind.page.tasks.storage._WRITES_PER_SLICE", 2)


class ClosedError(Exception):
    pass


class Closing(Tab):
    """It closes after so many slices of writing. With `is_full`, storage cannot grow."""

    slices, is_full = -1, False

    def commit_slice(self, writes):
        room = len(str(self.storage))
        for write in writes:
            if self.is_full and write["value"] and len(str(self.storage)) >= room:
                return "full"
            assert not super().commit_slice([write])
        self.slices -= 1
        if self.slices == 0:
            raise ClosedError
        return ""


def cut_everywhere(storage, job, is_full=False):
    """What is stored after each slice, but for the last, which only removes the note."""
    left = []
    while True:
        tab = Closing(dict(storage))
        tab.slices, tab.is_full = len(left) + 1, is_full
        with contextlib.suppress(ClosedError):
            job(tab)
        if NOTE not in tab.storage:
            assert len(left) > 4
            return left
        left.append(tab.storage)


def assert_told_once_with_true_figures(storage, job):
    tab = Tab(storage)
    assert (tab.toast, Tab(storage).toast) == (say(f"{job}.cut_off"), "")
    levels = [json.loads(text)["level"] for key, text in storage.items() if ":round:" in key]
    assert tab.view["best"] == (700 if "hard" in levels else 200 if levels else 0)
    assert tab.stat("played") == len(levels)
    assert sum(tab.riddles_solved()) == ("mastermind:exercise:riddle-1" in storage)
    return tab


def test_an_import_that_is_cut_off_is_told_and_can_be_repeated():
    whole = Tab()
    whole.import_(FILE)
    for storage in cut_everywhere({}, lambda tab: tab.import_(FILE)):
        tab = assert_told_once_with_true_figures(storage, "import")
        tab.import_(FILE)
        assert tab.storage == whole.storage


@pytest.mark.parametrize("is_full", [False, True])
def test_an_erase_that_is_cut_off_is_told(is_full):
    whole = Tab(storage_of(ROUNDS))
    whole.import_(FILE)
    erase = lambda tab: tab.press("stats", "erase", "confirm")  # noqa: E731
    for storage in cut_everywhere(whole.storage, erase, is_full):
        assert_told_once_with_true_figures(storage, "erase")
