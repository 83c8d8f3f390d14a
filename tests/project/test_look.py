"""What the screens say and offer, and the CSS that they may use."""

import re

import pytest

from tests.support.tab import HOME, Tab
from web.bundle.tools import SOURCE

# Missing from Chrome 112, Firefox 121 or Safari 16.4, and not rewritten by the build.
TOO_NEW = r"""
    \b(light-dark|round|mod|rem|abs|sign|pow|sqrt|hypot|anchor|calc-size|if|linear)\(
    | \(from\s | \bsubgrid\b | \d(r?lh|cap)\b | @(scope|starting-style) | @container\s+style
    | :(dir\(|popover-open|user-valid|user-invalid|open\b) | ::details-content
    | \b(field-sizing|anchor-name|position-area|content-visibility|interpolate-size|zoom):
"""


def won(kind, storage=None, date="2027-03-14"):
    tab = Tab(storage, date).start(kind=kind)
    tab.win(after=1)
    return tab


@pytest.mark.parametrize("path", sorted((SOURCE / "styles").glob("*.css")), ids=lambda at: at.name)
def test_the_styles_suit_the_oldest_browsers(path):
    rules = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    assert [found[0] for found in re.finditer(TOO_NEW, rules, re.VERBOSE)] == []


def test_the_shared_text_is_a_line_a_grid_and_a_link():
    storage = {}
    won("daily", storage, "2027-03-13")
    tab = won("daily", storage)
    head, *grid, link = tab.find("share")["effect"]["text"].split("\n")
    assert head == "Mastermind · Easy · Mar 14 · 2/12 · 🔥2"
    assert [(len(line), line.count("⚫"), line.count("⚪")) for line in grid] == [
        (4, dark, light) for _, dark, light in tab.rows
    ]
    assert re.fullmatch(rf"{HOME}#\S+", link)
    assert tab.secret not in link


def test_the_main_button_is_share_after_a_daily_and_else_another_round():
    for tab, hook in [(won("daily"), "share"), (won("plain"), "again")]:
        main = [each for each in tab.screen.walk() if ".primary" in each.selector]
        assert [(each["data-testid"], each["data-shortcut"]) for each in main] == [(hook, "enter")]


def test_a_mark_in_the_palette_is_on_every_sent_peg_of_that_color():
    tab = Tab().start(kind="daily")
    for code in ("1122", "2516"):
        tab.guess(code)
    tab.press("pencil")
    for color in (1, 2, 2):
        tab.press(f"color-{color}")
    assert " ".join(tab.peg_marks) == "out out sure sure sure none out none"


@pytest.mark.parametrize(("locale", "first"), [("en-GB", "Mo"), ("en-US", "Su"), ("ar-EG", "Sa")])
def test_the_week_starts_as_in_the_region_of_the_browser(locale, first):
    tab = Tab()
    request = tab.request(tab.find("daily")["sends"])
    request["moment"]["locale"] = locale
    tab._play(request)
    (week,) = (each for each in tab.screen.walk() if each.selector == "div.week")
    assert week.text.split()[0] == first
