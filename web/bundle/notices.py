"""The licences of the code that the site ships but that is not ours."""

import json

from web.bundle.archives import read_zip
from web.bundle.tools import BUNDLE, PYODIDE, pinned_wheel

_INTRODUCTION = """\
Third-party notices

This site ships the following software. The licence texts follow the list.

Pyodide {pyodide}, Mozilla Public License 2.0
    Source: https://github.com/pyodide/pyodide
    Its WebAssembly build includes Emscripten's runtime and musl (both MIT) and the libraries
    that CPython links, under their own licences: see https://docs.python.org/3/license.html
Python {python}, Python Software Foundation License 2
    Source: https://github.com/python/cpython
    Changed here: the standard library is cut to the modules in use, and compiled to bytecode.
micropip {micropip}, Mozilla Public License 2.0
    Source: https://github.com/pyodide/micropip
    Compiled to bytecode here. It includes mousebender (BSD 3-Clause) and packaging (BSD 2-Clause).
"""


def notices() -> bytes:
    micropip = pinned_wheel("micropip")
    introduction = _INTRODUCTION.format(
        pyodide=json.loads((PYODIDE / "package.json").read_bytes())["version"],
        python=json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"],
        micropip=micropip.name.split("-")[1],
    )
    licences = {path.stem: path.read_bytes() for path in sorted((BUNDLE / "licenses").iterdir())}
    licences["packaging"] = read_zip(micropip)["micropip/_vendored/packaging/LICENSE.BSD"]
    return introduction.encode() + b"".join(
        f"\n\n===== {name} =====\n\n".encode() + text for name, text in licences.items()
    )
