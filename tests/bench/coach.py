"""How fast the coach is, and what it adds to the start and to memory."""

import lzma
import random
import re
import zipfile
from pathlib import Path
from statistics import median

from tests.bench.playing import WATCH_WASM, megabytes
from tests.bench.report import RUNS, figure, p95, ratio
from tests.bench.visits import profile, time_work, visit
from tests.support.histories import sloppy_round, storage_of
from tests.support.runtime import asset, run_in_pyodide
from tests.support.server import Server
from web.bundle.archives import read_zip, write_zip
from web.bundle.tools import DIST

REVIEWS = 40


def minimax(_):
    script = Path(__file__).with_name("minimax.py").read_text()
    ours, plain = zip(*(run_in_pyodide(script) for _ in range(RUNS)), strict=True)
    ratio("First move on Easy: double loop / sets", list(plain), list(ours), "at least 50")


def added_to_start(_):
    """The page imports the coach late, so all that it can add is the size of the library."""
    files, times = read_zip(lzma.decompress(asset("library*").read_bytes())), {}
    late = re.compile("coach/(?!__init__|lessons)")  # The board's title counts the lessons.
    others = {name: data for name, data in files.items() if not late.search(name)}
    whole, without = (write_zip(each, zipfile.ZIP_STORED) for each in (files, others))
    for each in [whole, without] * 3 * RUNS:
        times.setdefault(each, []).append(run_in_pyodide("main = str", each))
    ratio(
        "Start under Node, with the coach / without", times[whole], times[without], "at most 1.05"
    )


def _play(player, secret, guesses):
    """All but the last CHECK, at which the review begins. It is opened as soon as it is offered."""
    player.resume(secret, "hard").guess(*guesses[:-1])
    player.press(*guesses[-1])
    player.settled()
    player.page.evaluate("void probe.press('review')")
    return player.page.evaluate("probe.ready")


def reviews(browser):
    chance = random.Random(0)
    starts, times, pauses = [], [], []
    with Server(DIST) as server, profile(browser) as context:
        player, _ = visit(context, server.url)
        for _ in range(REVIEWS):
            # Each round begins with a reload, so each review finds the coach cold.
            starts.append(_play(player, *sloppy_round("hard", chance, care=0.3)))
            time, pause = time_work(player, "keydown", ".coachs", lambda: player.press("Enter"))
            times.append(time)
            pauses.append(pause)
    ratio("Review, 95th percentile / engine ready", p95(times), median(starts), "at most 1")
    figure("Longest pause of the page, 95th percentile", f"{p95(pauses):.0f} ms")


def memory(browser):
    chance = random.Random(1)
    games = [sloppy_round("hard", chance, care=0.3) for _ in range(20)]
    rounds = [
        {"id": f"plain-{at}", "level": "hard", "date": "2027-03-14", "ended": at}
        | {"secret": secret, "guesses": guesses}
        for at, (secret, guesses) in enumerate(games)
    ]
    with Server(DIST) as server, profile(browser) as context:
        player, _ = visit(context, server.url, WATCH_WASM)
        player.store(storage_of(rounds))
        before = megabytes(player)
        player.open_statistics()["skill"].wait_for()
        added = megabytes(player) - before
    figure("Memory added by reviewing 20 Hard rounds", f"{added:.1f} MB", "under 50 MB")
