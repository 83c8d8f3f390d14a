"""Double taps, Back and a stray focus cost nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import resize


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_second_tap_never_acts_on_what_the_first_brought_up(new_player, touch):
    player = new_player(has_touch=touch, is_mobile=touch, motion=touch).resume(secret="6543")
    player.miss(9)
    player.double_tap("color-6", touch)
    player.expect_holes("6600")
    player["leave"].click()
    player.double_tap("resume", touch)
    player.expect_holes("6600", selected=3)
    for testid, title in [("settings", "Settings"), ("help", "How to Play")]:
        player.double_tap(testid, touch)
        player.expect_dialog(title)
        player.press("Escape")
        player.expect_dialog(None)

    player.press("ArrowLeft", "ArrowLeft")
    for size in ((320, 568), (844, 340)) if touch else ((390, 844), (1280, 800)):
        resize(player, size)
        player.press(*player.peek())
        player.double_tap("check", touch)
        expect(player["result"]).to_have_attribute("data-status", "won")
        player.expect_dialog(None)
        player.double_tap("again", touch)
        player.expect_holes("0000", selected=1)
        player.expect_dialog(None)

    resize(player, (844, 340))
    player["leave"].click()
    # The coach's part comes later, and moves the button.
    expect(player.open_statistics()["skill"]).to_be_visible()
    player["erase"].click()
    confirm = player.middle("confirm")
    player.press("Enter")
    player.expect_value("stat-played", 2)
    player.double_tap("erase", touch, at=player.nearest("erase", to=confirm))
    expect(player["confirm"]).to_be_visible()
    player.expect_value("best", 200)


def test_back_closes_a_dialog_then_the_board_then_leaves_and_undoes_nothing(new_player):
    player = new_player().resume(secret="6543")
    player.guess("1122")
    player.tap("34")
    player["help"].click()
    player.expect_dialog("How to Play")
    player.back()
    player.expect_dialog(None)
    player.expect_holes("3400")
    player.back()
    player.open_statistics().back()
    expect(player["resume"]).to_be_visible()

    player.page.evaluate("addEventListener('popstate', () => window.moves++); window.moves = 0")
    player.page.evaluate("history.forward()")
    player.until("moves === 2")
    player.expect_dialog(None)
    player["resume"].click()
    player.expect_holes("3400")
    assert player.rows() == [("1122", 0, 0)]

    # What was closed by its own button leaves no step for Back to take.
    player["help"].click()
    player["close"].click()
    player["leave"].click()
    player.until("history.state.depth === 0")
    player.back()
    expect(player.page).not_to_have_url(player.url)


def test_keys_reach_the_board_after_any_dialog(player):
    resize(player, (390, 600))
    player.deal(secret="6543")
    player.guess("3456")
    for close in (lambda: player.press("Escape"), player["close"].click):
        player["settings"].click()
        close()
        player.guess("1122")
        player.expect_dialog(None)

    player.press(*"1234")
    player.expect_holes("1234")

    # A script has no fingers, so it may press one hook straight after another.
    hooks = ["pencil", "hole-1", "color-5", "check"]
    press = "id => document.querySelector(`[data-testid=${id}]`).click()"
    player.page.evaluate(f"hooks => hooks.forEach({press})", hooks)
    expect(player["row"].last).to_have_attribute("data-guess", "5234")
    player["leave"].click()
    expect(player["daily"]).to_be_visible()
    player.page.evaluate(f"hooks => hooks.forEach({press})", ["daily", "level-hard"])
    expect(player.page.locator(".hud")).to_contain_text("Daily")
