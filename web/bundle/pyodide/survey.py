"""Runs in Pyodide after the page's own start, and names the source files that were imported."""

import importlib
import json
import sys
import traceback
from pathlib import Path

import mastermind

_TERMINAL_ONLY = {"cli", "__main__"}


def modules_in_use() -> str:
    # Every module of the engine, since the page imports some only when it needs them.
    package = Path(mastermind.__file__).parent
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package.parent).with_suffix("").parts
        if _TERMINAL_ONLY.isdisjoint(parts):
            importlib.import_module(".".join(parts).removesuffix(".__init__"))
    # Reporting an exception imports more.
    try:
        mastermind.parse_code("")
    except ValueError:
        traceback.format_exc()
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return json.dumps(sorted({file for file in files if file}))
