"""`python build.py bench [NAME ...]`. docs/performance.md describes each method."""

import os
import platform
import sys

from tests.bench import (
    coach,
    history,
    own_board,
    playing,
    progress,
    reasoning,
    riddles,
    skill,
    starting,
    traps,
)
from tests.support.chromium import chromium

BENCHMARKS = {
    "start": starting.on_loopback,
    "slow-start": starting.on_a_slow_link,
    "first-feedback": starting.first_feedback,
    "traps": traps.unseen_play,
    "input": playing.input_delay,
    "memory": playing.memory,
    "history": history.long_history,
    "progress": progress.speed,
    "trend": progress.trend,
    "solver": own_board.speed,
    "minimax": coach.minimax,
    "review": coach.reviews,
    "skill": skill.accuracy,
    "steps": reasoning.steps,
    "steps-speed": reasoning.speed,
    "hint": reasoning.hint_speed,
    "riddle": riddles.speed,
    "coach-start": coach.added_to_start,
    "coach-memory": coach.memory,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
    with chromium() as browser:
        print(f"Chromium {browser.version}, {platform.system()}, {os.cpu_count()} cores")
        for name in sys.argv[1:] or BENCHMARKS:
            print(f"\n{name}", flush=True)
            BENCHMARKS[name](browser)
