"""How soon the page takes input, and how soon Python answers, beside the baseline."""

import gzip
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.bench.baseline import write_baseline
from tests.bench.link import Link
from tests.bench.report import LONG_RUNS, figure, ratio
from tests.bench.visits import profile, visit
from tests.support.release import released_site
from tests.support.server import Server
from web.bundle.tools import DIST

# A player with no reaction time. On the return visit the round is resumed, so there is no menu.
FIRST_PEG = """window.firstPeg = (async () => {
    (await probe.appears("[data-testid=level-easy], [data-testid=hole-1]")).click();
    await probe.press("color-1");
    await probe.appears(".hole .peg");
    return probe.painted();
})()"""

LOOPBACK_RUNS = 25  # One start differs from the next by a tenth or more.
SLOW, USUAL = (1_600_000, 0.150), (9_000_000, 0.060)  # Bits per second, and a round trip.

# A player who takes eight seconds over the first row.
FIRST_FEEDBACK = """window.firstFeedback = (async () => {
    await probe.press("level-easy");
    for (const color of [1, 2, 3, 4]) {
        await new Promise(resolve => setTimeout(resolve, 2000));
        await probe.press(`color-${color}`);
    }
    await probe.press("check");
    const checked = performance.now();
    await probe.appears("[data-testid=row]");
    return [checked, await probe.painted()];
})()"""


def first_feedback(browser):
    for name, link in (("slow link", SLOW), ("9 Mbit/s", USUAL)):
        checks, feedbacks = [], []
        for _ in range(LONG_RUNS):
            with Server(DIST) as server, profile(browser) as context:
                server.link = Link(*link)
                checked, painted = visit(context, server.url, FIRST_FEEDBACK)[0].page.evaluate(
                    "firstFeedback"
                )
                checks.append(checked)
                feedbacks.append(painted)
        ratio(f"First feedback / first CHECK, {name}", feedbacks, checks)


def on_loopback(browser):
    samples = _measure(browser, None)
    for when, limit in (("first", "at most 0.40"), ("return", "at most 0.30")):
        ready = samples["ours", when, "ready"], samples["stock", when, "ready"]
        ratio(f"Engine ready, {when} visit", *ready, limit)
        _against_the_release(samples, when)
    sent = samples["ours", "first", "MB"], samples["stock", "first", "MB"]
    ratio(
        "Over the wire, first visit",
        *([size * 1000 for size in side] for side in sent),
        "at most 2,200 kB",
        "kB",
    )
    page = max(len(gzip.compress(page.read_bytes())) for page in DIST.rglob("index.html"))
    figure(
        "Needed to play, gzipped, the largest language", f"{page / 1000:.1f} kB", "at most 46 kB"
    )


def on_a_slow_link(browser):
    link = Link(*SLOW)
    samples = _measure(browser, link)
    for site in ("ours", "stock"):
        floor = min(samples[site, "first", "MB"]) * 1e9 * link.seconds_per_byte
        assert min(samples[site, "first", "ready"]) > 0.98 * floor, "the throttle was bypassed"
    for when in ("first", "return"):
        stock = samples["stock", when, "ready"]
        limit = "at most 0.05" if when == "first" else ""
        ratio(f"First peg / engine ready, {when} visit", samples["ours", when, "peg"], stock, limit)
        ratio(
            f"Engine ready, {when} visit",
            samples["ours", when, "ready"],
            stock,
            limit and "at most 0.32",
        )
        _against_the_release(samples, when)
    shifts = samples["ours", "first", "shift"] + samples["ours", "return", "shift"]
    figure("Layout shift, worst visit", f"{max(shifts):.4f}", "under 0.02")


def _against_the_release(samples, when):
    ready = samples["ours", when, "ready"], samples["release", when, "ready"]
    ratio(f"The same against the latest release, {when} visit", *ready, "at most 1.05")


def _measure(browser, link):
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        sites = {"ours": DIST, "release": released_site(), "stock": write_baseline(Path(folder))}
        for run in range((LONG_RUNS if link else LOOPBACK_RUNS) + 1):
            for site, files in sites.items():
                with Server(files) as server, profile(browser) as context:
                    # The first run only has the server compress each file.
                    server.link = link if run else None
                    for when in ("first", "return"):
                        for name, value in _visit(context, server, site).items():
                            samples[site, when, name] += [value] if run else []
    return samples


def _visit(context, server, site):
    player, ready = visit(context, server.url, None if site == "stock" else FIRST_PEG)
    figures = {"ready": ready}
    if site != "stock":
        player.until("navigator.serviceWorker.controller")
        figures |= {
            "peg": player.page.evaluate("firstPeg"),
            "shift": player.page.evaluate("probe.shift"),
        }
    player.page.close()
    return figures | {"MB": server.bytes_sent / 1e6}
