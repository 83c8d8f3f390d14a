import pytest
from playwright.sync_api import expect

from web.bundle.tools import DIST

# Each takes away what came with the oldest release that the docs name.
TOO_OLD = {
    "Firefox 120": "CSS.supports = () => false",
    "Safari 16.3": "delete Document.prototype.adoptedStyleSheets",
    "Chrome 111": "delete RegExp.prototype.unicodeSets",
}


@pytest.mark.parametrize("script", TOO_OLD.values(), ids=TOO_OLD)
def test_an_old_browser_gets_a_message_in_place_of_the_game(new_player, script):
    page = new_player(script=script).visit(engine="failed").page
    expect(page.locator(".too-old")).to_be_visible()
    expect(page.get_by_text("Firefox 121")).to_be_visible()
    expect(page.get_by_test_id("level-easy")).to_have_count(0)
    expect(page.locator("#game")).to_be_hidden()
    expect(page.get_by_role("heading", name="How to Play")).to_be_visible()


def test_safari_16_4_is_let_in_without_what_only_chrome_is_asked_for(new_player):
    safari = "Object.defineProperty(navigator, 'userAgent', {value: 'Version/16.4 Safari/605'});"
    player = new_player(script=safari + TOO_OLD["Chrome 111"])
    player.page.goto(player.url)
    expect(player["level-easy"]).to_be_visible()
    expect(player.page.locator(".too-old")).to_be_hidden()


def test_the_game_starts_and_saves_with_every_key_damaged(player):
    player.start().miss()
    player.tap("12")
    player.settled()
    player.page.evaluate(
        """for (const storage of [localStorage, sessionStorage])
            for (const [key, text] of Object.entries(storage))
                storage[key] = text.replace(/[1-6]/g, "9");"""
    )
    records = {key: text for key, text in player.storage().items() if "landing" not in key}
    player.reload().start("hard").win()
    player.expect_value("best", 700)
    assert records.items() <= player.storage().items()


def test_a_browser_without_webassembly_gets_its_own_advice(new_player):
    player = new_player(script="delete window.WebAssembly").visit(engine="failed")
    player.expect_message("Lockdown Mode")
    expect(player["retry-load"]).to_be_visible()


def test_a_page_opened_as_a_file_gets_its_own_advice(new_player):
    player = new_player().visit((DIST / "index.html").as_uri(), engine="failed")
    player.expect_message("python build.py serve")
    expect(player["retry-load"]).to_be_visible()


def test_a_worker_that_cannot_start_ends_in_a_message_and_a_retry(new_player):
    broken_until_mended = """const Real = Worker;
        Worker = function (url, options) {
            const nonsense = URL.createObjectURL(new Blob(["("], {type: "text/javascript"}));
            return new Real(window.mended ? url : nonsense, options);
        };"""
    player = new_player(script=broken_until_mended).visit(engine="failed")
    player.expect_message("could not start")
    player.page.evaluate("window.mended = true")
    player["retry-load"].click()
    player.await_engine().start().miss()
