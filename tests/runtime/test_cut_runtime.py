"""The unit tests of what players bring also pass on the cut standard library."""

import json
import subprocess
import sys
from pathlib import Path

from tests.support.runtime import run_in_pyodide
from web.bundle.tools import ROOT

# Odd input leads into corners of the standard library, which may import more there.
NAMES = ["fixtures", "links", "rules", "session", "storage", "transfer"]


def test_the_unit_tests_pass_on_the_cut_runtime():
    runner = Path(__file__).with_name("runner.py").read_text()
    report = run_in_pyodide(runner, files={"names.json": json.dumps(NAMES).encode()})
    assert report["failures"] == []
    assert report["cut"], "the whole standard library was there"

    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q"]
    collect += [f"tests/unit/test_{name}.py" for name in NAMES]
    listed = subprocess.check_output(collect, cwd=ROOT, text=True)
    assert report["passed"] == listed.count("::test_")
