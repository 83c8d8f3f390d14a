"""A player of the latest release moves to this one. Its name keeps it out of the usual suite."""

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.server import PATH
from web.bundle.tools import DIST


def release(player):
    return player.page.evaluate("JSON.parse(built.textContent).release")


def installed_app(player):
    """Returns the addresses that a browser keeps when the player installs the game as an app."""
    return player.page.evaluate("""async () => {
        const manifest = document.querySelector("link[rel=manifest]").href;
        const {id, start_url} = await (await caches.match(manifest)).json();
        return {manifest, id, start: new URL(start_url, manifest).href};
    }""")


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


def test_a_round_begun_offline_on_the_latest_release_ends_on_this_one(
    new_player, server, latest_release
):
    server.cache_control = "no-store"
    server.folders[PATH] = latest_release
    first = new_player().visit()
    first.until("navigator.serviceWorker.controller?.state === 'activated'")
    old_release, app = release(first), installed_app(first)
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

    # The app is opened with the network gone again, so all of it must come from the cache.
    server.faults = {"/": "down"}
    new = new_player(beside=old).visit(app["start"])
    old.page.close()
    assert installed_app(new) == app
    assert release(new) in (DIST / "index.html").read_text(encoding="utf-8")
    assert new.rows() == rows
    assert figures(to_menu(new)) == before

    # The round is played to its end on this release.
    new["resume"].click()
    new.solve()
    new["menu"].click()
    after = figures(new)
    assert after[:2] == (before[0] + 1, before[1] + 1)
    assert after[2] >= before[2]
