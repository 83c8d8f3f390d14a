"""What a long history costs."""

from collections import defaultdict
from statistics import median

from tests.bench.playing import time_input
from tests.bench.report import LONG_RUNS, figure, ratio
from tests.bench.visits import profile, time_work, visit
from tests.support.histories import export_of, left_waiting, rounds
from tests.support.server import Server
from web.bundle.tools import DIST

JOB_DONE = ".messages p.toast"
# One start differs from the next by a tenth or more, and one move by a whole frame.
STARTS = 7
ROUNDS = 3


def _measure(context, url, count):
    figures, pauses = {}, [0]
    player, _ = visit(context, url)
    player.until("navigator.serviceWorker.controller")
    if count:
        data = export_of(rounds(count))
        player.open_statistics()
        for name, trigger, selector, action in [
            ("Import", "change", JOB_DONE, lambda: player.import_file(data)),
            ("Statistics", "click", "[data-testid=stat-played]", player["stats"].click),
            ("Export", "click", JOB_DONE, player["export"].click),
        ]:
            figures[name], pause = time_work(player, trigger, selector, action)
            pauses.append(pause)
            player.expect_value("stat-played", count)
            if name == "Import":
                player["close"].click()
    starts = []
    for _ in range(STARTS):
        player.page.close()
        player, milliseconds = visit(context, url)
        starts.append(milliseconds)
    figures["CHECK"] = median(delay.milliseconds for delay in time_input(player, ROUNDS)[1])
    return figures | {"Start": median(starts), "pause": max(pauses)}


def _moves(context, url, waiting):
    """Each waiting round has a row, so none is replaced."""
    player, _ = visit(context, url)
    player.store(left_waiting(waiting, ["1111"]))
    player.reload()
    return [median(each.milliseconds for each in delays) for delays in time_input(player, ROUNDS)]


def long_history(browser):
    samples = defaultdict(list)
    with Server(DIST) as server:
        for _ in range(LONG_RUNS):
            for count in (0, 1_000, 10_000):
                with profile(browser) as context:
                    for name, value in _measure(context, server.url, count).items():
                        samples[name, count].append(value)
            for count in (0, 200):
                with profile(browser) as context:
                    peg, check = _moves(context, server.url, count)
                samples["A peg", count].append(peg)
                samples["A CHECK", count].append(check)
    for name in ("A peg", "A CHECK"):
        sides = samples[name, 200], samples[name, 0]
        ratio(f"{name}, 200 rounds waiting / none", *sides, "at most 1.15")
    for name in ("Start", "CHECK"):
        ratio(
            f"{name}, 10,000 rounds / none", samples[name, 10_000], samples[name, 0], "at most 1.15"
        )
    for name in ("Statistics", "Export", "Import"):
        sides = samples[name, 10_000], samples[name, 1_000]
        ratio(f"{name}, 10,000 rounds / 1,000", *sides, "at most 12")
    figure("Longest pause of the page meanwhile", f"{median(samples['pause', 10_000]):.0f} ms")
