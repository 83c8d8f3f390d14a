"""The files that the worker runs: Pyodide, a cut standard library, micropip and the engine."""

import base64
import json
import sys
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from web.bundle.archives import bytecode_wheel, drop_catalogs, pack, read_zip, write_zip
from web.bundle.memo import remembered
from web.bundle.scripts import bundle
from web.bundle.tools import BUNDLE, PYODIDE, SOURCE, WEB, pinned_wheel, run, sha256

HASH_DIGITS = 12
_CLASSIC = "iife"  # A module worker does not start in a sandboxed frame.


class Asset(NamedTuple):
    """A file whose name holds a hash of its bytes."""

    path: str
    data: bytes


def hashed(name: str, data: bytes) -> Asset:
    stem, _, suffix = name.rpartition(".")
    return Asset(f"assets/{stem}-{sha256(data)[:HASH_DIGITS]}.{suffix}", data)


def source_wheel(folder: Path) -> Path:
    """The engine's wheel, as `pip wheel` would build it but for the catalogs."""
    script = "import sys, flit_core.buildapi as api; print(api.build_wheel(sys.argv[1]))"
    env = {"PYTHONPATH": str(pinned_wheel("flit_core")), "SOURCE_DATE_EPOCH": "315532800"}
    name = run("build the engine's wheel", sys.executable, "-c", script, folder, env=env)
    return drop_catalogs(folder / name.strip())


def runtime_files(wheel: Path) -> dict[str, Asset]:
    """By the names that `web/src/engine/` knows them under."""
    with ThreadPoolExecutor() as pool:
        files = {
            "wasm": pool.submit(
                packed, "pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()
            ),
            "worker": pool.submit(lambda: packed("worker.js", _kept(_worker_script))),
            "unpacker": pool.submit(lambda: hashed("unpacker.js", _kept(_unpacker_script))),
        }
        compiled = _compiled(wheel)
        files["stdlib"] = pool.submit(packed, "python_stdlib.zip", compiled["stdlib"])
        files["micropip"] = pool.submit(packed, "micropip.zip", compiled["micropip"])
        files["wheel"] = pool.submit(packed, "engine.whl", compiled["wheel"])
    return {name: file.result() for name, file in files.items()}


def plain_wheel(wheel: Path) -> Asset:
    """For pip. The hash goes where a wheel's name allows one: in a build tag, after a digit."""
    data = wheel.read_bytes()
    name = wheel.name.replace("-py3-", f"-0{sha256(data)[:HASH_DIGITS]}-py3-")
    return Asset(f"assets/{name}", data)


def packed(name: str, data: bytes) -> Asset:
    packed = remembered([data, BUNDLE / "archives.py"], partial(pack, data))
    return hashed(f"{name}.xz", packed)


def _kept(script: Callable[[], bytes]) -> bytes:
    """The workers import only packages and their own folder."""
    inputs = [*sorted((SOURCE / "engine").glob("*.js")), WEB / "package-lock.json"]
    return remembered(
        [script.__name__.encode(), *inputs, BUNDLE / "esbuild.js", Path(__file__)], script
    )


def _worker_script() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    options = {"external": ["node:*", "ws"], "logLevel": "error"}
    return bundle("engine/worker.js", {"lock": lock}, format=_CLASSIC, **options).encode()


def _unpacker_script() -> bytes:
    """The decoder asks for Node's streams, which a browser has as globals."""
    options = {"external": ["stream/web"], "banner": {"js": "var require=()=>self;"}}
    return bundle("engine/unpacker.js", format=_CLASSIC, **options).encode()


def _compiled(wheel: Path) -> dict[str, bytes]:
    inputs = [wheel, pinned_wheel("micropip"), PYODIDE / "package.json"]
    inputs += [SOURCE / "engine" / name for name in ("python.js", "sitecustomize.py")]
    inputs += [BUNDLE / "archives.py", Path(__file__)]
    inputs += sorted(path for path in (BUNDLE / "pyodide").iterdir() if path.is_file())
    return read_zip(remembered(inputs, lambda: write_zip(_compile(wheel))))


def _compile(wheel: Path) -> dict[str, bytes]:
    command = ("node", BUNDLE / "pyodide" / "compile.js", pinned_wheel("micropip"), wheel)
    archives: dict[str, Any] = json.loads(run("compile the engine in Pyodide", *command))
    bytecode = {
        archive: {name: base64.b64decode(data) for name, data in members.items()}
        for archive, members in archives.items()
    }
    return {
        "stdlib": write_zip(bytecode["stdlib"], zipfile.ZIP_STORED),
        "micropip": write_zip(bytecode["micropip"], zipfile.ZIP_STORED),
        "wheel": bytecode_wheel(wheel, bytecode["engine"]),
    }
