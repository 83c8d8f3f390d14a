"""What only a browser shows of the history: files, the real quota, other tabs and the lock."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.histories import export_of, listed, rounds, storage_of

SHARING = """navigator.canShare = () => true;
    navigator.share = async ({files}) => { window.shared = await files[0].text() };
    navigator.storage.persist = async () => window.askedToPersist = true;"""

# As if the tab were frozen just as it got the lock for the second slice of a job.
FREEZE = """() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (name, options, work) => request(name, options, () =>
        localStorage["mastermind:job"] ? new Promise(() => { window.isFrozen = true }) : work());
}"""


def test_the_chart_is_to_scale_and_back_returns_to_the_list_of_past_rounds(player):
    player.store(storage_of(rounds(12)))
    player.open_statistics().expect_value("stat-played", 12)
    widths = [bar.bounding_box()["width"] for bar in player.page.locator(".bars .bar").all()]
    wins = Counter(len(each["guesses"]) for each in rounds(12) if each["secret"] in each["guesses"])
    counts = [wins[guesses] for guesses in range(min(wins), max(wins) + 1)]
    assert widths == pytest.approx([max(widths) * count / max(counts) for count in counts], abs=5)
    player["past-rounds"].locator("summary").click()
    player["past-rounds"].get_by_role("combobox").select_option(index=1)
    expect(player["past-round"]).to_have_count(2)
    player["past-round"].last.click()
    expect(player["result"]).to_have_attribute("data-secret", rounds(12)[0]["secret"])
    player.back()
    expect(player["past-round"]).to_have_count(2)
    expect(player["past-round"].last).to_be_in_viewport()


def test_a_file_is_imported_and_then_exported_and_shared(new_player):
    player = new_player(script=SHARING).visit().open_statistics()
    assert not player.page.evaluate("window.askedToPersist")
    # Enough for several slices of reading and of writing.
    player.import_file(export_of(rounds(600)).decode().encode("utf-16"))
    player.expect_value("stat-played", 600)
    assert player.page.evaluate("askedToPersist")
    exported = player.export_file()
    player.import_file(b"\xef\xbb\xbf" + exported)
    player.expect_message("You already have everything")
    assert len(json.loads(exported)["rounds"]) == 600
    player["share-export"].click()
    player.until("window.shared")
    assert player.page.evaluate("shared").encode() == exported


def test_an_import_that_fills_storage_halfway_changes_nothing(new_player):
    player = new_player().visit()
    player.start().win()
    player.open_statistics().fill_storage(spare=40_000)
    before = player.storage()
    player.page.evaluate(
        """window.progress = new Set();
        new MutationObserver(() => progress.add(game.querySelector("progress")?.value))
            .observe(game, {subtree: true, childList: true, attributes: true})"""
    )
    player.import_file(export_of(rounds(900)))
    player.expect_message("Storage is full")
    assert player.page.evaluate("progress.size") > 5
    player.settled()
    assert player.storage().keys() - before.keys() <= {"mastermind:landing"}
    assert before.items() <= player.storage().items()


def test_with_full_storage_a_reload_is_no_undo_and_the_export_is_offered(new_player):
    player = new_player().visit()
    history = storage_of(rounds(3))
    player.store(history)
    player.fill_storage()
    player.start().miss(2)
    assert len(player.reload().rows()) == 2
    player.win()
    with player.page.expect_download() as download:
        player["notice-export"].click()
    assert len(json.loads(download.value.path().read_bytes())["rounds"]) == 4
    assert history.items() <= player.storage().items()


def test_erasing_asks_first_and_reaches_the_other_tabs(player, new_player):
    player.store({"another site": "its data"})
    player.start().win()
    other = new_player(beside=player).visit().start()
    other.miss()
    player.open_statistics()["erase"].click()
    expect(player["confirm"]).to_be_visible()
    player.press("Enter")
    expect(player["confirm"]).to_have_count(0)
    player.expect_value("stat-played", 1)
    player["erase"].click()
    player["confirm"].click()
    player.expect_value("stat-played", 0)
    player.expect_value("best", 0)
    expect(other["level-easy"]).to_be_visible()
    assert set(player.storage()) <= {"another site", "mastermind:landing"}
    assert player.storage()["another site"] == "its data"


def test_tabs_catch_up_and_count_each_round_once(player, new_player):
    player.start("hard").miss()
    second = new_player(beside=player).visit()
    second.miss()
    expect(player["row"]).to_have_count(2)
    player.win()
    expect(second["result"]).to_have_attribute("data-score", "660")
    second["menu"].click()
    second.open_statistics().expect_value("stat-played", 1)
    player["again"].click()
    player.give_up()
    second.expect_value("stat-played", 2)


def test_a_give_up_that_overlaps_a_win_in_another_tab_does_not_undo_it(new_player):
    player = new_player().visit()
    player.start().tap(player.peek())
    player.settled()
    other = new_player(beside=player).visit()
    other["give-up"].click()
    expect(other["confirm"]).to_be_visible()
    for tab in (player, other):  # So that both wait for the lock until it is released.
        tab.page.evaluate("() => { AbortSignal.timeout = () => new AbortController().signal }")
    hold = "new Promise(held => navigator.locks.request('mastermind:storage', () => new Promise("
    player.page.evaluate(hold + "release => { window.release = release; held() })))")
    pending = "(await navigator.locks.query()).pending.filter(l => l.name.endsWith('storage'))"
    player["check"].click()
    player.until(f"{pending}.length === 1")
    other["confirm"].click()
    player.until(f"{pending}.length === 2")
    player.page.evaluate("release()")
    for tab in (player, other):
        tab.settled()
        expect(tab["result"]).to_have_attribute("data-status", "won")


def test_a_tab_that_freezes_with_the_lock_in_an_import_stops_no_other(player, new_player):
    player.start().miss()
    frozen = new_player(beside=player).visit()
    frozen["leave"].click()
    frozen.open_statistics().page.evaluate(FREEZE)
    frozen.import_file(export_of(rounds(600)))
    frozen.until("window.isFrozen")
    player.miss()
    player.settled()
    assert player.page.evaluate("navigator.locks.query().then(({held}) => held.length)")
    stored = [json.loads(text) for key, text in player.storage().items() if ":round:" in key]
    assert [len(round["guesses"]) for round in stored if "ended" not in round] == [2]


def test_rounds_that_wait_are_listed_behind_one_continue(player):
    player.store_from_another_tab(listed(3))
    expect(player["resume"]).to_have_count(1)
    player["waiting"].click()
    expect(player["waiting-round"]).to_have_count(3)
    player.pause()
    player["dismiss"].first.click()
    expect(player["waiting-round"]).to_have_count(2)
    player.pause()
    player["waiting-round"].last.click()
    expect(player["check"]).to_be_visible()
    assert sum(":round:" in key for key in player.storage()) == 2
