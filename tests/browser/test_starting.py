"""Playing before Python is up, and a runtime that does not arrive as it should."""

import gzip
import itertools

from playwright.sync_api import expect

from tests.support.runtime import asset
from web.bundle.runtime import PLAIN_ONLY
from web.bundle.tools import DIST

RUNTIME_FILES = ["python.wasm*", "worker*", "library*", "unpacker*"]
FAULTS = {"short": "damaged", "missing": "be downloaded", "html": "damaged", "stalled": "stalled"}
# Unused rows give way to the caption, whose length depends on the feedback.
BOXES = """[...document.querySelectorAll(".hud, .rows > :not(.unused), .hole, .swatch, .check")]
    .map(element => JSON.stringify(element.getBoundingClientRect()))"""


def test_the_first_screen_needs_one_small_file(new_player, server):
    server.faults = {"assets/": "held"}
    player = new_player()
    player.page.goto(player.url, wait_until="domcontentloaded")
    player.start("hard").tap("81")
    player.expect_holes("8100", selected=3)
    assert len(gzip.compress((DIST / "index.html").read_bytes())) <= 46_000


def test_an_early_check_waits_with_real_progress_and_is_played_once(new_player, server):
    server.faults = {".wasm": "dripping"}
    player = new_player().visit(engine="loading").start()
    player.press(*"1239", "Backspace", "5", "6", "Enter", "Enter")
    expect(player.page.locator("progress")).to_be_visible()
    for _ in range(3):
        before = player.page.locator("progress").get_attribute("value")
        server.drops.release(2)
        player.until(f"document.querySelector('progress').value > {before}")
    assert player.page.locator("progress").evaluate("bar => bar.value") < 100
    player.press("4", "4")
    boxes = player.page.evaluate(BOXES)

    server.mend()
    player.await_engine()
    assert [guess for guess, _, _ in player.rows()] == ["1256"]
    if not player["result"].count():
        player.expect_holes("4400", selected=3)
        assert player.page.evaluate(BOXES) == boxes


def test_a_resumed_german_round_shows_its_texts_and_takes_input_before_python_is_up(
    new_player, server
):
    server.cache_control = "no-store"
    first = new_player(service_workers="block", locale="de-DE").visit().start()
    first.miss(2)
    first.tap("12")
    first.settled()
    server.faults = {".wasm": "held"}
    player = new_player(beside=first).visit(f"{server.url}de/", engine="loading")
    player.expect_holes("1200", selected=3)
    assert player.rows() == first.rows()
    texts = player.page.locator("#game").text_content()
    assert texts == first.page.locator("#game").text_content()
    assert "Aufgeben" in texts
    player.tap("3")
    player.expect_holes("1230", selected=4)
    server.mend()
    player.await_engine().expect_holes("1230", selected=4)


def test_a_bad_runtime_file_gets_a_message_and_a_retry(new_player, server):
    """A file that arrives is kept, so each is spoilt until its turn. The last meets every fault."""
    player = new_player()
    player.page.clock.install()
    turns = [*zip(RUNTIME_FILES, itertools.cycle(["short", "missing", "html"]))]
    turns += [(RUNTIME_FILES[-1], fault) for fault in FAULTS]
    for turn, (part, fault) in enumerate(turns):
        server.mend()
        server.faults = {asset(later).name: fault for later, _ in turns[turn:]}
        if turn == 0:
            player.page.goto(player.url)
            player.start().tap("123")
            runtime = player.page.evaluate("JSON.parse(built.textContent).runtime")
            assert {runtime[name]["url"] for name in runtime.keys() - PLAIN_ONLY} == {
                f"assets/{asset(each).name}" for each in RUNTIME_FILES
            }
        else:
            with player.page.expect_request(f"**/{asset(part).name}"):
                player["retry-load"].click()
        while fault == "stalled" and not player["retry-load"].count():
            player.page.clock.run_for(5000)
        player.await_engine("failed").expect_message(FAULTS[fault])
    server.mend()
    player["retry-load"].click()
    player.await_engine().expect_holes("1230", selected=4)
    player.press("4", "Enter")
    expect(player["row"]).to_have_attribute("data-guess", "1234")


def test_a_slow_download_that_still_moves_is_no_failure(new_player, server):
    server.faults = {".wasm": "dripping"}
    player = new_player()
    player.page.clock.install()
    player.visit(engine="loading").start().press(*"1234", "Enter")
    for _ in range(8):
        before = player.page.locator("progress").get_attribute("value")
        server.drops.release()
        player.until(f"document.querySelector('progress').value > {before}")
        player.page.clock.run_for(9000)
    player.await_engine("loading")
    server.mend()
    assert len(player.await_engine().rows()) == 1


def test_the_round_goes_on_however_the_worker_dies(new_player):
    player = new_player(errors_expected=True)
    player.page.clock.install()
    player.resume(secret="6543")
    deaths = ["close()", "{ onmessage = null }"]
    for sent, death in enumerate(deaths, 1):
        player.page.workers[-1].evaluate(f"onmessage = () => {death}; 0")
        with player.page.expect_worker():
            player.press(*"1234", "Enter")
            player.page.clock.run_for(11_000 if "null" in death else 0)
        expect(player["row"]).to_have_count(sent)
        player.settled()
    player.win()
    expect(player["result"]).to_have_attribute("data-score", "160")
