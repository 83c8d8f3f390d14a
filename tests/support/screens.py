"""Every screen of the game, drawn by the engine in this process and shown by the built page."""

import functools
import json
import random

from mastermind.text import english_locale, say
from tests.support import oracle, own_board, riddles
from tests.support.histories import export_of, rounds
from tests.support.tab import Tab
from web.bundle.languages import speaking

SIZES = [(320, 568), (375, 550), (390, 844), (768, 1024), (1280, 800)]
SIDEWAYS_PHONES = [(568, 320), (844, 340)]


def every_screen(tab):
    """Yields a screen's name, the tab while it is there, and a hook that the page must draw.

    A line here puts a screen through axe, large text, and the fit and wording of each language.
    A name that ends in "unfolded" has the page open its folds.
    """
    yield "menu", tab, "level-easy"
    yield "questions", tab.press("questions"), "close"
    yield "more games", tab.back().press("more-games"), "close"
    yield "daily menu", tab.back().press("daily"), "calendar-day"
    yield "no statistics", tab.leave().press("stats").wait(), "stat-played"

    yield "board", tab.leave().start("easy").miss(2), "check"
    yield "help", tab.press("help"), "close"
    yield "settings", tab.back().press("settings"), "language"
    tab.back().win()
    yield "first result", tab.wait(), "new-best"
    yield "review of a repeat", tab.press("review").wait(), "practice"
    yield "statistics with a mistake", tab.leave().press("stats").wait(), "mistake"
    yield "drill", tab.press("drill").miss().wait(), "verdict"

    yield "empty board", tab.leave().start("hard"), "check"
    yield "pencil", _marked(_five_misses(tab).press("pencil")), "check"
    tab.press("pencil").fill("34").toast = say("edit.incomplete")  # As after a CHECK.
    yield "late round", tab, "check"
    yield "menu with a round", tab.leave(), "resume"
    yield "give up", tab.press("resume", "give-up"), "confirm"
    tab.back().win()
    yield "result", tab.wait(), "result"
    yield "explanation", tab.press(tab.all("row")[2]), "result"
    yield "review", tab.press("review").wait(), "coachs-round"
    yield "review of a turn", tab.press(tab.all("review-turn")[3]).wait(), "practice"
    yield "review, unfolded", tab, "possible-code"
    tab.back().play(tab.find("share")["effect"]["failed"])
    yield "share", tab, "close"
    tab.back().press("stats").import_(export_of(rounds(45)))
    yield "statistics", tab.wait(), "past-rounds"
    yield "statistics, unfolded", tab, "past-round"
    yield "erase", tab.press("erase"), "confirm"
    tab.back().back().press("review").wait()
    yield "practice", tab.press(tab.all("review-turn")[2], "practice").miss().wait(), "verdict"
    yield "menu after a win", tab.leave(), "daily"

    yield "riddles", tab.leave().press("riddles"), "daily-riddle"
    yield "riddle", riddles.answer_wrongly(tab.press("level-hard").wait()).wait(), "check"
    yield "hint", tab.press("hint"), "show-step"
    yield "hint's step", tab.press("show-step"), "conclusion"
    yield "help on a riddle", tab.back().press("close", "help"), "faq"
    yield "riddle's result", tab.back().give_up().wait(), "explain"
    yield "walk", tab.press("explain").wait(), "step"
    yield "first lesson", tab.leave().press("riddles", "lesson-1"), "hint"
    tab.leave().press("riddles", "lesson-7").give_up()
    yield "table", tab.press("explain").wait(), "way"

    yield "solver's levels", tab.follow("solver"), "level-easy"
    own_board.enter(tab.press("level-hard"), *riddles.ROWS)
    yield "solver", tab, "play-riddle"
    yield "solver's row", tab.press("row"), "answer"
    yield "crack", own_board.crack(tab), "asked"
    while tab.find("asked"):
        own_board.answer(tab, 0, 0)
    yield "conflict", tab, "conflict"
    tab.press("find-mistake").guess("1156")
    yield "wrong answer", tab, "wrong-answer"


def _five_misses(tab):
    for code in [code for code in oracle.codes("easy")[51::97] if code != tab.secret][:5]:
        tab.guess(code)
    return tab


def _marked(tab):
    for color in (1, 2, 2):
        tab.send("mark", color=color)
    for row in (5, 4, 4):
        tab.send("mark_peg", row=row, hole=1)
    return tab


class _SeededTab(Tab):
    """It gets the same secrets, whatever ran before it."""

    def __init__(self, date):
        self._chance = random.Random(0)
        super().__init__(date=date)

    def request(self, *events, premove=None):
        request = super().request(*events, premove=premove)
        request["moment"]["entropy"] = self._chance.randbytes(24).hex()
        return request


# A script for the page. In place of Python's worker it gets one that says what `show` was given.
STAND_IN = """{
    let answer;
    const standIn = {
        terminate() {},
        postMessage(message) {
            const isStart = typeof message !== "string";
            if (isStart) window.givenCatalog = new Uint8Array(message.language ?? 0);
            if (!answer) return;
            const data = isStart ? {startSeconds: 0} : JSON.stringify({keys: [], answer});
            queueMicrotask(() => this.onmessage({data}));
        },
    };
    WebAssembly.compile = async () => null;
    window.Worker = new Proxy(Worker, {
        construct: (Real, [url, options]) => (options?.name ? standIn : new Real(url, options)),
    });
    // The page stores an answer's `tab` as it takes that answer, and then draws.
    window.show = async ([text, hook]) => {
        if (!answer) queueMicrotask(() => standIn.postMessage({}));
        answer = JSON.parse(text);
        document.querySelector("a[href='#daily']").click();  // Any input makes the page ask.
        const deadline = performance.now() + 30000;
        do {
            if (performance.now() > deadline) throw new Error(`No answer taken: ${answer.tab}`);
            await new Promise(requestAnimationFrame);
        } while (!Object.values(sessionStorage).includes(answer.tab));
        for (const fold of document.querySelectorAll("#game details"))
            fold.open = answer.tab.endsWith("unfolded");
        return document.querySelector(`[data-testid=${hook}]`)?.checkVisibility();
    };
}"""
_CATALOG = "Array.from(givenCatalog, byte => byte.toString(16).padStart(2, '0')).join('')"


def show_every_screen(player, folder=""):
    """Yields the name of each screen while the page shows it.

    The player needs the script `STAND_IN`. The words are from the catalog that the page hands it.
    """
    player.visit(player.url + folder, engine="loading").until("window.givenCatalog")
    catalog = bytes.fromhex(player.page.evaluate(_CATALOG)) or english_locale()
    today = player.page.evaluate("new Date().toLocaleDateString('sv')")
    for name, answer, hook in _answers(catalog, today):
        assert player.page.evaluate("given => show(given)", [answer, hook]), (name, hook)
        yield name


@functools.cache
def _answers(catalog, date):
    with speaking(catalog):
        screens = every_screen(_SeededTab(date))
        return [(name, _answer(name, tab), hook) for name, tab, hook in screens]


def _answer(name, tab):
    drawn = {"view": tab.view, "toast": tab.toast, "landing": None, "tab": name}
    return json.dumps(tab.arrival | drawn)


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
        .querySelectorAll(".check, .answering, :is(.menu, .result) > .quiet-line, .menu .example");
    const below = [...mustFit]
        .filter(part => part.getBoundingClientRect().bottom + scrollY > innerHeight + 1);
    const hud = [...scope.querySelectorAll(".hud")].filter(part => part.offsetHeight > 44);
    return [...spills, ...below, ...hud].map(part => part.textContent.slice(0, 40));
}"""
