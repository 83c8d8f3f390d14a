from playwright.sync_api import expect

from web.bundle.tools import DIST

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


def test_blocked_storage_is_told_once_and_the_game_plays(new_player):
    player = new_player(script=BLOCKED).visit()
    player.expect_message("can't save")
    player.page.get_by_role("button", name="Dismiss").click()
    player.start().solve()
    expect(player["best"]).not_to_have_attribute("data-value", "0")
    expect(player.page.locator("#game .notice")).to_have_count(0)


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
    player.expect_message("needs WebAssembly")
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
