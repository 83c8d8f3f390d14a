"""Finds a Chromium for Playwright to drive, or installs one."""

import os
import shutil
import sys
from pathlib import Path

from web.bundle.tools import CACHE, BuildError, run

_NAMES = (
    # The headless shell comes first, because the tests run much faster in it.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# This glob finds the headless shell that Playwright downloaded. Playwright has no call that gives
# its path, and the file's name differs between systems.
_DOWNLOADED = "chromium_headless_shell-*/*/*headless?shell*"


def installed_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def provide_chromium(python: Path) -> str:
    if found := installed_chromium():
        return found
    try:
        return _download(python)
    except BuildError as error:
        if not (sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0):
            advice = "Install Chromium or Chrome, or set CHROMIUM to its path."
            raise BuildError(f"{error}\n{advice}") from None
    print("Installing Debian's headless Chromium", flush=True)
    run("update Debian's package lists", "apt-get", "update")
    install = ("apt-get", "install", "--yes", _NAMES[0])
    run("install chromium", *install, env={"DEBIAN_FRONTEND": "noninteractive"})
    return installed_chromium() or _NAMES[0]


def _download(python: Path) -> str:
    print("Asking Playwright for its Chromium", flush=True)
    folder = CACHE / "browsers"
    install = (python, "-m", "playwright", "install", "--only-shell", "chromium")
    run("download Playwright's Chromium", *install, env={"PLAYWRIGHT_BROWSERS_PATH": str(folder)})
    programs = [str(path) for path in folder.glob(_DOWNLOADED) if path.suffix in ("", ".exe")]
    if not programs:
        raise BuildError(f"Playwright left no headless shell in {folder}.")
    newest = max(programs)
    run("start Playwright's Chromium", newest, "--version")
    return newest
