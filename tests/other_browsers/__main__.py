"""`python build.py browsers`: plays a whole round in Firefox and in WebKit, then reloads."""

import sys
import time

from tests.other_browsers.webdriver import MissingBrowserError, firefox, webkit
from tests.support import oracle
from tests.support.server import Server
from web.bundle.tools import CACHE, DIST

ENTER = "\ue007"
ROWS = """[...document.querySelectorAll("[data-testid=row]")]
    .map(({dataset}) => [dataset.guess, +dataset.dark, +dataset.light])"""
IN_ORDER = """[...document.querySelectorAll(".secret, .slot, .current")]
    .map(part => part.getBoundingClientRect())
    .every((box, at, all) => box.bottom <= (all[at + 1]?.top ?? innerHeight) + 1)"""


def until(browser, condition):
    deadline = time.monotonic() + 90
    while not browser.evaluate(condition):
        assert time.monotonic() < deadline, f"never true: {condition}"


def data(browser, testid):
    return browser.evaluate(f"{{...document.querySelector('[data-testid={testid}]')?.dataset}}")


def visit(browser, url):
    browser.visit(url)
    until(browser, "document.documentElement.dataset.engine !== 'loading'")
    assert browser.evaluate("document.documentElement.dataset.engine") == "ready"


def play(browser, server, name):
    visit(browser, server.url)
    browser.click("level-hard")
    while not data(browser, "result"):
        rows = browser.evaluate(ROWS)
        assert browser.evaluate(IN_ORDER), "parts of the board overlap or leave the screen"
        guess = oracle.next_guess("hard", rows)
        if len(rows) % 2:
            browser.type(guess + ENTER)
        else:
            for testid in [*(f"color-{color}" for color in guess), "check"]:
                browser.click(testid)
        until(browser, f"{ROWS}.length === {len(rows) + 1}")
    result = data(browser, "result")
    assert result["status"] == "won", result
    for panel, last_part in (("review", ".coachs"), ("stats", ".skills li")):
        browser.click(panel)
        until(browser, f"document.querySelector('{last_part}') !== null")
        (CACHE / f"{name}-{panel}.png").write_bytes(browser.screenshot())
        browser.click("close")
    (CACHE / f"{name}-result.png").write_bytes(browser.screenshot())

    until(browser, "navigator.serviceWorker.controller?.state === 'activated'")
    server.faults = {"/": "down"}
    visit(browser, f"{server.url}?offline")
    assert data(browser, "best")["value"] == result["score"]
    print(f"{name} {browser.version}: won with {result['score']} points, and started offline")


if __name__ == "__main__":
    try:
        for launch in (firefox, webkit):
            with Server(DIST) as server, launch() as browser:
                play(browser, server, launch.__name__)
    except MissingBrowserError as error:
        sys.exit(str(error))
