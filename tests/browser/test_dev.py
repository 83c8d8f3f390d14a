"""`python build.py dev`, with a page open."""

import re
import subprocess
import sys
import threading

from playwright.sync_api import expect

from tests.support.checkout import english_checkout
from web.bundle.tools import DIST, ROOT, SOURCE
from web.tools import serve

TIMEOUT = 90_000
ACTIVE_WORKER = "async () => { await navigator.serviceWorker.ready }"
# A plain start after each save would only slow the next build.
HOLD_PYTHON = "if (!sessionStorage.mayStart) WebAssembly.compile = () => new Promise(() => {})"


def start(checkout, *arguments):
    command = [sys.executable, "build.py", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, cwd=checkout, text=True, **pipes)


def printed(process, pattern):
    return next(filter(None, map(re.compile(pattern).search, process.stdout)))[0]


def test_an_open_page_follows_every_save_and_outlives_a_broken_one(browser, tmp_path):
    checkout = english_checkout(tmp_path / "checkout")
    style = checkout / SOURCE.relative_to(ROOT) / "styles" / "index.css"
    words = checkout / "mastermind" / "text" / "english" / "manual.py"
    styles = style.read_text(encoding="utf-8")

    with browser.new_context() as context:
        page = context.new_page()
        # `serve` leaves a service worker at the address, which holds the old page.
        with serve.listen(DIST, 0) as server:
            threading.Thread(target=server.serve_forever, args=(0.02,)).start()
            try:
                port = str(server.server_port)
                page.goto(f"http://127.0.0.1:{port}/")
                expect(page.locator("html[data-engine=ready]")).to_be_attached(timeout=TIMEOUT)
                page.evaluate(ACTIVE_WORKER)
            finally:
                server.shutdown()

        with start(checkout, "dev", "--port", port) as dev:
            try:
                printed(dev, "Play at")
                page.add_init_script(HOLD_PYTHON)
                page.reload(wait_until="commit")
                style.write_text(styles + "body { order: 1 }", encoding="utf-8")
                expect(page.locator("body")).to_have_css("order", "1", timeout=TIMEOUT)

                style.write_text('@import "missing.css";', encoding="utf-8")
                printed(dev, r"missing\.css")
                style.write_text(styles + "body { order: 2 }", encoding="utf-8")
                expect(page.locator("body")).to_have_css("order", "2", timeout=TIMEOUT)

                page.evaluate("sessionStorage.mayStart = 'yes'")
                with words.open("a", encoding="utf-8") as file:
                    file.write('CATALOG["site.title"] = "Saved in Python"\n')
                expect(page).to_have_title("Saved in Python", timeout=TIMEOUT)
                expect(page.locator("html[data-engine=ready]")).to_be_attached(timeout=TIMEOUT)
            finally:
                dev.terminate()

    assert b"/dev/" not in (checkout / "dist" / "index.html").read_bytes()
