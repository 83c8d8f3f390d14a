"""Builds the site in a temporary folder, and replaces the old site only once that has worked."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from web.bundle.cut import cut_wasm
from web.bundle.runtime import runtime_files, source_wheel
from web.bundle.tools import CACHE, node_modules


def build(target: Path, wasm: Callable[[], bytes] | None = cut_wasm) -> None:
    """Writes the site to `target`.

    `wasm` makes the cut-down interpreter for the quick start. If it is None, the site has only the
    plain start, which uses stock Pyodide.
    """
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
    # This import loads the engine, so it comes late. If the engine is broken, the stages above have
    # already said so with a clearer message.
    from web.bundle.contents import site_files

    return site_files(wheel, runtime)
