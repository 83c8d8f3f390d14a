import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.screens import SIZES, every_screen, resize

CONTROLS = ".swatch, .hole, .clear, .check"
MEASURE = """selector => [...document.querySelectorAll(selector)].map(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const hits = y => element.contains(document.elementFromPoint(x + width / 2, y));
    const inside = x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight + 0.5;
    return {x, y, width, height, seen: inside && hits(y + 2) && hits(y + height - 2)};
})"""
SIDEWAYS = """[document.documentElement, document.querySelector("dialog")]
    .some(element => element.scrollWidth > element.clientWidth)"""


def measure(player, selector):
    return player.page.evaluate(MEASURE, selector)


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_the_board_fits_and_its_controls_stay_put_at_each_turn(new_player, level):
    player = new_player(reduced_motion="reduce").visit().start(level)
    first_places = {}
    for _ in range(oracle.LEVELS[level][1]):
        for size in SIZES:
            resize(player, size)
            controls = measure(player, CONTROLS)
            assert controls == first_places.setdefault(size, controls), size
            assert all(box["seen"] for box in controls), size
            assert min(min(box["width"], box["height"]) for box in controls) >= 44, size
            assert all(box["seen"] for box in measure(player, ".slot")), size
        player.miss()
    for size in SIZES:
        resize(player, size)
        assert all(box["seen"] for box in measure(player, ".slot, .result button")), size


def test_no_screen_scrolls_sideways(player):
    for name in every_screen(player):
        for size in SIZES:
            resize(player, size)
            assert not player.page.evaluate(SIDEWAYS), (name, size)


def test_where_the_height_runs_out_only_the_history_scrolls(new_player):
    player = new_player(size=(320, 400)).visit().start()
    places = measure(player, CONTROLS)
    player.miss(11)
    player.page.evaluate("new Promise(requestAnimationFrame)")
    rows = measure(player, ".sent")
    assert (rows[0]["seen"], rows[-1]["seen"]) == (False, True)
    assert measure(player, CONTROLS) == places
    assert all(box["seen"] for box in places)


@pytest.mark.parametrize(
    ("size", "text"), [((320, 568), 32), ((320, 200), 16)], ids=["200% text", "400% zoom"]
)
def test_enlarged_pages_stay_usable(new_player, size, text):
    player = new_player(size=size)
    fonts = {"fontSizes": {"standard": text}}
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", fonts)
    player.visit()
    assert player.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
    for name in every_screen(player):
        assert not player.page.evaluate(SIDEWAYS), name
        if name == "late round":
            for control in player.page.locator(CONTROLS).all():
                control.click(trial=True)


def test_pinch_zoom_stays_on(player):
    viewport = player.page.locator("meta[name=viewport]").get_attribute("content")
    assert "user-scalable" not in viewport
    assert "maximum-scale" not in viewport


def test_a_second_tap_on_check_presses_nothing_on_the_result(player):
    for size in SIZES:
        resize(player, size)
        (box,) = measure(player.start(), ".check")
        player.tap(player.peek())
        player["check"].click()
        expect(player["result"]).to_be_visible()
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.settled()
        expect(player.page.locator("dialog")).to_be_hidden()
        player["menu"].click()


def test_the_theme_follows_the_system_unless_it_is_set(new_player):
    player = new_player(color_scheme="dark").visit()
    page = player.page.locator("html")
    expect(page).to_have_css("background-color", "rgb(20, 22, 28)")
    player["settings"].click()
    player.page.get_by_label("Light").check()
    player.reload()
    expect(page).to_have_css("background-color", "rgb(245, 241, 233)")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stops_every_animation(new_player, motion, moves):
    watch = """for (const type of ["animationstart", "transitionrun"])
        addEventListener(type, () => window.moved = true)"""
    player = new_player(script=watch, reduced_motion=motion).visit().start()
    player.win()
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.page.evaluate("Boolean(window.moved)") == moves


def test_forced_colors_keep_pegs_and_feedback_apart(new_player):
    player = new_player(forced_colors="active").visit().start("hard")
    paints = """elements => elements.map(element => getComputedStyle(element).background)"""
    assert len(set(player.page.locator(".swatch .peg").evaluate_all(paints))) == 8
    player["leave"].click()
    player["daily"].click()
    expect(player["daily"]).to_have_css("forced-color-adjust", "none")
    assert len(set(player.page.locator(".example-line .pin").evaluate_all(paints))) == 3
