"""What only a browser shows of riddles: the notes, the fit of the board, and the printed sheet."""

import json
import re

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.screens import CUT_OFF, SCROLLS_SIDEWAYS, STAND_IN, resize
from tests.support.tab import Tab

SIX_ROWS = "r1-hard-334400-717600-535101-358102-321701-214601"
# What is off the screen or covered, or too small to tap.
OUT_OF_REACH = """() => [...document.querySelectorAll(
    "[data-wrong=false] .target, .sent, .reason, .note, .hole, .swatch, .check, .tools button"
)].filter(part => {
    const {x, y, width, height} = part.getBoundingClientRect();
    const hits = y => part.contains(document.elementFromPoint(x + width / 2, y));
    return !hits(y + 2) || !hits(y + height - 2) || Math.min(width, height) < 23.9;
}).map(part => part.dataset.testid ?? part.className)"""


def expect_crossed_out(player, *notes):
    expect(player.page.locator(".note[aria-pressed=true]")).to_have_count(len(notes))
    for note in notes:
        expect(player[f"note-{note}"]).to_have_attribute("data-mark", "out")


def test_six_rows_fit_the_smallest_phone_and_notes_by_touch_and_key_outlast_a_reload(new_player):
    player = new_player(size=(320, 568), has_touch=True, is_mobile=True)
    player.visit(f"{player.url}#{SIX_ROWS}")
    expect(player["row"]).to_have_count(6)

    def expect_all_to_fit():
        expect(player.page.get_by_text("Working…")).to_be_hidden()
        player.pause()
        assert player.page.evaluate(OUT_OF_REACH) == player.page.evaluate(CUT_OFF) == []
        assert not player.page.evaluate(SCROLLS_SIDEWAYS)

    expect_all_to_fit()
    player["note-4-8"].tap()
    expect_crossed_out(player, "4-8")
    player["note-1-3"].focus()
    player.press("Space")
    player.press("p")
    expect(player["pencil"]).to_have_attribute("aria-pressed", "true")
    player.sent_peg(3, 2).tap()
    player.press("p")
    expect_crossed_out(player, "4-8", "1-3", "2-3")
    player["hint"].tap()
    expect(player["show-step"]).to_be_in_viewport(ratio=1)
    expect(player["check"]).to_be_in_viewport(ratio=1)
    player.press(*"1111", "Enter")
    expect(player.page.locator(".reason")).to_contain_text("Your answer is not the secret.")
    expect_all_to_fit()
    player.settled()
    player.reload().expect_holes("1111")
    expect_crossed_out(player, "4-8", "1-3", "2-3")
    expect(player["row"]).to_have_count(6)


def test_the_days_riddle_opens_from_both_pages_and_counts_as_solved(new_player):
    player = new_player(timezone_id="UTC")
    player.page.clock.set_fixed_time("2027-03-08T12:00:00Z")
    player.visit()
    rows = [("4153", 0, 0), ("2473", 2, 0), ("7647", 0, 1)]
    player.open_page("riddles").expect_value("riddles-solved", 0)
    player["daily-riddle"].click()
    expect(player["row"]).to_have_count(3)
    assert player.rows() == rows
    (secret,) = oracle.possible("medium", rows)
    player.guess(secret)
    player["menu"].click()
    player.open_page("daily")["daily-riddle"].click()
    expect(player["result"]).to_have_attribute("data-secret", secret)
    player["menu"].click()
    player.open_page("riddles").expect_value("riddles-solved", 1)


def test_a_sheet_prints_its_riddles_on_one_page_and_their_answers_in_9_points(player):
    player.open_page("riddles")["print-sheet"].click()
    player["worked-answers"].click()
    for level, colors, difficulty in (("easy", 6, 1), ("hard", 8, 5)):
        player[f"level-{level}"].click()
        player[f"difficulty-{difficulty}"].click()
        expect(player["sheet"]).to_contain_text(f"{colors} colors · Difficulty {difficulty}")
        player.page.emulate_media(media="print")
        size = (
            player["sheet-answers"]
            .locator("ol > li")
            .first.evaluate("e => getComputedStyle(e).fontSize")
        )
        player.page.emulate_media(media="null")
        assert float(size.removesuffix("px")) * 72 / 96 >= 9
        for paper in ("A4", "Letter"):
            player["sheet-answers"].evaluate("answers => answers.style.display = 'none'")
            pages = re.findall(rb"/Type /Page\b", player.page.pdf(format=paper))
            player["sheet-answers"].evaluate("answers => answers.style.display = ''")
            assert len(pages) == 1, (level, difficulty, paper)


# The board's box, whether the card or the rows scroll inside themselves, and whether the page does.
WALK_LAYOUT = """() => {
    const {x, y, width, height} = document.querySelector(".board").getBoundingClientRect();
    const parts = [...document.querySelectorAll(".step, .step > *, .rows")];
    return {
        board: [x, y, width, height].map(Math.round).join(),
        isCut: parts.some(part => part.scrollHeight > part.clientHeight + 2),
        fits: document.querySelector(".walk-buttons").getBoundingClientRect().bottom <= innerHeight,
        type: parseFloat(getComputedStyle(document.querySelector(".step-text p")).fontSize),
    };
}"""


def test_a_walk_fits_a_phone_grows_on_a_projector_and_its_board_stays_put(new_player):
    player = new_player(script=STAND_IN)
    player.visit(engine="loading").until("window.givenCatalog")
    tab = Tab().follow("r1-hard-438221-124703-331402").give_up().press("explain").wait()
    answers = []
    for number in range(tab.find("step")["data-total"]):
        drawn = {"view": tab.view, "landing": None, "tab": f"screen {number}"}
        answers.append(json.dumps(tab.arrival | drawn))
        tab.press(tab.main_button)
    for size, least_type in [((390, 664), 13), ((1920, 1080), 26)]:
        resize(player, size)
        layouts = []
        for answer in answers:
            assert player.page.evaluate("given => show(given)", [answer, "step"])
            layouts.append(player.page.evaluate(WALK_LAYOUT))
        assert len({layout["board"] for layout in layouts}) == 1, size
        assert not any(layout["isCut"] for layout in layouts), size
        assert sum(layout["fits"] for layout in layouts) >= 0.9 * len(layouts), size
        assert min(layout["type"] for layout in layouts) >= least_type, size


def test_the_row_that_a_wrong_answer_contradicts_is_in_view_on_a_low_screen(player):
    resize(player, (740, 330))
    player.follow("r1-hard-588710-816411-166810-338801-426711")
    player.await_board().press(*"1122", "Enter")
    for part in (".lit", ".reason", ".current"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.95)
