"""Puts the site together, and swaps it in only once it is whole."""

import tempfile
from pathlib import Path

from web.bundle.notices import notices
from web.bundle.runtime import hashed, runtime_assets
from web.bundle.tools import CACHE, WEB, node_modules


def build(target: Path) -> None:
    node_modules()
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        scratch = Path(folder)
        fresh, previous = scratch / "fresh", scratch / "previous"
        for name, data in _files(scratch).items():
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


def _files(scratch: Path) -> dict[str, bytes]:
    runtime = runtime_assets(scratch)
    # This imports the engine, so it comes after the stage that reports a broken engine plainly.
    from web.bundle.page import index_html

    links = {"icon": hashed("icon.svg", (WEB / "icons" / "icon.svg").read_bytes())}
    _, page = index_html(runtime, links)
    assets = dict([*runtime.values(), *links.values()])
    return assets | {"index.html": page, "third-party-notices.txt": notices(), ".nojekyll": b""}
