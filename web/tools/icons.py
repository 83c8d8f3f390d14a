"""Draws the app's icons and the preview picture for links. It needs Playwright."""

from playwright.sync_api import sync_playwright

from mastermind.game.rules import Code, feedback
from web.bundle.scripts import bundle
from web.bundle.tools import SOURCE
from web.tools.browser import installed_chromium

ICONS = SOURCE / "icons"
SIZES = (180, 192, 512)

_PREVIEW = """<html data-theme="light"><style>{style}
body {{ display: grid; grid-template-columns: 520px; place-content: center; height: 630px }}
.board {{ --gap: 20px; --pad: 12px; --row: 100px; --peg: 70px; --rail-width: 104px;
  --number-width: 14px; grid-area: auto }}
.cover {{ font-size: 38px }} .secret {{ height: 84px }} .secret-place {{ position: relative }}
</style>
<div class="board"><div class="line secret"><div class="secret-place">
<span class="cover">{cover}</span></div></div><ol class="rows">{rows}</ol></div>"""
_ROW = """<li><div class="line"><span></span><span class="pegs">{pegs}</span>
<span class="tray">{pins}</span></div></li>"""
_SECRET, _GUESSES = (5, 3, 1, 4), ((1, 1, 2, 2), (3, 3, 4, 6), (1, 3, 5, 2), (5, 3, 4, 1))
_PIN = '<svg class="pin" data-shade="{}" viewBox="0 0 20 20"><path d="{}"/></svg>'


def draw_icons() -> None:
    # Remove the rounded corners, because each device crops the icon to its own shape.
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
        cover="<span>?</span>" * len(_SECRET),
        rows="".join(map(_row, _GUESSES)),
    )


def _row(guess: Code) -> str:
    dark, light = feedback(_SECRET, guess)
    pins = _PIN.format("dark", "M5 9a5 5 0 014-4") * dark
    pins += _PIN.format("light", "M10 1l9 9-9 9-9-9z") * light
    return _ROW.format(pegs="".join(map(_peg, guess)), pins=pins)


def _peg(color: int) -> str:
    return f'<span class="peg" data-peg="{color}"><span>{color}</span></span>'


if __name__ == "__main__":
    draw_icons()
