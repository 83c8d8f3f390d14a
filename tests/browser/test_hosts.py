"""Servers that are not GitHub Pages, and a frame on another site."""

from playwright.sync_api import expect

# What IIS serves without being told of more types.
KNOWN_TYPES = {".html", ".js", ".txt", ".png", ".svg", ".zip", ".bin", ".wasm", ".xml"}


def test_every_language_plays_offline_on_a_host_with_all_three_quirks(new_player, server):
    server.refuses_folders, server.known_types = True, KNOWN_TYPES
    server.addition = b"<!-- by the host --><script src='/cdn-cgi/beacon.js'></script>"
    server.cache_control = "no-store"
    player = new_player(locale="de-DE").visit(f"{server.url}index.html")
    assert player.page.url == f"{server.url}de/index.html"
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    player.page.locator(".languages [lang=fr]").click()
    player.page.wait_for_url(f"{server.url}fr/index.html")
    player.await_engine().until(f"caches.match('{server.url}fr/')")

    server.faults = {"/": "down"}
    player.visit(f"{server.url}de/index.html").start().win()
    expect(player.page.locator("html")).to_have_attribute("lang", "fr")
    player.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    player["share"].click()
    assert f"{server.url}index.html#c3-" in player.page.evaluate("shared")
