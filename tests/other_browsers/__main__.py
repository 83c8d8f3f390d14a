"""`python build.py browsers`: plays a whole round in Firefox and in WebKit, then reloads."""

import sys

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.other_browsers.launch import MissingBrowserError, firefox, webkit
from tests.support import oracle
from tests.support.server import Server
from web.bundle.tools import CACHE, DIST

ROWS = """[...document.querySelectorAll("[data-testid=row]")]
    .map(({dataset}) => [dataset.guess, +dataset.dark, +dataset.light])"""
IN_ORDER = """[...document.querySelectorAll(".secret, .rows > li")]
    .map(part => part.getBoundingClientRect())
    .every((box, at, all) => box.bottom <= (all[at + 1]?.top ?? innerHeight) + 1)"""
# The condition of `quirks.js`, so that this run is known to take that path.
TAKES_THE_JS_TRAMPOLINE = """/AppleWebKit/.test(navigator.userAgent)
    && !/Chrome\\//.test(navigator.userAgent)"""


def evaluate(browser, expression):
    return browser.execute_script(f"return ({expression})")


def until(browser, condition):
    wait = WebDriverWait(browser, timeout=90, poll_frequency=0.05)
    wait.until(lambda _: evaluate(browser, condition), f"never true: {condition}")


def click(browser, testid):
    until(browser, f"document.querySelector('[data-testid={testid}]') !== null")
    until(browser, "!document.querySelector('.shield')")
    browser.find_element(By.CSS_SELECTOR, f"[data-testid={testid}]").click()


def data(browser, testid):
    return evaluate(browser, f"{{...document.querySelector('[data-testid={testid}]')?.dataset}}")


def visit(browser, url):
    browser.get(url)
    until(browser, "document.documentElement.dataset.engine !== 'loading'")
    assert evaluate(browser, "document.documentElement.dataset.engine") == "ready"


def play(browser, server, name):
    visit(browser, server.url)
    assert evaluate(browser, TAKES_THE_JS_TRAMPOLINE) == (name == "webkit")
    click(browser, "level-hard")
    while not data(browser, "result"):
        rows = evaluate(browser, ROWS)
        assert evaluate(browser, IN_ORDER), "parts of the board overlap or leave the screen"
        guess = oracle.next_guess("hard", rows)
        if len(rows) % 2:
            ActionChains(browser).send_keys(guess + Keys.ENTER).perform()
        else:
            for testid in [*(f"color-{color}" for color in guess), "check"]:
                click(browser, testid)
        until(browser, f"{ROWS}.length === {len(rows) + 1}")
    result = data(browser, "result")
    assert result["status"] == "won", result
    for panel, last_part in (("review", ".coachs"), ("stats", ".skills li")):
        click(browser, panel)
        until(browser, f"document.querySelector('{last_part}') !== null")
        (CACHE / f"{name}-{panel}.png").write_bytes(browser.get_screenshot_as_png())
        click(browser, "close")
    (CACHE / f"{name}-result.png").write_bytes(browser.get_screenshot_as_png())

    assert not any("pyodide.asm" in path for path in server.requests), "the quick start missed"

    until(browser, "navigator.serviceWorker.controller?.state === 'activated'")
    server.faults = {"/": "down"}
    visit(browser, f"{server.url}?offline")
    assert data(browser, "best")["value"] == result["score"]
    version = browser.capabilities["browserVersion"]
    print(f"{name} {version}: won with {result['score']} points, and started offline")


if __name__ == "__main__":
    try:
        for launch in (firefox, webkit):
            with Server(DIST) as server, launch() as browser:
                play(browser, server, launch.__name__)
    except MissingBrowserError as error:
        sys.exit(str(error))
