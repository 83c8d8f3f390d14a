"""A kind of round that is added to the table works with no change elsewhere."""

import shutil
import subprocess
import sys

from web.bundle.tools import ROOT

ROW = '    WEEKLY = "weekly", COUNTED | ARCHIVED | SCORED | SHARED\n'
PLAY = """
from mastermind.text import CATALOG
from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab

CATALOG |= {"kind.weekly.title": "{level} weekly", "kind.weekly.caption": "Weekly"}
tab = Tab(storage_of([rounds(1)[0] | {"id": "weekly-1"}]))
tab.send("open", id="weekly-1")
later = Tab(tab.storage).follow(tab.link)
print(later.id, later.stat("played"), later.paused())
"""


def test_a_new_kind_that_is_shared_finds_its_own_link_and_counts_once(tmp_path):
    for folder in ("mastermind", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    kinds = tmp_path / "mastermind" / "records" / "kinds.py"
    kinds.write_text(
        kinds.read_text("utf-8").replace("    DAILY = ", f"{ROW}    DAILY = "), "utf-8"
    )
    played = subprocess.check_output([sys.executable, "-c", PLAY], cwd=tmp_path, text=True)
    assert played.strip() == "weekly-1 1 []"
