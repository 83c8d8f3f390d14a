import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.browser.conftest import browser, new_player, returning, server  # noqa: F401
from tests.support.checkout import build
from web.bundle.tools import CACHE, ROOT

LATEST_RELEASE = "3a5002475d7603b5c24d44ec563a035a409e1a3a"


@pytest.fixture(scope="session")
def latest_release(tmp_path_factory):
    """The site as that commit's own build makes it, which is kept for the next run."""
    if os.environ.get("RELEASED_SITE"):
        return Path(os.environ["RELEASED_SITE"])
    checkout = CACHE / "releases" / LATEST_RELEASE
    if not (checkout / "dist").exists():
        archive = tmp_path_factory.mktemp("release") / "source.zip"
        git = subprocess.run(["git", "archive", "--output", archive, LATEST_RELEASE], cwd=ROOT)
        assert git.returncode == 0, "This needs the project's whole git history."
        with zipfile.ZipFile(archive) as source:
            source.extractall(checkout)
        result = build(checkout)
        assert result.returncode == 0, result.stderr
    return checkout / "dist"
