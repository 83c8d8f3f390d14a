"""Holds what the cut interpreter answered in a browser against what CPython answers."""

import json
import subprocess
import sys

from web.bundle.tools import ROOT
from web.tools.profile.autoplay import play

# A process of its own begins with no task and no count, as a worker does.
_REPLAY = """import json, sys
from mastermind.page import bridge
from mastermind.text import use_language
catalog, requests = json.load(sys.stdin)
use_language(bytes.fromhex(catalog))
answers = []
for request in requests:
    try:
        answers.append(bridge.handle(request))
    except Exception as error:
        answers.append(repr(error))
print(json.dumps(answers))"""


def play_and_compare(browser, site, language, agent, seed, **more):
    """What Python died of, how many answers were compared, and the pairs that differ."""
    pairs = []

    def compare(page):
        requests, answers = page.evaluate("[autoplay.requests, autoplay.answers]")
        given = json.dumps([language.compiled.hex(), requests])
        command = [sys.executable, "-c", _REPLAY]
        expected = json.loads(subprocess.check_output(command, input=given, text=True, cwd=ROOT))
        # The last request may still be on its way.
        pairs.extend(zip(answers, expected, strict=False))

    traps = play(browser, site + language.folder, agent, seed, before_leaving=compare, **more)
    return traps, len(pairs), [pair for pair in pairs if pair[0] != pair[1]]
