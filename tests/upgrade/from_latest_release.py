"""A player of the latest release moves to this one. Its name keeps it out of the usual suite."""

import re

from playwright.sync_api import expect

from mastermind.records.links.round_link import Rival, with_result
from tests.support import oracle
from tests.support.histories import links
from tests.support.server import PATH
from web.bundle.tools import DIST


def release(player):
    return player.page.evaluate("JSON.parse(built.textContent).release")


def figures(player):
    """Played, won and best. The player is at the menu."""
    best = player["best"].get_attribute("data-value")
    player.open_statistics()
    counts = [player[f"stat-{name}"].get_attribute("data-value") for name in ("played", "won")]
    player.press("Escape")
    expect(player["stat-played"]).to_be_hidden()
    return (*map(int, counts), int(best))


def start_and_miss(player):
    """Starts again after a lucky first guess, since each release hides its secret differently."""
    while True:
        player.start().guess(oracle.next_guess("easy", []))
        if player.rows()[0][1] < 4:
            return
        to_menu(player)


def to_menu(player):
    player["leave"].click()
    expect(player["level-easy"]).to_be_visible()
    return player


def new_data(player):
    stored = player.storage()
    return {key: stored[key] for key in stored if re.search("riddle|rival|challenge|daily-", key)}


def to_daily(player):
    """The menu has buttons for the levels too, so it must have gone."""
    player["daily"].click()
    expect(player["stats"]).to_have_count(0)
    return player


def test_a_round_begun_offline_on_the_latest_release_ends_on_this_one(
    new_player, server, latest_release
):
    server.cache_control = "no-store"
    server.folders[PATH] = latest_release
    first = new_player().visit()
    first.until("navigator.serviceWorker.controller?.state === 'activated'")
    old_release = release(first)
    first.start().solve()
    to_menu(first).start().guess("1122")
    if not first["result"].count():
        first.give_up()
    to_menu(first)

    # This release is deployed while the player has no network.
    server.folders[PATH], server.faults = DIST, {"/": "down"}
    old = new_player(beside=first).visit()
    first.page.close()
    assert release(old) == old_release
    start_and_miss(old)
    rows = old.rows()
    counter = new_player(beside=old).visit()
    before = figures(to_menu(counter))
    counter.page.close()
    assert old.reload().rows() == rows

    server.mend()
    old.page.evaluate("navigator.serviceWorker.getRegistration().then(found => found.update())")
    old.until(f"caches.keys().then(names => !names.join().includes('{old_release}'))")
    assert (release(old), old.rows()) == (old_release, rows)

    # Whole: with the network gone again, all of it must come from the cache.
    server.faults = {"/": "down"}
    new = new_player(beside=old).visit()
    assert release(new) in (DIST / "index.html").read_text(encoding="utf-8")
    assert new.rows() == rows
    assert figures(to_menu(new)) == before

    # The old tab plays the round to its end, beside a solved riddle, a friend's link and a daily.
    new.open_page("riddles").start().win()
    expect(new["result"]).to_be_visible()
    to_menu(new).page.evaluate(
        "link => { location.hash = link }", with_result(links(1)[0], Rival(True, 3), "a play")
    )
    expect(new["rival"]).to_be_visible()
    to_menu(new)
    to_daily(new).start().miss()
    daily_rows = new.rows()
    to_menu(new).settled()
    kept = new_data(new)
    assert len(kept) == 5
    old.solve()
    assert release(old) == old_release
    assert new_data(old) == kept
    after = figures(new.reload())
    assert after[:2] == (before[0] + 1, before[1] + 1)
    assert after[2] >= before[2]
    assert new_data(new) == kept
    new.open_page("waiting")
    expect(new["waiting-round"]).to_have_count(2)
    new["back"].click()
    to_daily(new).start().settled()
    assert new.rows() == daily_rows

    # At the menu the old tab reloads itself into this release.
    with old.page.expect_event("load"):
        old["leave"].click()
    assert release(old.await_engine()) == release(new)
