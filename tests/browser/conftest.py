import os

import pytest

from tests.support.chromium import chromium
from tests.support.player import Player
from tests.support.screens import resize
from tests.support.server import Server
from tests.support.workers import late_answers
from web.bundle.tools import DIST

# The address bar's popups are pages of their own, which cost over a second in each new profile.
# This switch replaces Playwright's list, so the rest repeats what matters from it.
UNUSED_FEATURES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate"
)
SHARED_OPTIONS = {"has_touch", "is_mobile"}
PHONE = (390, 844)


def new_page(context, size=PHONE, motion=False):
    page = context.new_page()
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
    if delay := os.environ.get("LATE_ANSWERS"):
        page.add_init_script(late_answers(int(delay)))
    return page


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "Run `python build.py` first."
    # Optimizing the wasm in the background costs more than it saves in a page that lives seconds.
    no_optimizing = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    with chromium(no_optimizing, UNUSED_FEATURES) as browser:
        yield browser


@pytest.fixture
def server():
    with Server(DIST) as server:
        yield server


@pytest.fixture(scope="session")
def returning():
    """A site, and the profiles that have visited it, by their options."""
    with Server(DIST) as server:
        yield server, {}


@pytest.fixture
def new_player(browser, returning, request):
    """Opens a tab: in a profile with nothing stored, or `beside` another. An uncaught error fails.

    A first visit costs several return visits, so tests hand on a profile with the runtime cached.
    One that asks for `server`, or for more than `SHARED_OPTIONS`, gets a new profile.
    Animations are slow to draw without a graphics card, so a test that needs them asks: `motion`.
    """
    has_own_server = "server" in request.fixturenames
    server = request.getfixturevalue("server") if has_own_server else returning[0]
    profiles, borrowed, own, errors = returning[1], {}, [], []

    def profile(options, is_own):
        key = str(sorted(options.items()))
        if is_own or key in borrowed or options.keys() - SHARED_OPTIONS:
            own.append(browser.new_context(**options))
            return own[-1]
        borrowed[key] = profiles.pop(key, None) or browser.new_context(**options)
        return borrowed[key]

    def open_tab(
        beside=None, script=None, size=PHONE, errors_expected=False, motion=False, **options
    ):
        is_own = has_own_server or errors_expected
        page = new_page(beside.page.context if beside else profile(options, is_own), size, motion)
        page.on("pageerror", lambda error: errors_expected or errors.append(error))
        if script:
            page.add_init_script(script)
        return Player(page, server.url)

    yield open_tab
    for context in own:
        context.close()
    for key, context in borrowed.items():
        for page in context.pages:
            page.close()
        page = context.new_page()
        page.goto(f"{server.origin}/no-page")
        page.evaluate("localStorage.clear()")
        page.close()
        profiles[key] = context
    assert errors == []


@pytest.fixture(scope="session")
def idle_tabs():
    """Each with the list of its uncaught errors."""
    return []


@pytest.fixture
def player(browser, returning, idle_tabs, new_player, request):
    """At the menu, with nothing stored and Python up.

    Starting Python costs more than most tests, so they hand this tab on. A test that changes the
    page's scripts, its clock or its address, or that fills its storage, takes `new_player` instead.
    """
    if "server" in request.fixturenames:
        yield new_player().visit()
        return
    if idle_tabs:
        player, errors = idle_tabs.pop()
    else:
        player, errors = Player(new_page(browser.new_context()), returning[0].url), []
        player.page.on("pageerror", lambda error: errors.append(error))
        player.visit()
    yield player
    for page in set(player.page.context.pages) - {player.page}:
        page.close()
    resize(player, PHONE)
    player.begin_anew()
    assert errors == []
    idle_tabs.append((player, errors))
