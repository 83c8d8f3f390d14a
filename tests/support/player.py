"""The page object: one tab, driven in a player's verbs."""

import json

from playwright.sync_api import expect

from tests.support import oracle

expect.set_options(timeout=20_000)

# On a busy machine, the second tap may take longer to arrive than any finger would.
HOLD_THE_SHIELDS_TIMER = """() => {
    const [real, held] = [setTimeout, []];
    window.setTimeout = (run, delay) => (delay === 400 ? held.push(run) && 0 : real(run, delay));
    window.releaseTimers = () => {
        window.setTimeout = real;
        for (const run of held) run();
    };
}"""

FOLLOW = """link => {
    const anchor = Object.assign(document.createElement("a"), {href: `#${link}`});
    document.body.appendChild(anchor).click();
    anchor.remove();
}"""


def _unfinished(secret, level):
    """A round, as the game itself would store it."""
    round = {"v": 1, "level": level, "date": "2027-03-14", "secret": secret, "guesses": []}
    listing = {"v": 3, "rounds": ["plain-1"], "last_end": 0}
    return {
        "mastermind:round:plain-1": json.dumps(round),
        "mastermind:unfinished": json.dumps(listing),
    }


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.testids = page  # Or a frame in it.

    def __getitem__(self, testid):
        return self.testids.get_by_test_id(testid)

    def visit(self, url=None, engine="ready"):
        self.page.goto(url or self.url)
        return self.await_engine(engine)

    def reload(self, engine="ready"):
        self.page.reload()
        return self.await_engine(engine)

    def await_engine(self, state="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-engine", state, timeout=60_000)
        return self

    def follow(self, link):
        """As a link in the page's own text does."""
        self.page.evaluate(FOLLOW, link)

    def begin_anew(self):
        """To the menu, with nothing stored, but with the same Python."""
        self.follow("menu")
        self.until("history.state.depth === 0 && !localStorage.getItem('mastermind:premove')")
        self.page.evaluate(
            """document.activeElement.blur();
            localStorage.clear();
            dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));"""
        )
        self.until("localStorage.getItem('mastermind:landing')")
        self.pause()
        self.expect_value("best", 0)
        expect(self["level-easy"]).to_be_visible()
        expect(self["resume"]).to_have_count(0)
        return self

    def open_page(self, testid):
        """From the menu."""
        self[testid].click()
        expect(self["back"]).to_be_visible()
        return self

    def start(self, level="easy"):
        self[f"level-{level}"].click()
        return self.await_board()

    def await_board(self):
        """Or what is read next may be of the screen that is leaving."""
        expect(self["check"]).to_be_visible()
        return self

    def deal(self, secret, level="easy"):
        """From the menu, open a round with a known secret."""
        self.store(_unfinished(secret, level))
        self[f"level-{level}"].dispatch_event("click")
        return self.await_board()

    def resume(self, secret, level="easy"):
        """The same in a new visit, from anywhere."""
        if self.page.url != "about:blank":
            self.store(_unfinished(secret, level))
            self.page.evaluate(
                "sessionStorage.clear(); localStorage.removeItem('mastermind:landing')"
            )
        return self.visit().deal(secret, level)

    def store(self, texts):
        self.page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)

    def store_from_another_tab(self, texts):
        self.store(texts)
        self.page.evaluate("dispatchEvent(new StorageEvent('storage'))")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tap(self, code):
        for color in code:
            self[f"color-{color}"].click()

    def middle(self, testid):
        self[testid].first.scroll_into_view_if_needed()
        box = self[testid].first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def nearest(self, testid, to):
        """The spot on a control that is nearest to another spot."""
        self[testid].scroll_into_view_if_needed()
        box = self[testid].bounding_box()
        return {
            axis: min(max(to[axis], box[axis] + 6), box[axis] + box[side] - 6)
            for axis, side in (("x", "width"), ("y", "height"))
        }

    def double_tap(self, testid, touch=True, at=None):
        """Two presses on one spot, 150 ms apart."""
        self.pause()
        spot = at or self.middle(testid)
        self.page.evaluate(HOLD_THE_SHIELDS_TIMER)
        for count in (1, 2):
            if touch:
                self.page.touchscreen.tap(**spot)
            else:
                self.page.mouse.move(**spot)
                self.page.mouse.down(click_count=count)
                self.page.mouse.up(click_count=count)
            if count == 1:
                self.page.wait_for_timeout(150)
        self.page.evaluate("releaseTimers()")
        self.pause()
        self.settled()

    def pause(self):
        """Wait until the next tap would no longer be the second of a double tap."""
        self.until("!document.querySelector('.shield')")

    def back(self):
        self.page.go_back(wait_until="commit")

    def choose(self, setting, option):
        """In the settings."""
        self["settings"].click()
        self.page.get_by_role("group", name=setting).get_by_label(option, exact=True).check()
        self.press("Escape")

    def expect_dialog(self, title):
        """None for no dialog."""
        titles = self.page.get_by_role("dialog").get_by_role("heading", level=2)
        expect(titles).to_have_text([title] if title else [])

    def guess(self, *codes):
        for code in codes:
            sent = self.await_board()["row"].count()
            self.press(*code, "Enter")
            expect(self["row"]).to_have_count(sent + 1)

    def miss(self, count=1):
        """Send rows that cannot win."""
        secret = self.await_board().peek()
        wrong = [code for code in oracle.codes("easy")[51::97] if code != secret]
        sent = self["row"].count()
        self.guess(*wrong[sent : sent + count])

    def answer_wrongly(self):
        """A riddle."""
        self.press(*("1234" if self.await_board().peek() != "1234" else "4321"), "Enter")
        expect(self.page.locator(".reason")).to_be_visible()

    def solve(self, level="easy"):
        """Win from the feedback on screen."""
        self.await_board()
        while not self["result"].count():
            self.guess(oracle.next_guess(level, self.rows()))

    def win(self):
        self.guess(self.await_board().peek())

    def give_up(self):
        self["give-up"].click()
        self["confirm"].click()
        expect(self["result"]).to_have_attribute("data-status", "lost")

    def open_statistics(self):
        self["stats"].click()
        expect(self["stat-played"]).to_be_visible()
        return self

    def open_review(self):
        self["review"].click()
        expect(self["coachs-round"]).to_be_attached()
        return self

    def import_file(self, data):
        file = {"name": "rounds.json", "mimeType": "application/json", "buffer": data}
        self["import"].set_input_files(file)

    def export_file(self):
        with self.page.expect_download() as download:
            self["export"].click()
        return download.value.path().read_bytes()

    def rows(self):
        rows = self["row"].evaluate_all("rows => rows.map(row => ({...row.dataset}))")
        return [(row["guess"], int(row["dark"]), int(row["light"])) for row in rows]

    def sent_peg(self, row, hole):
        return self["row"].nth(row - 1).locator(".cell").nth(hole - 1)

    def expect_holes(self, colors, selected=None):
        for hole, color in enumerate(colors, 1):
            expect(self[f"hole-{hole}"]).to_have_attribute("data-color", color)
        if selected:
            expect(self[f"hole-{selected}"]).to_have_attribute("data-selected", "true")
            expect(self.page.locator("[data-selected=true]")).to_have_count(1)

    def expect_value(self, testid, value):
        expect(self[testid]).to_have_attribute("data-value", str(value))

    def expect_message(self, text):
        shown = self.page.locator(".toast, .notice").filter(has_text=text)
        expect(shown).to_be_visible()

    def expect_caption(self, text):
        """The words beside the rows. None for none."""
        caption = self.page.locator(".play .caption")
        if text:
            expect(caption).to_contain_text(text)
        else:
            expect(caption).to_have_count(0)

    def storage(self):
        """Of the megabytes that `fill_storage` wrote, only the lengths."""
        return self.page.evaluate(
            """Object.fromEntries(Object.entries(localStorage)
                .map(([key, text]) => [key, key.startsWith("other-site") ? text.length : text]))"""
        )

    def fill_storage(self, spare=0):
        """Use up the origin's real quota, as another site on it could, but for `spare` letters."""
        self.page.evaluate(
            """spare => {
                localStorage.removeItem("mastermind:landing");
                localStorage["other-site-spare"] = "x".repeat(spare);
                localStorage["other-site"] = "";
                for (let size = 2 ** 23; size >= 1; size /= 2) {
                    // A large piece has a key of its own, so that it is written only once.
                    const key = size > 1000 ? `other-site-${size}` : "other-site";
                    try {
                        localStorage.setItem(key, (localStorage[key] ?? "") + "x".repeat(size));
                    } catch {}
                }
                localStorage["other-site-spare"] = "";
            }""",
            spare,
        )

    def settled(self):
        """Wait until the engine has saved the row."""
        self.until("!localStorage.getItem('mastermind:premove')")

    def peek(self):
        """The secret, as a player who inspects their own browser can find it."""
        self.await_engine().settled()
        stack = self.page.evaluate("JSON.parse(sessionStorage.getItem('mastermind:tab')).stack")
        return [place for place in stack if place["type"] == "board"][-1]["record"]["secret"]

    def until(self, condition):
        """Like `wait_for_function`, but it awaits promises and suits the security policy."""
        self.page.evaluate(
            f"""async () => {{
                const deadline = performance.now() + 30000;
                while (!(await ({condition}))) {{
                    if (performance.now() > deadline) throw new Error({json.dumps(condition)});
                    await new Promise(requestAnimationFrame);
                }}
            }}"""
        )
