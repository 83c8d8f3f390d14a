"""How quickly the page answers input, and whether it grows with use."""

import math
import random
from typing import NamedTuple

from tests.bench.report import figure, p95, ratio
from tests.bench.visits import profile, visit
from tests.support.server import Server
from tests.support.workers import in_every_worker
from web.bundle.tools import DIST

FRAME = 1000 / 60
_PRESSES = random.Random(0)

# From the browser's own time stamp of the click to the start and the end of the frame with its
# effect.
TIME_NEXT_CLICK = """([testid, selector]) => {
    window.delay = new Promise(resolve => addEventListener("click", async click => {
        await probe.appears(selector);
        const times = await Promise.all([new Promise(requestAnimationFrame), probe.painted()]);
        resolve(times.map(time => time - click.timeStamp));
    }, {once: true, capture: true}));
    const box = document.querySelector(`[data-testid=${testid}]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""

PLAY_ROUNDS = """async count => {
    for (let round = 0; round < count; round++) {
        await probe.press("level-easy");
        for (let turn = 1; turn <= 3 && !document.querySelector(".result"); turn++) {
            for (const color of [1, 2, turn, 6]) await probe.press(`color-${color}`);
            await probe.press("check");
            await probe.appears(`.sent:nth-child(${turn})`);
        }
        if (!document.querySelector(".result")) {
            await probe.press("give-up");
            await probe.press("confirm");
        }
        await probe.press("menu");
        await probe.painted();
    }
}"""

# The worker keeps its Pyodide to itself, so its memory is noted when the module is instantiated.
WATCH_WASM = in_every_worker("""const make = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        const made = await make(module, imports);
        self.wasmMemory ??= made.exports?.memory ?? imports?.env?.memory;
        return made;
    };""")


class Delay(NamedTuple):
    """`frame` is 1 if the first 60 Hz frame after the click shows its effect."""

    frame: int
    milliseconds: float


def timed_click(player, testid, selector):
    x, y = player.page.evaluate(TIME_NEXT_CLICK, [testid, selector])
    # A press that lasts as long as a finger's, so that it ends at any point between two frames.
    player.page.mouse.click(x, y, delay=_PRESSES.uniform(40, 90))
    begun, painted = player.page.evaluate("delay")
    return Delay(max(1, math.ceil(begun / FRAME)), painted)


def time_input(player, rounds):
    """The delay from each tap to its peg, and from each CHECK to its feedback."""
    taps, checks = [], []
    for _ in range(rounds):
        player.start("easy")
        wrong = "1234" if player.peek() != "1234" else "4321"
        for turn in range(1, 11):
            for hole, color in enumerate(wrong):
                taps.append(timed_click(player, f"color-{color}", f"[data-hole='{hole}'] .peg"))
            checks.append(timed_click(player, "check", f".sent:nth-child({turn})"))
        player.give_up()
        player["menu"].click()
    return taps, checks


def time_presses(player, rounds):
    """The delay from each other press to its screen."""
    menu = "body:not(:has(dialog[open])) [data-testid=daily]"
    tour = [
        ("daily", "[data-testid=calendar-day]"),
        ("back", menu),
        ("riddles", "[data-testid=back]"),
        ("back", menu),
        ("settings", "dialog[open]"),
        ("close", menu),
        ("stats", "[data-testid=export]"),
        ("close", menu),
        ("level-hard", "[data-testid=check]"),
        ("give-up", "dialog[open]"),
        ("confirm", "[data-testid=result]"),
        ("menu", menu),
    ]
    delays = []
    for testid, shown in tour * rounds:
        player[testid].wait_for()
        player.pause()
        delays.append(timed_click(player, testid, shown))
    return delays


def input_delay(browser):
    with Server(DIST) as server, profile(browser) as context:
        player, _ = visit(context, server.url)
        taps, checks = time_input(player, rounds=10)
        presses = time_presses(player, rounds=8)
    for name, samples, limit in (
        ("Tap to painted peg", taps, 1),
        ("CHECK to painted feedback", checks, 2),
        ("Any other press to its screen", presses, 3),
    ):
        frames, milliseconds = zip(*samples, strict=True)
        shown = f"frame {p95(frames):.3g}, painted after {p95(milliseconds):.1f} ms"
        figure(f"{name}, 95th percentile", shown, f"frame {limit}")


def megabytes(player):
    """The page's JavaScript and DOM heaps after a collection, and Python's whole memory."""
    session = player.page.context.new_cdp_session(player.page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    python = player.page.workers[-1].evaluate("wasmMemory.buffer.byteLength")
    return (heap["usedSize"] + heap["embedderHeapUsedSize"] + python) / 1e6


def memory(browser):
    with Server(DIST) as server, profile(browser) as context:
        player, _ = visit(context, server.url, WATCH_WASM)
        sizes = []
        for rounds in (10, 490):
            player.page.evaluate(PLAY_ROUNDS, rounds)
            player.until("!document.querySelector('#live p')")
            sizes.append(megabytes(player))
    ratio("Memory after 500 rounds / after 10", sizes[1], sizes[0], "at most 1.1", "MB")
