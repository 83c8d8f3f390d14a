"""Opening pages to measure them."""

import contextlib
import tempfile
from pathlib import Path

from tests.support.chromium import launch_options
from tests.support.player import Player

PROBE = Path(__file__).with_name("probe.js")

# From the event that starts the work until its result shows, and the page's longest pause.
TIME_WORK = """([type, selector]) => {
    window.work = new Promise(resolve => addEventListener(type, async ({timeStamp}) => {
        let [last, pause] = [performance.now(), 0];
        const ticker = setInterval(() => {
            pause = Math.max(pause, performance.now() - last);
            last = performance.now();
        });
        await probe.appears(selector);
        clearInterval(ticker);
        resolve([performance.now() - timeStamp, pause]);
    }, {once: true, capture: true}));
}"""


@contextlib.contextmanager
def profile(browser):
    """A fresh profile on disk: a private one would keep no large file in its HTTP cache."""
    with tempfile.TemporaryDirectory() as folder:
        options = launch_options() | {"viewport": {"width": 390, "height": 844}}
        with browser.browser_type.launch_persistent_context(folder, **options) as context:
            context.add_init_script(path=PROBE)
            yield context


def visit(context, url, script=None):
    """A player whose engine is ready, and how many milliseconds that took."""
    page = context.new_page()
    if script:
        page.add_init_script(script)
    page.goto(url)
    return Player(page, url), page.evaluate("probe.ready")


def time_work(player, trigger, selector, action):
    player.page.evaluate(TIME_WORK, [trigger, selector])
    action()
    return player.page.evaluate("work")
