"""Runs in Pyodide during the build, and lists the files that the game needs.

It imports the whole engine and sees which modules were loaded. The quick start ships only those.
"""

import importlib
import json
import sys
import traceback
import zipimport

import mastermind

_TERMINAL_ONLY = "mastermind/cli/", "mastermind/__main__.py"
# The standard library imports these only when `Counter` or gettext needs them, so importing the
# engine does not load them.
_IMPORTED_LATE = "heapq", "struct"


def files_in_use() -> str:
    library = "/lib/python{}{}.zip".format(*sys.version_info)
    names = vars(zipimport)["_zip_directory_cache"][library]
    own = [name for name in names if name.startswith("mastermind/")]
    # Import every module of the engine, since the page loads some only when it needs them.
    for name in own:
        if name.endswith(".py") and not name.startswith(_TERMINAL_ONLY):
            path = name.removesuffix(".py").removesuffix("/__init__")
            # `sitecustomize.py` makes some modules lazy. Reading `__file__` forces them to load.
            assert importlib.import_module(path.replace("/", ".")).__file__
    for name in _IMPORTED_LATE:
        importlib.import_module(name)
    # Formatting a traceback imports more modules, which the game needs to report an error.
    try:
        mastermind.parse_code("")
    except ValueError:
        traceback.format_exc()
    # Use the spec's origin, because a module that is frozen into the interpreter has a `__file__`
    # too, although it needs no file.
    specs = (vars(module).get("__spec__") for module in list(sys.modules.values()) if module)
    files = (spec.origin or "" for spec in specs if spec)
    imported = (file.removeprefix(f"{library}/") for file in files if file.startswith(library))
    return json.dumps(sorted({*imported, *(name for name in own if name.endswith(".json"))}))
