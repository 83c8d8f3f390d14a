"""Themes, motion and sound, and browsers that restyle the page."""

import base64

from playwright.sync_api import expect

from web.bundle.host import ground_colors

COMPUTED_COLOR = """color => {
    const sample = document.body.appendChild(document.createElement("div"));
    sample.style.color = color;
    const computed = getComputedStyle(sample).color;
    sample.remove();
    return computed;
}"""
MOTION = """window.moved = false;
    for (const type of ["animationstart", "transitionrun"])
        addEventListener(type, () => window.moved = true);"""
SOUND = """window.made = {notes: 0, ticks: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) { made.notes++; start.call(this, time) };
    navigator.vibrate = () => made.ticks++;"""
PIXELS = """async png => {
    const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const {data} = canvas.getImageData(0, 0, image.width, image.height);
    const greens = data.filter((_, at) => at % 4 === 1);
    const share = test => greens.filter(test).length / greens.length;
    const colors = new Uint32Array(data.buffer);
    const [[commonest]] = [...Map.groupBy(colors, color => color).values()]
        .sort((one, other) => other.length - one.length);
    return {
        black: share(green => green < 12),
        white: share(green => green > 250),
        commonest: [0, 8, 16].map(shift => (commonest >> shift) & 255),
    };
}"""


def pixels(player, tray):
    png = base64.b64encode(tray.screenshot(animations="disabled")).decode()
    return player.page.evaluate(PIXELS, png)


def shades(player, tray):
    """Which of black and white cover a tenth of the tray's pixels."""
    shares = pixels(player, tray)
    return {shade for shade in ("black", "white") if shares[shade] > 0.1}


def luminance(*channels):
    """As WCAG defines it."""
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_black_white_and_no_feedback_stay_apart_however_the_page_is_colored_or_printed(new_player):
    player = new_player().resume(secret="1234", level="hard")
    player.guess("2143", "1235", "5566")
    trays = player["feedback"].all()
    shapes = {tray.locator("path").first.get_attribute("d") for tray in trays[:2]}
    assert len(shapes) == 2
    browser = player.page.context.new_cdp_session(player.page)
    for scheme, forced_colors, forced_dark in [
        ("light", "none", False),
        ("dark", "none", False),
        ("light", "active", False),
        ("light", "none", True),
    ]:
        player.page.emulate_media(color_scheme=scheme, forced_colors=forced_colors)
        browser.send("Emulation.setAutoDarkModeOverride", {"enabled": forced_dark})
        seen = [shades(player, tray) for tray in trays]
        assert seen == [{"white"}, {"black"}, set()], (scheme, forced_colors, forced_dark)
        rail = luminance(*pixels(player, trays[2])["commonest"])
        assert min((rail + 0.05) / 0.05, 1.05 / (rail + 0.05)) >= 3, (scheme, forced_dark)
        paints = "pegs => pegs.map(peg => getComputedStyle(peg).background)"
        assert len(set(player.page.locator(".swatch .peg").evaluate_all(paints))) == 8

    # A printer leaves out backgrounds, unless the page insists on them.
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    player.page.emulate_media(media="print", color_scheme="dark")
    assert [shades(player, tray) for tray in trays] == [{"white"}, {"black"}, set()]
    for part in (player.sent_peg(1, 1).locator(".peg"), trays[1].locator(".pin").first):
        expect(part).to_have_css("print-color-adjust", "exact")
    expect(player.page.locator("html")).to_have_css("color-scheme", "light")
    expect(player["check"]).to_be_hidden()


def test_the_theme_follows_the_system_until_one_is_chosen_for_all_tabs(new_player, server):
    server.faults = {".wasm": "held"}
    player = new_player(color_scheme="dark").visit(engine="loading")
    other = new_player(beside=player).visit(engine="loading")
    light, dark = (other.page.evaluate(COMPUTED_COLOR, color) for color in ground_colors())
    assert light != dark
    expect(other.page.locator("html")).to_have_css("background-color", dark)
    player.choose("Theme", "Light")
    for tab in (other, player.reload(engine="loading")):
        expect(tab.page.locator("html")).to_have_css("background-color", light)


def test_motion_can_be_turned_off_and_sound_must_be_turned_on(new_player):
    player = new_player(script=MOTION + SOUND, motion=False).visit().start()
    player.win()
    player.page.evaluate("new Promise(requestAnimationFrame)")
    assert player.page.evaluate("[moved, made]") == [False, {"notes": 0, "ticks": 0}]

    player.page.emulate_media(reduced_motion="no-preference")
    player.choose("Sound and vibration", "On")
    player["again"].click()
    secret = player.await_board().peek()
    player.tap(secret)
    player.settled()
    assert player.page.evaluate("made") == {"notes": 4, "ticks": 4}
    player["check"].click()
    player.until("moved && made.notes > 5")
