"""Runs Python on the runtime that players get, under Node."""

import json
import subprocess
from pathlib import Path

from web.bundle.tools import DIST, ROOT


def asset(pattern):
    (path,) = DIST.glob(f"assets/{pattern}")
    return path


def run_in_pyodide(script, wheel=None):
    """The script defines `main(start_milliseconds)`, which returns JSON."""
    files = asset("python_stdlib*"), asset("micropip*"), wheel or asset("*.whl")
    command = ["node", Path(__file__).with_suffix(".mjs"), *files, ROOT / "tests", script]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
