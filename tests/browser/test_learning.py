"""What a new player is told, from the first screen to the first result."""

from playwright.sync_api import expect


def test_help_is_on_every_screen_and_leaves_the_round_as_it_was(player):
    def read_help():
        player["help"].click()
        player.expect_dialog("How to Play")
        for words in ("fill the selected hole", "black peg", "white peg", "drag", "Enter"):
            expect(player.page.get_by_role("dialog")).to_contain_text(words)

    read_help()
    player.press("Escape")
    player.start().miss()
    player.tap("12")
    read_help()
    player.page.get_by_role("button", name="FAQ").click()
    player.expect_dialog("FAQ")
    player.back()
    player.expect_dialog(None)
    expect(player.page.locator("#faq")).to_be_hidden()
    expect(player["check"]).to_be_in_viewport()
    player.expect_holes("1200", selected=3)
    expect(player["row"]).to_have_count(1)
    player.give_up()
    read_help()
    player.press("Escape")
    expect(player["result"]).to_be_visible()
    player["menu"].click()
    expect(player.page.locator("#faq")).to_be_visible()
    player["more-games"].click()
    player.page.get_by_role("dialog").get_by_role("link", name="Riddles").click()
    expect(player["daily-riddle"]).to_be_in_viewport()
