"""Puts together `third-party-notices.txt`, the licences of others' code that the site ships."""

import json

from web.bundle.archives import read_zip
from web.bundle.tools import BUNDLE, NODE_MODULES, PYODIDE, pinned_wheel

_INTRODUCTION = """\
Third-party notices

This site ships the following software. The licence texts follow the list.

Pyodide {pyodide}, Mozilla Public License 2.0
    Source: https://github.com/pyodide/pyodide
    Changed here: its two scripts, pyodide.mjs and pyodide.asm.mjs, are bundled with our worker.
    python.wasm is pyodide.asm.wasm with the functions that the game never runs emptied, the
    tables of the CJK codecs zeroed, and packed with xz. The unchanged file is shipped beside it.
    Its build includes:
        hiwire, Mozilla Public License 2.0. Source: https://github.com/pyodide/hiwire
        Emscripten, MIT or University of Illinois/NCSA
        musl, MiniLZ4, libffi, Expat, HACL*, mimalloc, error-stack-parser and stackframe, MIT
        LLVM's libc++, libc++abi, libunwind and compiler-rt, Apache 2.0 with LLVM Exceptions
        zstd, BSD 3-Clause
        mpdecimal, BSD 2-Clause
        zlib and bzip2, each under its own licence
        SQLite and XZ Utils' liblzma, public domain
Python {python}, Python Software Foundation License 2
    Source: https://github.com/python/cpython
    Changed here: library.zip has the standard modules in use, compiled to bytecode. The
    unchanged python_stdlib.zip is shipped beside it.
    It includes Unicode's character data, and the code listed under Python-incorporated.
micropip {micropip}, Mozilla Public License 2.0
    Source: https://github.com/pyodide/micropip
    Unchanged. It includes mousebender (BSD 3-Clause) and packaging (BSD 2-Clause).
Unicode CLDR, by way of Babel, under the Unicode licence
    Source: https://cldr.unicode.org/
    The patterns of dates, numbers and lists, and the first day of the week, are taken from it.
Preact {preact}, MIT
    Source: https://github.com/preactjs/preact
xz-decompress {xz}, by Tim Perry, MIT
    Source: https://github.com/httptoolkit/xz-decompress
    It is based on xzwasm (MIT), and includes xz-embedded (public domain) and walloc (MIT).
    Its package has a notice but no licence text. The MIT terms are as given for walloc.
"""


def notices() -> bytes:
    micropip = pinned_wheel("micropip")
    introduction = _INTRODUCTION.format(
        pyodide=_version("pyodide"),
        python=json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]["python"],
        micropip=micropip.name.split("-")[1],
        preact=_version("preact"),
        xz=_version("xz-decompress"),
    )
    licences = {path.stem: path.read_bytes() for path in sorted((BUNDLE / "licenses").iterdir())}
    licences["packaging"] = read_zip(micropip)["micropip/_vendored/packaging/LICENSE.BSD"]
    licences["Preact"] = (NODE_MODULES / "preact" / "LICENSE").read_bytes()
    # The byte order mark tells browsers that this is UTF-8. A server may not say so, and musl's
    # licence has characters outside ASCII.
    return introduction.encode("utf-8-sig") + b"".join(
        f"\n\n===== {name} =====\n\n".encode() + text for name, text in licences.items()
    )


def _version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])
