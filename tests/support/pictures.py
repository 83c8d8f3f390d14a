"""Redraws the README's picture. Run by `python build.py pictures`."""

import base64
import random

from playwright.sync_api import expect

from mastermind import Level
from mastermind.game.notation import format_code
from tests.support.chromium import chromium
from tests.support.histories import export_of, rounds
from tests.support.player import Player
from tests.support.players import heeding_round
from tests.support.server import Server
from web.bundle.tools import DIST, ROOT

RIDDLE = "r1-easy-634101-363111-452401"
ROUNDS = 63


def screens(browser, url):
    viewport = {"width": 360, "height": 700}
    page = browser.new_page(viewport=viewport, device_scale_factor=2, reduced_motion="reduce")
    player = Player(page, url).visit().deal("3632")
    player.guess("1123", "4456", "2635")
    player.tap("36")
    yield still(page)

    page.emulate_media(color_scheme="dark")
    player.follow(RIDDLE)
    player["hint"].wait_for()
    player.give_up()
    player["explain"].click()
    for number in (2, 3, 4):
        player["next-step"].click()
        expect(player["step"]).to_have_attribute("data-number", str(number))
    yield still(page)

    page.emulate_media(color_scheme="light")
    player.follow("menu")
    player.open_statistics().import_file(export_of(improving_rounds()))
    expect(player["skill-chart"]).to_have_attribute("data-rounds", str(ROUNDS))
    player.reload()
    expect(player["skill-chart"]).to_have_attribute("data-rounds", str(ROUNDS))
    yield still(page)


def improving_rounds():
    """A simulated player who heeds more and more of the earlier rows, over three weeks."""
    chance, played = random.Random(1), rounds(ROUNDS)
    for at, entry in enumerate(played):
        round = heeding_round(Level.EASY, 0.6 + 0.4 * at / ROUNDS, chance)
        entry |= {"level": "easy", "date": f"2026-12-{at // 3 + 1:02}"}
        entry |= {
            "secret": format_code(round.secret),
            "guesses": [*map(format_code, round.guesses)],
        }
    return played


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
