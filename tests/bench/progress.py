"""How soon the statistics show a player's progress, and how honest its trend is."""

import random
from collections import defaultdict

from mastermind import Level
from tests.bench.report import RUNS, figure, ratio
from tests.bench.visits import profile, visit
from tests.support import oracle, players
from tests.support.histories import rounds, sloppy_round, storage_of
from tests.support.release import released_site
from tests.support.server import Server
from web.bundle.tools import DIST

# What appears in the statistics, in this order. The release's last part is its chart of 20 rounds.
PARTS = {
    "ours": ["stat-played", "skill", "skill-chart][data-rounds='200'"],
    "release": ["stat-played", "mistake"],
}
TIME_PARTS = """async parts => {
    const [began, times] = [performance.now(), []];
    await probe.press("stats");
    for (const part of parts) {
        await probe.appears(`[data-testid=${part}]`);
        times.push(performance.now() - began);
    }
    return times;
}"""
SIMULATED_ROUNDS = 400


def _history(count):
    """The latest 200 rounds all differ, since the coach would remember a round that came twice."""
    chance, played = random.Random(0), rounds(count)
    for round in played[-200:]:
        round["level"] = chance.choice(list(oracle.LEVELS))
        round["secret"], round["guesses"] = sloppy_round(round["level"], chance)
    return storage_of(played)


def speed(browser):
    samples = defaultdict(list)
    cases = [("release", released_site(), 1000), ("ours", DIST, 1000), ("ours", DIST, 10_000)]
    histories = {count: _history(count) for count in (1000, 10_000)}
    for _ in range(RUNS):
        for name, site, count in cases:
            with Server(site) as server, profile(browser) as context:
                player, _ = visit(context, server.url)
                player.until("navigator.serviceWorker.controller")
                player.store(histories[count])
                player.reload().until("localStorage['mastermind:best']")
                figures, *later = player.reload().page.evaluate(TIME_PARTS, PARTS[name])
                for part, time in enumerate([figures, *(each - figures for each in later)]):
                    samples[name, count, part].append(time)
    old_figures, old_chart = samples["release", 1000, 0], samples["release", 1000, 1]
    figures, trend, chart = (samples["ours", 1000, part] for part in range(3))
    ratio("The figures / the release's", figures, old_figures, "at most 1.1")
    ratio("Skill and trend / the release's chart", trend, old_chart, "at most 2.5")
    ratio("The whole chart / the release's chart", chart, old_chart, "at most 12")
    ratio(
        "The whole chart, 10,000 rounds / 1,000", samples["ours", 10_000, 2], chart, "at most 1.2"
    )


def trend(_):
    cares = 0.7, 0.85, 0.95, 1
    easy, hard = (
        {care: players.skills(level, care, SIMULATED_ROUNDS) for care in cares}
        for level in (Level.EASY, Level.HARD)
    )
    lines = [
        (
            "Up, from heeding 0.70 to 0.95",
            "up",
            [(each[0.7], each[0.95]) for each in (easy, hard)],
            90,
        ),
        (
            "Steady, never changing",
            "steady",
            [(each, each) for each in [*easy.values(), *hard.values()]],
            90,
        ),
        ("Steady, from Easy to Hard", "steady", [(easy[care], hard[care]) for care in cares], 85),
    ]
    for name, verdict, pairs, least in lines:
        worst = min(players.told(verdict, *pair) for pair in pairs)
        figure(f"{name}, worst case", f"{worst:.0f} of 100", f"at least {least}")
