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


def test_a_legend_stands_under_the_board_until_the_first_win_which_is_a_new_best(player):
    player.deal(secret="1234")
    for guess in ("1122", "5566"):
        player.expect_caption("Black:right placeWhite:right color, wrong place")
        player.guess(guess)
    player.win()
    expect(player["new-best"]).to_be_visible()
    assert player["result"].locator(".figures").inner_text().count("160") == 1
    expect(player["result"].locator(".primary")).to_have_text(["Play again"])
    expect(player["review"]).not_to_contain_text("is looking at")
    expect(player["review"].locator("span").first).not_to_be_empty()

    player["again"].click()
    player.miss(2)
    player.expect_caption(None)
    player.win()
    expect(player["result"]).to_have_attribute("data-score", "160")
    expect(player["new-best"]).to_have_count(0)
