import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.screens import (
    SCROLLS_SIDEWAYS,
    SIDEWAYS_PHONES,
    SIZES,
    STAND_IN,
    resize,
    show_every_screen,
)

CONTROLS = ".swatch, .pencil, .clear, .check"
ROWS = ".secret, .rows > li"
MEASURE = """selector => [...document.querySelectorAll(selector)].map(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const hits = y => element.contains(document.elementFromPoint(x + width / 2, y));
    const inside = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight + 0.5;
    return {x, y, width, height, seen: inside && hits(y + 2) && hits(y + height - 2)};
})"""


def measure(player, selector):
    player.pause()
    return player.page.evaluate(MEASURE, selector)


def expect_the_current_row_to_follow_the_last(player, size):
    *_, last, current = measure(player, ".secret, .sent, .current")
    gap = current["y"] - last["y"] - last["height"]
    assert -0.5 <= gap <= (0.5 if player["row"].count() else 16), size
    holes = measure(player, ".hole")
    assert all(box["seen"] and min(box["width"], box["height"]) >= 44 for box in holes), size
    for at, peg in enumerate(measure(player, ".sent .peg")):
        assert middle(peg) == pytest.approx(middle(holes[at % 4]), abs=1), size


def middle(box):
    return box["x"] + box["width"] / 2


def test_all_fits_the_controls_stay_put_and_no_message_covers_a_row(player):
    # The most rows, and the most colors.
    for level in ("easy", "hard"):
        turns = oracle.LEVELS[level][1]
        player.start(level)
        first_places = {}
        for misses in (1, turns - 2, 1):
            player.press("1", "Enter")
            player.expect_message("Fill all four holes")
            for size in SIZES:
                resize(player, size)
                controls = measure(player, CONTROLS)
                assert controls == first_places.setdefault(size, controls), size
                assert min(min(box["width"], box["height"]) for box in controls) >= 44, size
                parts = measure(player, f"{CONTROLS}, {ROWS}, .toast")
                assert all(box["seen"] for box in parts), (level, size)
                expect_the_current_row_to_follow_the_last(player, size)
            player.press("Backspace")
            player.miss(misses)
        for size in SIZES:
            resize(player, size)
            parts = measure(player, f"{ROWS}, .result button")
            assert all(box["seen"] for box in parts), (level, size)
            assert len({round(box["width"]) for box in measure(player, ".board .peg")}) == 1, size
        player["menu"].click()


def test_the_menu_and_the_daily_fit_a_phone_either_way_up(new_player):
    def expect_to_fit(selector):
        for size in [*SIZES[:3], (390, 660), *SIDEWAYS_PHONES]:
            resize(player, size)
            assert {box["seen"] for box in measure(player, selector)} == {True}, (selector, size)

    player = new_player(timezone_id="UTC")
    # The tallest calendar: a month of six weeks, on its last day.
    player.page.clock.set_fixed_time("2027-01-31T12:00:00Z")
    player.visit()
    expect_to_fit(".menu button")
    player.open_page("daily").start().win()
    expect_to_fit(".result button")
    player["menu"].click()
    player.start().miss()
    player["leave"].click()
    expect(player["resume"]).to_be_visible()
    expect_to_fit(".menu button")
    player.open_page("daily")
    expect_to_fit(".daily-page .entry")
    assert {box["seen"] for box in measure(player, "button.day")} == {True}


def test_on_a_short_or_sideways_phone_only_the_history_scrolls(player):
    player.start()
    places = {}
    for misses in (0, 11):
        player.miss(misses)
        for size in [(320, 400), *SIDEWAYS_PHONES]:
            resize(player, size)
            player.page.evaluate("new Promise(requestAnimationFrame)")
            controls = measure(player, CONTROLS)
            assert controls == places.setdefault(size, controls), size
            assert [box["seen"] for box in controls + measure(player, ".current")] == [True] * 10
            if misses:
                rows = measure(player, ".sent")
                assert (rows[0]["seen"], rows[-1]["seen"]) == (False, True), size


def test_a_drills_buttons_fit_a_phone_either_way_up(new_player):
    player = new_player(script=STAND_IN)
    assert "drill" in show_every_screen(player)  # It stops there.
    for size in [*SIZES[:3], *SIDEWAYS_PHONES]:
        resize(player, size)
        assert {box["seen"] for box in measure(player, ".drill-buttons .button")} == {True}, size


def test_with_200_percent_text_or_400_percent_zoom_every_screen_stays_usable(new_player):
    player = new_player(size=(320, 568), script=STAND_IN)
    browser = player.page.context.new_cdp_session(player.page)
    for name in show_every_screen(player):
        for size, text in [((320, 200), 16), ((320, 568), 32)]:
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            resize(player, size)
            expect(player.page.locator("body")).to_have_css("font-size", f"{text}px")
            assert not player.page.evaluate(SCROLLS_SIDEWAYS), (name, size)
            if name == "late round":
                for control in player.page.locator(f"{CONTROLS}, .hole").all():
                    control.click(trial=True)
    viewport = player.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_row_that_is_tapped_stays_in_view_and_confetti_widens_nothing(player):
    resize(player, (320, 420))
    player.start().miss(11)
    player.page.emulate_media(reduced_motion="no-preference")
    player.win()
    widths = """document.getAnimations().map(animation => {
        animation.currentTime = 0;
        return document.documentElement.scrollWidth;
    })"""
    assert set(player.page.evaluate(widths)) == {320}
    player.page.emulate_media(reduced_motion="reduce")
    player["row"].first.click()
    expect(player["row"].first).to_have_attribute("aria-pressed", "true")
    player.pause()
    expect(player["row"].first).to_be_in_viewport(ratio=0.9)
