"""The site moves, closes or is replaced."""

import json

from playwright.sync_api import expect

from tests.support.server import PATH, Server
from web.bundle.tools import DIST

ASK_THE_WORKER = """() => new Promise(resolve => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = ({data}) => resolve(data);
    navigator.serviceWorker.controller.postMessage("Has the site gone?", [port2]);
})"""


def installed(player):
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    return player


def leftovers(player):
    return player.page.evaluate(
        """async () => [
            ...(await navigator.serviceWorker.getRegistrations()).map(({scope}) => scope),
            ...(await caches.keys()),
        ]"""
    )


def expect_heading(player, text):
    expect(player.page.locator("h1")).to_have_text(text)


def test_without_rounds_the_next_project_on_the_port_shows(new_player, server, tmp_path):
    player = installed(new_player(locale="de-DE").visit())
    player.page.evaluate("caches.open('another site')")
    (tmp_path / "index.html").write_text("<h1>Snake</h1>")
    server.folders[PATH] = tmp_path
    player.page.goto(server.url, wait_until="commit")
    expect_heading(player, "Snake")
    assert leftovers(player) == ["another site"]


def test_after_a_move_an_export_is_offered_until_the_player_goes_on(player, server):
    installed(player).start().win()
    with Server(DIST) as new_home:
        server.new_url, server.faults = new_home.url, {"/": "moved"}
        for query in ("?saved-rounds", "?stay", ""):
            expect(player.visit(server.url + query)["go-on"]).to_be_visible()
        with player.page.expect_download() as download:
            player["notice-export"].click()
        assert len(json.loads(download.value.path().read_bytes())["rounds"]) == 1
        player["go-on"].click()
        player.page.wait_for_url(new_home.url, wait_until="commit")
    server.mend()
    player.page.goto(server.origin + "/elsewhere")
    assert leftovers(player) == []


def test_after_a_first_visit_in_another_language_the_root_needs_no_server(new_player, server):
    server.cache_control = "no-store"
    player = installed(new_player(locale="de-DE").visit())
    player.start().win()
    for fault in ("down", "held", "missing"):
        server.mend()
        server.faults = {"/": fault}
        player.page.goto(server.url, wait_until="commit")
        player.expect_value("best", 200)
        assert player.page.url == f"{server.url}de/"
    expect(player.await_engine()["notice-export"]).to_be_visible()
    player["go-on"].click()
    expect_heading(player, "404")


def test_passing_trouble_and_a_sign_in_page_are_no_move(player, server):
    kept = leftovers(installed(player))
    half_deployed = {"sw.js": None, "/": "missing"}
    with Server(DIST) as portal:
        portal.faults, server.new_url = {"/": "html"}, portal.url
        for faults in [half_deployed, *({"/": f} for f in ("down", "busy", "portal", "html"))]:
            server.faults = faults
            assert player.page.evaluate(ASK_THE_WORKER) is False, faults
    player.visit().start().win()
    assert leftovers(player) == kept

    # Nor is the offline copy dropped if the site is back by the time that the player goes on.
    server.faults = {"/": "missing"}
    expect(player.visit()["go-on"]).to_be_visible()
    server.mend()
    player["go-on"].click()
    expect(player["go-on"]).to_have_count(0)
    assert leftovers(player) == kept
