"""The site of the latest release, for the upgrade test and as a baseline for benchmarks."""

import io
import os
import subprocess
import zipfile
from pathlib import Path

from tests.support.checkout import build
from web.bundle.tools import CACHE, ROOT

LATEST_RELEASE = "3a5002475d7603b5c24d44ec563a035a409e1a3a"


def released_site():
    """As that commit's own build makes it. The build is kept for the next run."""
    if os.environ.get("RELEASED_SITE"):
        return Path(os.environ["RELEASED_SITE"])
    checkout = CACHE / "releases" / LATEST_RELEASE
    if not (checkout / "dist").exists():
        command = ["git", "archive", "--format=zip", LATEST_RELEASE]
        git = subprocess.run(command, cwd=ROOT, capture_output=True)
        assert git.returncode == 0, "This needs the project's whole git history."
        with zipfile.ZipFile(io.BytesIO(git.stdout)) as source:
            source.extractall(checkout)
        result = build(checkout)
        assert result.returncode == 0, result.stderr
    return checkout / "dist"
