"""Implements `python build.py dev`, which serves the site and rebuilds it when a file changes."""

import contextlib
import functools
import os
import sys
import threading
import time
from pathlib import Path

from web.bundle.tools import DIST, ROOT, WEB, BuildError, run, sha256
from web.tools.reload import ReloadingHandler
from web.tools.serve import listen

_POLL_SECONDS = 0.15
_NOT_SOURCE = {"node_modules", "__pycache__", "protocol.d.ts"}


def develop(port: int | None) -> None:
    built = _sources()
    _build()
    with listen(DIST, port, ReloadingHandler) as server, contextlib.suppress(KeyboardInterrupt):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            while True:
                time.sleep(_POLL_SECONDS)
                # Note the sources before building, so a save during the build starts another.
                if (current := _sources()) != built:
                    built = current
                    _build()
        finally:
            server.shutdown()


def _build() -> None:
    """Builds the site in a new process, since this one would keep using the old engine modules."""
    try:
        command = sys.executable, ROOT / "build.py", "--plain"
        run("build; the last good site stays up", *command, show=True)
    except BuildError as error:
        print(error, file=sys.stderr, flush=True)


def _sources() -> dict[Path, str]:
    """Returns a hash of each source file, so that saving a file unchanged starts no build."""
    paths = [ROOT / "pyproject.toml"]
    for top in (ROOT / "mastermind", WEB):
        for folder, folders, names in os.walk(top):
            folders[:] = set(folders) - _NOT_SOURCE
            paths += [Path(folder, name) for name in set(names) - _NOT_SOURCE if name[0] != "."]
    digests = {}
    for path in paths:
        # An editor may be replacing the file just now.
        with contextlib.suppress(OSError):
            status = path.stat()
            digests[path] = _digest(path, status.st_mtime_ns, status.st_size)
    return digests


@functools.lru_cache(maxsize=4096)
def _digest(path: Path, _modified: int, _size: int) -> str:
    return sha256(path.read_bytes())
