"""Twelve languages, and a thirteenth that is made up."""

import gzip
import re

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from mastermind.page.protocol.host import Host
from tests.support.checkout import build, buildable_checkout, replace_host_settings
from tests.support.pseudo_language import MARKUP, pseudo_catalog
from tests.support.screens import CUT_OFF, STAND_IN, show_every_screen
from tests.support.server import PATH
from tests.support.tab import HOME
from web.bundle.tools import DIST

CODES = ["en", "es", "pt", "fr", "de", "it", "pl", "ru", "ar", "hi", "ja", "zh"]
LINK = "c1-hard-fhsrlhghkqdkmrmktb"
ALL_TEXT = """() => {
    const copy = document.body.cloneNode(true);
    const untranslated = "[translate=no], a[target], noscript, .week";
    for (const part of copy.querySelectorAll(untranslated)) part.remove();
    const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
    const texts = [document.title, document.querySelector("meta[name=description]").content];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "aria-description", "title"])
        for (const part of copy.querySelectorAll(`[${name}]`)) texts.push(part.getAttribute(name));
    return texts.join(" ");
}"""


def language(player):
    return player.page.evaluate("document.documentElement.lang").partition("-")[0]


def choose(player, code):
    player["settings"].click()
    with player.page.expect_navigation(
        url=re.compile(r"/(\w\w/)?$" if code == "en" else f"/{code}/")
    ):
        player["language"].select_option(code)
    expect(player.page.locator("html")).to_have_attribute("lang", re.compile(f"^{code}"))
    return player.await_engine()


@pytest.mark.parametrize("code", CODES)
def test_every_screen_fits_a_small_phone_in_each_language(new_player, code):
    folder = "" if code == "en" else f"{code}/"
    assert len(gzip.compress((DIST / folder / "index.html").read_bytes())) <= 46_000
    player = new_player(size=(320, 568), script=STAND_IN)
    cut = {}
    for name in show_every_screen(player, folder):
        cut[name] = player.page.evaluate(CUT_OFF)
        if name == "board":
            places = [player[f"hole-{hole}"].bounding_box()["x"] for hole in "1234"]
            assert places == sorted(places)
        if name == "review of a repeat":
            assert ("repeats guess" in player.page.inner_text(".remark")) == (code == "en")
    assert language(player) == code
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl" if code == "ar" else "ltr")
    assert {name: parts for name, parts in cut.items() if parts} == {}


def test_the_root_follows_the_browser_until_a_language_is_chosen(new_player, server):
    server.cache_control = "no-store"
    script = "Object.defineProperty(navigator, 'languages', {value: ['nl', 'pt-PT', 'en']})"
    player = new_player(script=script).visit(f"{server.url}#{LINK}")
    assert language(player) == "pt"
    player.guess("1234")
    player.tap("56")
    player.until("navigator.serviceWorker.controller?.state === 'activated'")
    assert {path.removeprefix(PATH)[:9] for path in server.requests if ".mo" in path} == {
        "assets/pt"
    }

    player.settled()
    never = "WebAssembly.compile = () => new Promise(() => {})"
    player.page.add_init_script(f"if (sessionStorage.hold) {never}")
    player.page.evaluate("sessionStorage.hold = 'yes'")
    expect(player.reload(engine="loading").page.locator(".hud")).to_contain_text("Difícil")
    player.page.evaluate("delete sessionStorage.hold")
    player.reload()

    choose(player, "ja").expect_holes("5600")
    player.until(f"caches.match('{server.url}ja/')")
    server.faults = {"/": "down"}
    player["settings"].click()
    player["language"].select_option("de")
    expect(player.page.locator("dialog .toast")).to_be_visible()
    expect(player["language"]).to_have_value("ja")
    assert (language(player.visit()), len(player.rows())) == ("ja", 1)

    server.mend()
    player.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    player.press("ArrowLeft", "ArrowLeft")
    player.win()
    player["share"].click()
    assert f"\n{server.url}#c3-hard-" in player.page.evaluate("shared")
    assert player.open_statistics().export_file().isascii()


def expect_only_made_up_text(player, name):
    shared_link = rf"{re.escape(HOME)}#[\w-]+"
    text = re.sub(shared_link, "", player.page.evaluate(ALL_TEXT))
    text = text.replace(Host().name, "")
    assert MARKUP in text
    assert re.findall("[A-Za-z]+", text.replace(MARKUP, "")) == [], name
    assert player.page.locator("i").count() == 0


def engine_files(site):
    return {path.name for name in ("*.whl*", "library*") for path in site.glob(f"assets/{name}")}


def test_a_new_language_is_one_file_and_no_text_bypasses_it(new_player, server, tmp_path):
    checkout = buildable_checkout(tmp_path / "checkout")
    replace_host_settings(checkout, "")  # A host's own words are not translated.
    with (checkout / "mastermind" / "text" / "locales" / "xx.po").open("wb") as file:
        write_po(file, pseudo_catalog())
    assert build(checkout).returncode == 0
    server.folders[PATH] = checkout / "dist"
    assert engine_files(checkout / "dist") == engine_files(DIST) != set()
    player = new_player(size=(320, 568), script=STAND_IN)
    for name in show_every_screen(player, "xx/"):
        expect_only_made_up_text(player, name)
    expect(player.page.locator("html")).to_have_attribute("dir", "rtl")

    player = new_player(beside=player).visit(f"{server.url}xx/")
    player.start().miss()
    player.win()
    expect_only_made_up_text(player.open_review(), "a review by Pyodide")


def test_a_chosen_language_wins_at_every_address(new_player):
    script = "localStorage['mastermind:language'] = 'en'"
    player = new_player(script=script, locale="fr")
    player.page.goto(f"{player.url}de/", wait_until="commit")
    player.page.wait_for_url(player.url)
    assert language(player) == "en"
