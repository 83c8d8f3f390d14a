"""How often the cut interpreter traps or errs, in play that its profile never saw."""

from tests.bench.report import figure
from tests.support.same_answers import play_and_compare
from tests.support.server import Server
from web.bundle.languages import languages
from web.bundle.tools import DIST
from web.tools.profile.autoplay import AGENTS

FIRST_SEED = 1000


def unseen_play(browser):
    with Server(DIST) as server:
        players = [
            play_and_compare(browser, server.url, language, AGENTS[seed // 2 % 2], seed)
            for seed, language in enumerate(languages(), FIRST_SEED)
        ]
    traps, compared, differing = zip(*players, strict=True)
    figure(
        f"Traps, over {len(players)} players who press at random", str(sum(map(len, traps))), "0"
    )
    figure(f"Of {sum(compared)} answers, unlike CPython's", str(sum(map(len, differing))), "0")
