"""The quick start plays a round without importing the coach."""

from tests.support.runtime import run_in_pyodide

PLAY = """
import json, sys
sys.path.append("/project")
from tests.support.tab import Tab

def coach():
    return [name for name in sys.modules if name.startswith("mastermind.coach")]

def main(_):
    tab = Tab().start().miss().leave().press("resume")
    before = coach()
    tab.win()
    return json.dumps([before, coach()])
"""


def test_the_coach_is_imported_only_when_the_round_ends():
    before, after = run_in_pyodide(PLAY)
    assert before == []
    assert "mastermind.coach.review" in after
