from playwright.sync_api import expect

from tests.support import oracle
from web.bundle.host import host_of, host_settings


def test_each_level_is_won_from_the_feedback_on_screen(player):
    for level, (colors, _, base) in oracle.LEVELS.items():
        player.start(level)
        expect(player.page.locator("[data-testid^=color-]")).to_have_count(colors)
        player.solve(level)
        rows = player.rows()
        score = max(50, base - 20 * (len(rows) - 1))
        expect(player["result"]).to_have_attribute("data-status", "won")
        expect(player["result"]).to_have_attribute("data-secret", rows[-1][0])
        expect(player["result"]).to_have_attribute("data-score", str(score))
        player.expect_value("best", score)
        player["menu"].click()


def test_running_out_of_guesses_loses_and_a_reload_is_no_escape(player):
    player.start("hard").miss(7)
    rows, secret = player.rows(), player.peek()
    assert player.reload().rows() == rows
    player.miss()
    expect(player["result"]).to_have_attribute("data-status", "lost")
    expect(player["result"]).to_have_attribute("data-score", "0")
    expect(player.page.locator(".secret .pegs")).to_have_text(secret)
    player.expect_value("best", 0)


def test_the_best_score_and_a_half_filled_row_outlast_the_tab(player, new_player):
    player.start().win()
    player["again"].click()
    player.tap("25")
    player.settled()
    for tab in (player.reload(), new_player(beside=player).visit()):
        tab.expect_value("best", 200)
        tab.expect_holes("2500", selected=3)


def test_each_key_edits_the_row(player):
    player.start("medium")
    for keys, holes, selected in [
        ("1 2 8 9 0", "1200", 3),
        ("Delete", "1200", 3),
        ("Backspace", "1000", 2),
        ("ArrowLeft ArrowLeft", "1000", 1),
        ("Delete", "0000", 1),
        ("ArrowRight ArrowRight ArrowRight ArrowRight 7", "0007", 1),
        ("3 4 5 6", "3456", 4),
    ]:
        player.press(*keys.split())
        player.expect_holes(holes, selected)
    player.press("Enter")
    expect(player["row"]).to_have_attribute("data-guess", "3456")


def test_taps_edit_the_row_and_an_incomplete_one_is_not_sent(new_player):
    player = new_player(has_touch=True, is_mobile=True, motion=True).visit()
    for testid in ["level-easy", "color-1", "color-1", "color-2", "hole-2", "color-6", "check"]:
        player[testid].tap()
    player.expect_holes("1620", selected=3)
    player.expect_message("Fill all four holes")
    player["clear"].tap()
    player["clear"].tap()
    player.expect_holes("1000", selected=2)
    for testid in ["color-3", "color-4", "color-5", "check"]:
        player[testid].tap()
    expect(player["row"]).to_have_attribute("data-guess", "1345")
    assert player.page.evaluate("visualViewport.scale") == 1


def test_giving_up_asks_first(player):
    player.start()["give-up"].click()
    expect(player["confirm"]).to_be_visible()
    player.press("Enter")
    expect(player["confirm"]).to_have_count(0)
    expect(player["result"]).to_have_count(0)
    player.give_up()
    player["menu"].click()
    expect(player["level-hard"]).to_be_visible()


def test_the_page_is_the_same_whatever_the_secret(player):
    pages = {}
    while len(pages) < 2:
        secret = player.start().peek()
        pages[secret] = player.page.locator("#game").inner_html()
        player["leave"].click()
    assert len(set(pages.values())) == 1


def test_the_policy_binds_the_worker_too(player):
    elsewhere = player.url.replace("127.0.0.1", "localhost") + "elsewhere"
    request = """url => new Promise(resolve => {
        addEventListener("securitypolicyviolation", event => resolve(event.effectiveDirective));
        const request = new XMLHttpRequest();
        request.open("GET", url);
        request.send();
    })"""
    for place in (player.page, player.page.workers[0]):
        assert place.evaluate(request, elsewhere) == "connect-src"


def test_the_manual_is_there_without_javascript(new_player):
    page = new_player(java_script_enabled=False).visit(engine="loading").page
    expect(page.get_by_role("heading", name="How to Play")).to_be_visible()
    expect(page.locator("#faq summary")).to_have_count(14)
    expect(page.locator("#faq")).to_contain_text("200 on Easy, 400 on Medium and 700 on Hard")
    for words in (
        "no peg at all",
        "An incomplete row is never sent",
        "daily puzzle, or share a link",
    ):
        expect(page.locator("#faq")).to_contain_text(words)
    expect(page.get_by_role("heading", name="More Games")).to_be_visible()
    name = host_of(host_settings()).name
    expect(page.get_by_role("heading", name=name)).to_be_attached()
    assert name in page.title()
