"""Puts the site together, and swaps it in only once it is whole."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from web.bundle.cut import cut_wasm
from web.bundle.runtime import runtime_files, source_wheel
from web.bundle.tools import CACHE, node_modules


def build(target: Path, wasm: Callable[[], bytes] | None = cut_wasm) -> None:
    """`wasm` makes the quick start's interpreter. Without it there is only the plain start."""
    node_modules()
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        scratch = Path(folder)
        fresh, previous = scratch / "fresh", scratch / "previous"
        for name, data in _files(scratch, wasm).items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(data)
        if target.exists():
            target.rename(previous)
        try:
            fresh.rename(target)
        finally:
            if previous.exists() and not target.exists():
                previous.rename(target)
    print(f"Built {target}", flush=True)


def _files(scratch: Path, wasm: Callable[[], bytes] | None) -> dict[str, bytes]:
    wheel = source_wheel(scratch)
    runtime = runtime_files(wheel, wasm)
    # This imports the engine, so it comes after the stage that reports a broken one plainly.
    from web.bundle.contents import site_files

    return site_files(wheel, runtime)
