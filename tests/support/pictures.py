"""Redraws the README's picture. Run by `python build.py pictures`."""

import base64

from playwright.sync_api import expect

from tests.support import oracle
from tests.support.chromium import chromium
from tests.support.player import Player
from tests.support.server import Server
from web.bundle.tools import DIST, ROOT

RIDDLE = "r1-easy-634101-363111-452401"


def screens(browser, url):
    for scheme in ("light", "dark"):
        viewport = {"width": 360, "height": 700}
        page = browser.new_page(viewport=viewport, color_scheme=scheme, device_scale_factor=2)
        player = Player(page, url).visit()
        if scheme == "light":
            yield still(page)
            player.start("easy").miss(4)
            player.tap(oracle.next_guess("easy", player.rows()))
        else:
            player.visit(f"{url}#{RIDDLE}")["give-up"].wait_for()
            player.give_up()
            player["explain"].click()
            for number in (2, 3):
                player["next-step"].click()
                expect(player["step"]).to_have_attribute("data-number", str(number))
        yield still(page)


def still(page):
    page.mouse.move(0, 0)
    return base64.b64encode(page.screenshot(animations="disabled")).decode()


def draw_screenshot(browser, url):
    style = "width:360px;border-radius:22px;box-shadow:0 0 0 1px #8886"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{data}">'
        for data in screens(browser, url)
    )
    page = browser.new_page()
    page.set_content(f'<div style="display:inline-flex;gap:20px;padding:4px">{images}</div>')
    page.locator("div").screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


if __name__ == "__main__":
    with Server(DIST) as server, chromium() as browser:
        draw_screenshot(browser, server.url)
