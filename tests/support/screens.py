"""Walks through every screen of the game."""

from playwright.sync_api import expect

from tests.support.histories import export_of, rounds

SIZES = [(320, 568), (375, 550), (390, 844), (768, 1024), (1280, 800)]
SIDEWAYS_PHONES = [(568, 320), (844, 340)]


def every_screen(player):
    """Yields the name of each screen while it is showing."""
    yield "menu"
    player["daily"].click()
    expect(player["calendar-day"].first).to_be_visible()
    yield "daily menu"
    player["back"].click()
    player.open_statistics()
    yield "no statistics"
    player.press("Escape")
    player["settings"].click()
    player.expect_dialog("Settings")
    yield "settings"
    player.press("Escape")
    player["help"].click()
    player.expect_dialog("How to Play")
    yield "help"
    player.press("Escape")
    player.start("hard")
    yield "empty board"
    player.miss(5)
    player.press("p", "1", "2", "2", "ArrowUp", "Space", "ArrowUp", "Space", "Space")
    yield "pencil"
    player.press("p", "3", "4", "Enter")
    yield "late round"
    player["leave"].click()
    expect(player["resume"]).to_be_visible()
    yield "menu with a round"
    player["resume"].click()
    player["give-up"].click()
    expect(player["confirm"]).to_be_visible()
    yield "give up"
    player.press("Escape", "ArrowLeft", "ArrowLeft")
    player.win()
    yield "result"
    player["row"].nth(2).click()
    yield "explanation"
    player.open_review()
    yield "review"
    player["review-turn"].nth(3).click()
    yield "review of a turn"
    player.press("Escape")
    player.page.evaluate("delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    player["share"].click()
    yield "share"
    player.press("Escape")
    player.open_statistics().import_file(export_of(rounds(11)))
    player.expect_value("stat-played", 12)
    yield "statistics"
    for fold in player.page.locator(".fold > summary").all():
        fold.click()
    expect(player.page.locator(".trend")).to_contain_text("averages")
    yield "statistics, unfolded"
    player["erase"].click()
    expect(player["confirm"]).to_be_visible()
    yield "erase"
    player.press("Escape", "Escape")
    player.open_review()["review-turn"].nth(2).click()
    player["practice"].click()
    expect(player["row"]).to_have_count(2)
    player.miss()
    expect(player["verdict"]).to_be_visible()
    yield "practice"
    player["leave"].click()
    expect(player["daily"].locator(".day")).to_have_count(7)
    yield "menu after a win"
    player["riddles"].click()
    expect(player["back"]).to_be_visible()
    yield "riddles"
    player.start("hard").answer_wrongly()
    yield "riddle"
    player.give_up()
    yield "riddle's result"
    player["explain"].click()
    player["next-step"].click()
    expect(player["step"]).to_have_attribute("data-number", "2")
    yield "walk"


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.evaluate("new Promise(requestAnimationFrame)")


SCROLLS_SIDEWAYS = """[document.documentElement, document.querySelector("dialog")]
    .some(element => element.scrollWidth > element.clientWidth)"""

# What sticks out of its box or of the screen. A menu, board or result must also fit its height.
CUT_OFF = """() => {
    const scope = document.querySelector("dialog[open]") ?? document.querySelector("#game");
    const spills = [...scope.querySelectorAll("*")].filter(part => {
        const box = part.getBoundingClientRect();
        if (!box.width || part.children.length) return false;
        if (part.closest(".unseen, .peg, .split, .shield, input")) return false;
        const isTooWide = part.clientWidth && part.scrollWidth > part.clientWidth + 1;
        const isTooTall = part.matches("button") && part.scrollHeight > part.clientHeight + 3;
        const edge = part.closest(".scroller")?.getBoundingClientRect().right ?? innerWidth;
        return isTooWide || isTooTall || box.left < -1 || box.right > edge + 1;
    });
    const mustFit = scope
        .querySelectorAll(".check, :is(.menu, .result) > .quiet-line, .menu .example");
    const below = [...mustFit]
        .filter(part => part.getBoundingClientRect().bottom + scrollY > innerHeight + 1);
    const hud = [...scope.querySelectorAll(".hud")].filter(part => part.offsetHeight > 44);
    return [...spills, ...below, ...hud].map(part => part.textContent.slice(0, 40));
}"""
