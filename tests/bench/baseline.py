"""The baseline site: stock Pyodide, whose stock micropip installs our wheel from source."""

import json
import shutil

from web.bundle.runtime import source_wheel
from web.bundle.tools import PYODIDE, pinned_wheel, sha256

PAGE = """<!doctype html><html data-engine="loading"><script type="module">
new Worker("worker.js", {type: "module"}).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};</script>"""

WORKER = """import {loadPyodide} from "./pyodide.mjs";
const pyodide = await loadPyodide({packages: ["micropip"]});
await pyodide.pyimport("micropip").install.callKwargs(new URL(WHEEL, location).href, {deps: false});
pyodide.pyimport("mastermind.page.bridge");
postMessage("ready");"""


def write_baseline(folder):
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        shutil.copy(PYODIDE / name, folder)
    micropip = pinned_wheel("micropip")
    shutil.copy(micropip, folder)
    # PyPI's wheel has another hash than the one in Pyodide's lock file.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = sha256(micropip.read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    (folder / "index.html").write_text(PAGE)
    (folder / "worker.js").write_text(WORKER.replace("WHEEL", repr(source_wheel(folder).name)))
    return folder
