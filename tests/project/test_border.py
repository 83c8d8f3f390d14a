"""A mistake at the border between Python and JavaScript fails `python build.py check`."""

import re
import shutil
import subprocess
import sys
from typing import get_args

import pytest

from mastermind.page.codec import type_name
from mastermind.page.events import Event
from mastermind.page.messages import Request
from tests.support.checkout import buildable_checkout
from web.bundle.tools import CACHE, ROOT, SOURCE

# With the tools of this test run, which the copy would otherwise download again.
CHECK = """import runpy, sys
from web.bundle import tools
tools.development_python = lambda: sys.executable
sys.argv = ["build.py", "check"]
runpy.run_path("build.py", run_name="__main__")"""

# The file, the right and the wrong text, and what the checker must name.
MISTAKES = {
    "answer field": ("web/src/loop/loop.js", "answer.writes", "answer.rites", "rites"),
    "text key": ("web/src/draw/board.js", 'say("palette")', 'say("palete")', "palete"),
    "view field": ("mastermind/page/view.py", '"begun":', '"begn":', "begn"),
    "declared field": ("mastermind/page/messages.py", "  turns:", "  terns:", "'turns'"),
    "import": ("web/src/platform/hex.js", "/**", 'import "../loop/row.js";\n/**', "Restricted"),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """One run with all the mistakes, each in a file of its own."""
    checkout = buildable_checkout(tmp_path_factory.mktemp("border") / "checkout")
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


def test_the_events_that_the_shell_makes_itself_are_the_engines():
    """To tsc they are opaque."""
    known = {type_name(each): each._fields for each in get_args(Event | Request)}
    sources = (
        path.read_text("utf-8")
        for pattern in ("*.js", "loop/*.js", "input/*.js", "draw/*.js")
        for path in SOURCE.glob(pattern)
    )
    made = re.findall(r'\{ type: "(\w+)"([^}]*)\}', "".join(sources))
    assert {"arrive", "back", "follow"} <= {name for name, _ in made}
    for name, fields in made:
        assert set(re.findall(r", (\w+)", fields)) <= set(known[name]), name


def test_the_shell_stays_thin():
    shipped = [path.read_text("utf-8") for path in SOURCE.rglob("*.js")]
    assert 0 < sum(text.count("\n") for text in shipped) < 2400
