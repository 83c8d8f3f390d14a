"""The daily puzzle, sharing and challenge links."""

from playwright.sync_api import expect

from web.bundle.host import host_of, host_settings

SHEET = "navigator.share = async ({text}) => { window.shared = text }"
NO_SHEET = "delete Navigator.prototype.share"


def start_daily(player):
    player.open_page("daily")
    player["level-easy"].click()
    expect(player["give-up"].or_(player["result"])).to_be_visible()


def shared_link(player):
    player["share"].click()
    player.until("window.shared")
    return player.page.evaluate("shared").split()[-1]


def test_the_daily_streak_holds_through_a_clock_change_and_a_daily_counts_once(new_player):
    player = new_player(timezone_id="America/New_York")
    player.page.clock.set_fixed_time("2027-03-14T00:30:00-05:00")
    start_daily(player.visit())
    player.guess("3364")
    player.reload()["menu"].click()
    start_daily(player)
    expect(player["result"]).to_have_attribute("data-score", "200")

    player.page.clock.set_fixed_time("2027-03-15T00:30:00-04:00")
    player["menu"].click()
    start_daily(player)
    player.win()
    player.open_statistics().expect_value("stat-streak", 2)
    player.expect_value("stat-played", 2)


def test_an_open_page_moves_on_at_midnight_and_any_past_day_can_be_played(new_player):
    player = new_player(timezone_id="UTC", locale="en-GB")
    player.page.clock.set_fixed_time("2027-01-04T21:30:00Z")
    start_daily(player.visit())
    player.win()
    player.expect_value("daily-streak", 1)
    player.expect_caption("Next daily in 2 h 30 min")
    player.page.get_by_role("button", name="Today's Medium").click()
    expect(player["check"]).to_be_visible()
    expect(player["daily-date"]).to_have_count(0)

    player.page.clock.set_fixed_time("2027-01-05T00:00:01Z")
    expect(player["daily"]).to_contain_text("Jan 5")
    player.open_page("daily")
    expect(player["calendar-day"]).to_have_count(5)
    expect(player.page.locator(".calendar .week > *").first).to_have_text("Mo")
    expect(player["calendar-day"].nth(3)).to_contain_text("Easy: Won in 1 guess.")
    player["calendar-day"].nth(2).click()
    player.start("hard").win()
    expect(player.reload()["daily-date"]).to_have_attribute("data-date", "2027-01-03")
    player.expect_value("daily-streak", 1)
    player.expect_value("best", 700)


def test_a_friend_plays_the_same_secret_and_keeps_their_own_round(player, new_player):
    sender = new_player(script=SHEET).visit().start("medium")
    secret = sender.peek()
    sender.win()
    link = shared_link(sender)

    friend = player.start()
    friend.miss()
    friend.page.goto(link + ").")
    expect(friend.page.locator(".hud")).to_contain_text("Challenge")
    expect(friend["rival"]).to_have_attribute("data-guesses", "1")
    friend.expect_caption("right color, wrong place")
    friend.miss()
    friend.guess(secret)
    expect(friend["rival"]).to_contain_text("Your friend wins, with one guess.")
    expect(friend["result"].locator(".primary")).to_have_text("Send your result back")
    expect(friend["result"]).to_have_attribute("data-status", "won")
    friend.expect_value("best", 0)
    friend["menu"].click()
    friend["resume"].click()
    expect(friend["row"]).to_have_count(1)
    expect(friend["check"]).to_be_visible()


def test_a_link_pasted_over_a_board_is_read_before_the_history_moves(new_player):
    late = "addEventListener('hashchange', event => event.stopImmediatePropagation())"
    player = new_player(script=late).visit().start()
    player.page.goto(f"{player.url}#c1-hard-fhsrlhghkqdkmrmktb")
    expect(player.page.locator(".hud")).to_contain_text("Challenge")
    player.until("history.state?.depth === 1 && !location.hash")
    player.back()
    expect(player["level-easy"]).to_be_visible()


def test_a_link_shows_its_board_before_python_is_up(new_player, server):
    server.faults = {".wasm": "held"}
    link = f"{server.url}?utm_source=x#c1-hard-fhsrlhghkqdkmrmktb"
    player = new_player().visit(link, engine="loading")
    player.press(*"3832", "Enter")
    player.expect_message("Your move is kept")
    server.mend()
    expect(player.await_engine()["result"]).to_have_attribute("data-score", "700")


def test_a_damaged_link_says_so_and_starts_nothing(new_player):
    player = new_player()
    player.visit(f"{player.url}#c1-hard-bcdf")
    player.expect_message("link is damaged")
    expect(player["level-easy"]).to_be_visible()
    assert set(player.storage()) == {"mastermind:landing"}
    player.visit(f"{player.url}?other#section").settled()
    expect(player.page.locator(".toast")).to_have_count(0)


def test_without_a_share_sheet_the_text_is_copied_or_else_shown(new_player, server):
    player = new_player(script=NO_SHEET, permissions=["clipboard-read", "clipboard-write"])
    player.visit().start().win()
    player["share"].click()
    player.expect_message("Copied")
    text = player.page.evaluate("navigator.clipboard.readText()")
    assert text.startswith(
        f"{host_of(host_settings()).name} · Easy · 1/12\n⚫⚫⚫⚫\n{server.url}#c3-easy-"
    )

    player.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); 0")
    player["share"].click()
    field = player.page.get_by_role("textbox")
    expect(field).to_be_focused()
    assert field.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == text


def test_the_menu_is_reached_from_a_link_that_opened_the_page(new_player):
    for fragment, way_out in (("c1-hard-fhsrlhghkqdkmrmktb", "leave"), ("daily", "back")):
        player = new_player()
        player.visit(f"{player.url}#{fragment}")[way_out].click()
        player.until("history.state.depth === 0")
        player.settled()
        expect(player["riddles"]).to_be_visible()


def test_an_app_on_the_home_screen_of_ios_shares_its_export_and_downloads_nothing(player):
    downloads = []
    player.page.once("download", downloads.append)
    player.open_statistics().page.evaluate(
        """navigator.standalone = true;
        navigator.share = async ({files}) => { window.shared = await files[0].text() }; 0"""
    )
    player["export"].click()
    player.until("window.shared?.includes('mastermind-rounds')")
    player.page.evaluate("delete navigator.standalone; delete navigator.share")
    assert downloads == []
