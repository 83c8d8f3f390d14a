"""Playing with no network, and moving from one release to the next."""

import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.support.checkout import build_loosely, english_checkout
from tests.support.server import PATH
from web.bundle.tools import DIST

NEW_WORDS = "Words of the next release"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site after a change to the engine alone."""
    checkout = english_checkout(tmp_path_factory.mktemp("release") / "checkout")
    catalog = checkout / "mastermind" / "text" / "english" / "game.py"
    with catalog.open("a", encoding="utf-8") as file:
        file.write(f'CATALOG["result.cracked"] = "{NEW_WORDS} {{guesses}}"\n')
    return build_loosely(checkout)


def installed(player):
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    return player


def release(player):
    return player.page.evaluate("JSON.parse(built.textContent).release")


def look_for_update(player):
    """Returns whether a new release was installed."""
    return player.page.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing ?? registration.active;
            while (!["activated", "redundant"].includes(worker.state)) {
                await new Promise(resolve => worker.onstatechange = resolve);
            }
            return worker.state === "activated";
        }"""
    )


def test_after_one_visit_the_game_needs_no_network(new_player, server):
    player = installed(new_player().visit())
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    server.faults = {"/": "down"}
    for address in ("index.html", "?utm_source=x"):
        assert player.page.goto(server.url + address).ok
    player.visit().start().win()
    expect(player["result"]).to_have_attribute("data-status", "won")
    player["menu"].click()
    player.page.locator("footer > a").click()
    expect(player.page.locator("pre")).to_contain_text("Pyodide")


def test_with_no_network_the_root_opens_in_a_language_in_use_or_in_the_chosen_one(
    new_player, server
):
    server.cache_control = "no-store"
    player = installed(new_player(locale="de-DE").visit(f"{server.url}fr/"))
    server.faults = {"/": "down"}
    expect(player.visit().page.locator("html")).to_have_attribute("lang", "fr")

    server.mend()
    player["settings"].click()
    with player.page.expect_navigation(url=f"{server.url}ru/"):
        player["language"].select_option("ru")
    player.await_engine().until(f"caches.match('{server.url}ru/')")
    server.faults = {"/": "down"}
    later = new_player(beside=player).visit()
    expect(later.page.locator("html")).to_have_attribute("lang", "ru")
    later.start().win()


def test_an_app_installed_from_any_language_is_the_same_app_and_opens_in_that_language(new_player):
    player, ids = new_player(), set()
    for folder, language, direction in [
        ("", "en", "ltr"),
        ("ar/", "ar", "rtl"),
        ("fr/", "fr", "ltr"),
    ]:
        player.page.goto(player.url + folder)
        address = player.page.locator("link[rel=manifest]").evaluate("link => link.href")
        assert address == f"{player.url}assets/app-{language}.webmanifest"
        manifest = player.page.request.get(address).json()
        assert (manifest["lang"], manifest["dir"]) == (language, direction)
        assert urljoin(address, manifest["start_url"]) == player.url + folder
        assert urljoin(address, manifest["scope"]) == player.url
        ids.add(manifest["id"])
    assert len(ids) == 1
    for icon in manifest["icons"]:
        assert player.page.request.get(urljoin(address, icon["src"])).body().startswith(b"\x89PNG")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    page = player.visit(urljoin(address, manifest["start_url"])).page
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_without_service_workers_the_game_plays_online(new_player, server):
    player = new_player(script="delete Navigator.prototype.serviceWorker").visit().start()
    player.win()
    player.expect_value("best", 200)
    assert player.page.evaluate("caches.keys()") == []


def test_a_release_waits_for_the_round_and_brings_only_what_changed(
    new_player, server, next_release
):
    server.cache_control = "no-store"
    server.folders["/copy/"] = DIST
    copy = installed(new_player().visit(f"{server.origin}/copy/"))
    copy.page.evaluate("caches.open('another site')")
    foreign = copy.page.evaluate("caches.keys()")
    player = installed(new_player(beside=copy).visit()).start()
    old = release(player)
    player.tap("12")

    server.folders[PATH] = next_release
    server.requests.clear()
    assert look_for_update(player)
    player.expect_holes("1200")
    player.press("ArrowLeft", "ArrowLeft")
    player.win()
    expect(player["result"]).not_to_contain_text(NEW_WORDS)
    assert release(player) == old

    with player.page.expect_navigation():
        player["menu"].click()
    player.await_engine().start().win()
    expect(player["result"]).to_contain_text(NEW_WORDS)
    assets = {path for path in server.requests if "/assets/" in path}
    assert assets == {f"{PATH}assets/{next(next_release.glob('assets/library*')).name}"}
    ours = f"mastermind {PATH} {release(player)}"
    assert player.page.evaluate("caches.keys()") == [*foreign, ours]


def test_half_a_release_is_never_taken_and_a_whole_one_has_the_same_round(
    player, new_player, server, next_release, tmp_path
):
    server.cache_control = "no-store"
    installed(player).start().miss()
    old, rows = release(player), player.rows()
    server.folders[PATH] = shutil.copytree(next_release, tmp_path / "site")
    next(server.folders[PATH].glob("assets/library*")).unlink()
    assert not look_for_update(player)
    assert (release(player.reload()), player.rows()) == (old, rows)

    # Nor is a sign-in page taken for the game, or a page that was cut short.
    server.folders[PATH] = shutil.copytree(next_release, tmp_path / "portal")
    page = server.folders[PATH] / "index.html"
    for text in (page.read_bytes()[:-200], b"<h1>Sign in</h1></html>"):
        page.write_bytes(text)
        assert not look_for_update(player)

    server.folders[PATH], server.addition = next_release, b"<!-- added by the host -->"
    assert look_for_update(player)
    server.faults = {"/": "down"}
    later = new_player(beside=player).visit()
    assert release(later) != old
    assert later.rows() == rows


def test_a_retry_leaves_a_release_that_the_server_has_dropped(new_player, server, next_release):
    server.faults = {"library": "missing"}
    player = new_player().visit(engine="failed").start()
    player.tap("12")
    server.folders[PATH] = next_release
    server.mend()
    with player.page.expect_navigation():
        player["retry-load"].click()
    player.await_engine().expect_holes("1200")
