"""Builds the files that run Python in the browser: the workers, Pyodide and the engine.

The quick start uses a cut-down interpreter and precompiled modules. The plain start is the
fallback, and installs the engine's wheel in stock Pyodide. See docs/starting.md.
"""

import base64
import json
import sys
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from web.bundle.archives import drop_catalogs, pack, write_zip
from web.bundle.memo import remembered
from web.bundle.scripts import bundle
from web.bundle.tools import BUNDLE, PYODIDE, SOURCE, WEB, pinned_wheel, run, sha256

HASH_DIGITS = 12
# A page downloads these files only if the quick start has failed or was not built.
PLAIN_ONLY = "plain_wasm", "plain_library", "micropip", "wheel"
_CLASSIC = "iife"  # Workers are classic scripts, because module workers fail in a sandboxed frame.


class Asset(NamedTuple):
    """A file of the site. Most are made by `hashed`, which puts a hash of the data in the path."""

    path: str
    data: bytes


def hashed(name: str, data: bytes) -> Asset:
    stem, _, suffix = name.rpartition(".")
    return Asset(f"assets/{stem}-{sha256(data)[:HASH_DIGITS]}.{suffix}", data)


def source_wheel(folder: Path) -> Path:
    """Builds the engine's wheel as `pip wheel` would, but without the translations."""
    script = "import sys, flit_core.buildapi as api; print(api.build_wheel(sys.argv[1]))"
    env = {"PYTHONPATH": str(pinned_wheel("flit_core")), "SOURCE_DATE_EPOCH": "315532800"}
    name = run("build the engine's wheel", sys.executable, "-c", script, folder, env=env)
    return drop_catalogs(folder / name.strip())


def runtime_files(wheel: Path, wasm: Callable[[], bytes] | None) -> dict[str, Asset]:
    """Returns the files that run Python, keyed by the names that `web/src/engine/` uses.

    `wasm` makes the cut-down interpreter. If it is None, the quick start's files are left out.
    """
    with ThreadPoolExecutor() as pool:
        files = {
            "worker": pool.submit(lambda: packed("worker.js", _cached_script(_worker_script))),
            "unpacker": pool.submit(
                lambda: hashed("unpacker.js", _cached_script(_unpacker_script))
            ),
        }
        if wasm:
            files["wasm"] = pool.submit(lambda: packed("python.wasm", wasm()))
            files["library"] = pool.submit(lambda: packed("library.zip", _library(wheel)))
    return {name: file.result() for name, file in files.items()} | _plain_files(wheel)


def _plain_files(wheel: Path) -> dict[str, Asset]:
    """Returns the plain start's files: unchanged Pyodide and micropip, and the engine's wheel."""
    return {
        "plain_wasm": hashed("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "plain_library": hashed("python_stdlib.zip", (PYODIDE / "python_stdlib.zip").read_bytes()),
        "micropip": hashed("micropip.zip", pinned_wheel("micropip").read_bytes()),
        "wheel": plain_wheel(wheel),
    }


def plain_wheel(wheel: Path) -> Asset:
    """Returns the wheel named as a `.zip`, since servers such as IIS refuse unknown file types."""
    return hashed(f"{wheel.name}.zip", wheel.read_bytes())


def packed(name: str, data: bytes) -> Asset:
    """Returns the data compressed with xz. It is named `.bin`, as some servers refuse `.xz`."""
    packed = remembered([data, BUNDLE / "archives.py"], partial(pack, data))
    return hashed(f"{name}.xz.bin", packed)


def _cached_script(script: Callable[[], bytes]) -> bytes:
    """Returns a worker's bundled script, from the cache if its sources have not changed.

    The workers import only npm packages and `web/src/engine/`, so no other source is checked.
    """
    inputs = [*sorted((SOURCE / "engine").glob("*.js")), WEB / "package-lock.json"]
    return remembered(
        [script.__name__.encode(), *inputs, BUNDLE / "esbuild.js", Path(__file__)], script
    )


def _worker_script() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    options = {"external": ["node:*", "ws"], "logLevel": "error"}
    return bundle("engine/worker.js", {"lock": lock}, format=_CLASSIC, **options).encode()


def _unpacker_script() -> bytes:
    """Bundles the worker that unpacks xz files.

    The xz decoder calls `require("stream/web")`. Browsers have those classes as globals, so the
    banner defines a `require` that returns the global object.
    """
    options = {"external": ["stream/web"], "banner": {"js": "var require=()=>self;"}}
    return bundle("engine/unpacker.js", format=_CLASSIC, **options).encode()


def _library(wheel: Path) -> bytes:
    """Returns the quick start's zip: the engine and the standard modules it uses, as bytecode."""
    inputs = [wheel, pinned_wheel("micropip"), PYODIDE / "package.json"]
    inputs += [SOURCE / "engine" / name for name in ("python.js", "sitecustomize.py")]
    inputs += [BUNDLE / "archives.py", Path(__file__)]
    inputs += sorted(path for path in (BUNDLE / "pyodide").iterdir() if path.is_file())
    return remembered(inputs, lambda: _compile(wheel))


def _compile(wheel: Path) -> bytes:
    command = ("node", BUNDLE / "pyodide" / "compile.js", pinned_wheel("micropip"), wheel)
    members: dict[str, str] = json.loads(run("compile the engine in Pyodide", *command))
    decoded = {name: base64.b64decode(data) for name, data in members.items()}
    return write_zip(decoded, zipfile.ZIP_STORED)
