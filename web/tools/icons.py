"""Draws the app's icons and the picture of a link. It needs the test environment's Playwright."""

from playwright.sync_api import sync_playwright

from web.bundle.scripts import bundle
from web.bundle.tools import SOURCE
from web.tools.browser import installed_chromium

ICONS = SOURCE / "icons"
SIZES = (180, 192, 512)

_PREVIEW = """<html data-theme="dark"><style>{style}
body {{ --peg: 190px; --row: 200px; display: grid; place-content: center; height: 630px }}
h1 {{ font-size: 130px; letter-spacing: -4px; margin-bottom: 50px; text-align: center }}
p {{ display: flex; align-items: center; gap: 20px }} .peg {{ font-size: 90px }}
.tray {{ --pin: 66px; margin-left: 20px }}</style>
<h1>Mastermind</h1><p>{pegs}<span class="tray">{dark}{dark}{light}</span></p>"""
_PIN = '<svg class="pin" data-shade="{}" viewBox="0 0 20 20"><path d="{}"/></svg>'


def draw_icons() -> None:
    # Square to the edge: the device cuts its own shape out of it.
    svg = (ICONS / "icon.svg").read_text(encoding="utf-8").replace(' rx="14"', "")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(), args=["--disable-gpu"]
        )
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f"<style>body{{margin:0}}svg{{display:block}}</style>{svg}")
            page.screenshot(path=ICONS / f"icon-{size}.png")
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(_preview())
        page.screenshot(path=ICONS / "preview.png")


def _preview() -> str:
    return _PREVIEW.format(
        style=bundle("styles/index.css"),
        pegs="".join(f'<span class="peg" data-peg="{peg}">{peg}</span>' for peg in "1423"),
        dark=_PIN.format("dark", ""),
        light=_PIN.format("light", "M10 1l9 9-9 9-9-9z"),
    )


if __name__ == "__main__":
    draw_icons()
