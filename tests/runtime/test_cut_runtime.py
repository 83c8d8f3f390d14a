"""The unit tests also pass on the runtime that players get, with its cut standard library."""

import subprocess
import sys
from pathlib import Path

from tests.support.runtime import run_in_pyodide
from web.bundle.tools import ROOT


def test_the_unit_tests_pass_on_the_cut_runtime():
    report = run_in_pyodide(Path(__file__).with_name("runner.py").read_text())
    assert report["failures"] == []
    assert report["cut"], "the whole standard library was there"

    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/unit"]
    listed = subprocess.check_output(collect, cwd=ROOT, text=True)
    assert report["passed"] == listed.count("::test_")
