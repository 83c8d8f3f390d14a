"""Runs in Pyodide after the quick start, and names the files of the library that the game needs."""

import importlib
import json
import sys
import traceback
import zipimport

import mastermind

_TERMINAL_ONLY = "mastermind/cli/", "mastermind/__main__.py"
# The standard library imports these inside its functions: for `Counter` and for gettext.
_IMPORTED_LATE = "heapq", "struct"


def files_in_use() -> str:
    library = "/lib/python{}{}.zip".format(*sys.version_info)
    names = vars(zipimport)["_zip_directory_cache"][library]
    own = [name for name in names if name.startswith("mastermind/")]
    # Every module of the engine, since the page imports some only when it needs them.
    for name in own:
        if name.endswith(".py") and not name.startswith(_TERMINAL_ONLY):
            path = name.removesuffix(".py").removesuffix("/__init__")
            # A module that `sitecustomize.py` has put off is loaded once it is asked something.
            assert importlib.import_module(path.replace("/", ".")).__file__
    for name in _IMPORTED_LATE:
        importlib.import_module(name)
    # Reporting an exception imports more.
    try:
        mastermind.parse_code("")
    except ValueError:
        traceback.format_exc()
    # A frozen module names a file too, but its origin is the interpreter.
    specs = (vars(module).get("__spec__") for module in list(sys.modules.values()) if module)
    files = (spec.origin or "" for spec in specs if spec)
    imported = (file.removeprefix(f"{library}/") for file in files if file.startswith(library))
    return json.dumps(sorted({*imported, *(name for name in own if name.endswith(".json"))}))
