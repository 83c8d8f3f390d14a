"""Caches the results of slow build stages on disk, under a hash of their inputs."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from web.bundle.tools import CACHE, sha256

COMPILED = CACHE / "compiled"
_MOST_RESULTS = 96


def remembered(inputs: Iterable[bytes | Path], make: Callable[[], bytes]) -> bytes:
    contents = (each.read_bytes() if isinstance(each, Path) else each for each in inputs)
    result = COMPILED / sha256("".join(map(sha256, contents)).encode())
    if result.exists():
        result.touch()
    else:
        _store(result, make())
    return result.read_bytes()


def _store(result: Path, data: bytes) -> None:
    COMPILED.mkdir(exist_ok=True)
    newest_first = sorted(COMPILED.iterdir(), key=lambda path: -path.stat().st_mtime)
    for old in newest_first[_MOST_RESULTS - 1 :]:
        old.unlink(missing_ok=True)
    # Write to a temporary file and rename it, so an interrupted build leaves no partial result.
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        whole = Path(folder) / result.name
        whole.write_bytes(data)
        whole.replace(result)
