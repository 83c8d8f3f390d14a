"""The unit tests also pass on the runtime that players get, with its cut standard library."""

import json
import subprocess
import sys
from pathlib import Path

from web.bundle.tools import DIST, ROOT


def test_the_unit_tests_pass_on_the_cut_runtime():
    run = ["node", Path(__file__).with_name("run.mjs"), DIST, ROOT]
    done = subprocess.run(run, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["failures"] == []
    assert report["cut"], "the whole standard library was there"

    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/unit"]
    listed = subprocess.check_output(collect, cwd=ROOT, text=True)
    assert report["passed"] == listed.count("::test_")
