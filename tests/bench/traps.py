"""How often the cut interpreter traps, in play that its profile never saw."""

from tests.bench.report import figure
from tests.support.server import Server
from web.bundle.tools import DIST
from web.tools.profile.autoplay import AGENTS, play

FIRST_SEED = 1000


def unseen_play(browser):
    folders = ["", *(f"{page.parent.name}/" for page in sorted(DIST.glob("*/index.html")))]
    with Server(DIST) as server:
        traps = sum(
            len(play(browser, server.url + folder, AGENTS[seed // 2 % 2], seed))
            for seed, folder in enumerate(folders, FIRST_SEED)
        )
    figure(f"Traps, over {len(folders)} players who press at random", str(traps), "0")
