"""A level or a lesson that is only half added fails `check` with the cause."""

import shutil
import subprocess
import sys

import pytest

from web.bundle.tools import ROOT

LEVEL = '    GIANT = "giant", 8, 6, 900\n'
PLAY = """
from mastermind.game.lessons import NUMBERS
from mastermind.text import CATALOG
from tests.support.tab import Tab

parts = "", ".title", ".taught"
CATALOG |= {f"lesson.{number}{part}": "Text" for number in NUMBERS for part in parts}
tab = Tab().press("learn")
while tab.id != f"lesson-{NUMBERS[-1]}":
    tab.win()
    tab.start(kind="lesson")
print(tab.id, tab.fill("12").row)
"""


@pytest.fixture
def checkout(tmp_path):
    for folder in ("mastermind", "tests/support", "web/tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.po"))
    return tmp_path


def add(path, before, line):
    path.write_text(path.read_text("utf-8").replace(before, line + before, 1), "utf-8")


def run(checkout, *arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=checkout, capture_output=True, text=True
    )


def test_a_level_without_its_book_or_shelves_and_a_lesson_without_its_text_are_named(checkout):
    add(checkout / "mastermind/game/rules.py", "    HARD = ", LEVEL)
    add(checkout / "mastermind/game/lessons.py", ")\nNUMBERS", '    "1234 1111",\n')
    checked = run(checkout, "-m", "web.tools.completeness")
    assert checked.returncode == 1
    for cause in (
        "giant has no opening book",
        "giant lacks shelves",
        "codes fit",
        "lacks 'lesson.",
    ):
        assert cause in checked.stderr


def test_lessons_that_are_added_to_the_table_can_be_played(checkout):
    add(checkout / "mastermind/game/lessons.py", ")\nNUMBERS", '    "2211 1122",\n' * 6)
    id, row = run(checkout, "-c", PLAY).stdout.split()
    assert (int(id.removeprefix("lesson-")) > 10, row) == (True, "1200")
