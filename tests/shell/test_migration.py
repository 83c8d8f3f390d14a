"""Old storage arrives whole, even if the tab closes halfway through or storage is full."""

import itertools
import json
from pathlib import Path

import pytest

from tests.support.shell import ShellTab
from tests.support.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD = [
    "format-1/storage",
    "format-2/storage",
    "format-2/riddle-with-a-wrong-answer",
    "format-2/waiting-events",
    "format-2/waiting-on-a-round",
    "format-3/riddle-of-format-2",
]


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def old_storage(name):
    stored = fixture(name).get("localStorage") or fixture(name)
    return {key: text for key, text in stored.items() if not key.endswith(("landing", "premove"))}


def what_a_player_finds(storage):
    """Each round that waits, as it looks when it is opened, and then the export."""
    tab, found = Tab(dict(storage)), []
    for id in tab.paused():
        tab.send("open", id=id)
        found.append((tab.record, tab.view["screen"], tab.row))
    assert found
    return found, tab.export()


@pytest.mark.parametrize("name", OLD)
def test_a_migration_that_is_cut_off_after_any_write_is_finished_by_the_next_visit(name):
    whole = what_a_player_finds(old_storage(name))
    for writes in itertools.count(1):
        tab = ShellTab(old_storage(name), loading=True)
        tab.budget, tab.closes = writes, True
        assert what_a_player_finds(tab.loaded().storage) == whole, writes
        if not tab.closed:
            assert writes > 2
            return


@pytest.mark.parametrize("name", OLD)
def test_a_migration_that_meets_a_full_storage_loses_nothing_and_play_goes_on(name):
    whole = what_a_player_finds(old_storage(name))
    tab = ShellTab(old_storage(name), loading=True)
    tab.budget = 0
    assert tab.loaded().trouble == "full"
    assert what_a_player_finds(tab.storage) == whole
    assert tab.send("back", depth=0).press("resume").row


def test_a_tab_and_its_waiting_answer_follow_a_riddle_to_its_new_id():
    left = fixture("format-3/riddle-of-format-2")
    tab = ShellTab(left["localStorage"], left["sessionStorage"])
    assert (tab.name, tab.pegs, tab.toast) == ("riddle", "4562", "")
    assert "riddle-easy" not in str(tab.storage)
    assert tab.find("note-2-3")[0]["data-mark"] == "out"
