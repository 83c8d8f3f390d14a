"""Runs Python on the library that players get, under Node."""

import json
import lzma
import subprocess
import tempfile
from pathlib import Path

from web.bundle.tools import DIST, ROOT


def asset(pattern):
    """Of a file that each language has, the English one."""
    paths, page = list(DIST.glob(f"assets/{pattern}")), (DIST / "index.html").read_text("utf-8")
    (path,) = [path for path in paths if len(paths) == 1 or path.name in page]
    return path


def run_in_pyodide(script, library=None, files=None):
    """The script defines `main(start_milliseconds)`, which returns JSON.

    It finds the `files`, which are bytes by name, in /project/given.
    """
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "library.zip")
        file.write_bytes(library or lzma.decompress(asset("library*").read_bytes()))
        for name, data in (files or {}).items():
            Path(folder, name).write_bytes(data)
        command = ["node", Path(__file__).with_suffix(".mjs"), file, ROOT / "tests", script]
        done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
