"""A mistake at the border between Python and JavaScript fails `python build.py check`."""

import shutil
import subprocess
import sys

import pytest

from tests.support.checkout import checkable_checkout
from web.bundle.scripts import bundle
from web.bundle.tools import CACHE, ROOT

# With the tools of this test run, which the copy would otherwise download again.
CHECK = """import runpy, sys
from web.bundle import tools
tools.development_python = lambda: sys.executable
sys.argv = ["build.py", "check"]
runpy.run_path("build.py", run_name="__main__")"""

# The file, the right and the wrong text, and what the checker must name.
MISTAKES = {
    "answer field": ("web/src/loop/requests.js", "answer.writes", "answer.rites", "rites"),
    "text key": ("web/src/draw/board.js", 'say("current")', 'say("curent")', "curent"),
    "view field": ("mastermind/page/screens/view.py", '"untrue":', '"untru":', "untru"),
    "event name": ("web/src/main.js", '{ type: "sync" }', '{ type: "synk" }', "synk"),
    "declared field": ("mastermind/page/protocol/messages.py", "  turns:", "  terns:", "'turns'"),
    "import": ("web/src/platform/hex.js", "/**", 'import "../state/row.js";\n/**', "Restricted"),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """One run with all the mistakes, each in a file of its own."""
    checkout = checkable_checkout(tmp_path_factory.mktemp("border") / "checkout")
    for name in (".biome.json", ".gitignore"):
        shutil.copy(ROOT / name, checkout)
    if (CACHE / "mypy").exists():
        shutil.copytree(CACHE / "mypy", checkout / ".cache" / "mypy")
    for path, right, wrong, _ in MISTAKES.values():
        text = (checkout / path).read_text(encoding="utf-8")
        assert right in text
        (checkout / path).write_text(text.replace(right, wrong, 1), encoding="utf-8")
    checked = subprocess.run(
        [sys.executable, "-c", CHECK], cwd=checkout, capture_output=True, text=True
    )
    assert checked.returncode == 1
    return checked.stdout + checked.stderr


@pytest.mark.parametrize("mistake", list(MISTAKES))
def test_check_names_the_mistake(report, mistake):
    assert MISTAKES[mistake][-1] in report


def test_the_shell_stays_thin():
    """Our own JavaScript that ships: each entry point, minified, with the packages left out."""
    entries = (
        "main.js",
        "platform/first.js",
        "platform/service-worker/sw.js",
        "engine/worker.js",
        "engine/unpacker.js",
    )
    size = sum(len(bundle(entry, packages="external").encode()) for entry in entries)
    assert 20_000 < size <= 44_000
