"""The wait for Python, in a browser. `tests/shell/` has its rules one by one."""

from playwright.sync_api import expect

from tests.support.histories import listed
from tests.support.riddles import LINK
from tests.support.workers import late_answers


def expect_to_wait_for(player, title):
    expect(player.page.locator(".coming h2")).to_have_text(title)
    expect(player.page.locator(".coming progress")).to_be_visible()


def test_the_loading_screen_keeps_a_link_in_the_address_and_the_pegs_behind_it(new_player, server):
    server.faults = {".wasm": "held"}
    player = new_player().visit(engine="loading").open_page("riddles")
    player.expect_message("Getting the game ready")
    player["back"].click()
    player.start().tap("12")
    expect(player["pencil"]).to_be_disabled()
    player.back()
    expect(player.page.locator(".coming progress")).to_be_visible()
    player["back"].click()
    player.expect_holes("1200")

    player.until("history.state.depth === 1")
    player.page.goto(f"{player.url}#{LINK}")
    expect_to_wait_for(player, "Riddle")
    player["help"].click()
    player["close"].click()
    player.until(f"history.state.depth === 2 && location.hash === '#{LINK}'")
    expect_to_wait_for(player.reload(engine="loading"), "Riddle")

    server.mend()
    expect(player.await_engine()["row"]).to_have_count(4)
    expect(player.page).to_have_url(player.url)
    player["leave"].click()
    player.start().expect_holes("1200")


def test_late_answers_turn_no_double_press_into_another_press(new_player):
    player = new_player(script=late_answers(300), has_touch=True).visit()
    player.store_from_another_tab(listed(5))
    player.open_page("waiting")
    player.double_tap("dismiss")
    expect(player["waiting-round"]).to_have_count(4)
    player["back"].click()
    player.press(*player.start().peek(), "Enter", "Enter")
    expect(player["result"]).to_be_visible()
    player["help"].click()
    player.expect_dialog("How to Play")
    expect(player["result"]).to_be_visible()
    assert sum(":round:" in key for key in player.storage()) == 5
