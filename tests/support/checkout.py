"""A copy of the project that a test may change and build."""

import os
import re
import shutil
import subprocess
import sys

from web.bundle.tools import CACHE, LOCALES, NODE_MODULES, ROOT

_BUILD_LOOSELY = """import lzma, runpy
from web.bundle import runtime
runtime.pack = lambda data: lzma.compress(data, check=lzma.CHECK_CRC32, preset=0)
runpy.run_path("build.py", run_name="__main__")"""


def copy_checkout(target):
    unwanted = shutil.ignore_patterns(".*", "dist", "node_modules", "__pycache__", "tests", "docs")
    return shutil.copytree(ROOT, target, ignore=unwanted)


def checkable_checkout(target):
    """With this checkout's npm packages, which the checks of the JavaScript need."""
    copy_checkout(target)
    # Not a symbolic link: Windows restricts those, and Node would resolve it to the old path.
    modules = target / "web" / "node_modules"
    shutil.copytree(NODE_MODULES, modules, symlinks=True, copy_function=_link_or_copy)
    return target


def buildable_checkout(target):
    """It shares this checkout's downloads and bytecode, so it builds fast and offline."""
    checkable_checkout(target)
    for name in ("wheels", "compiled"):
        shutil.copytree(CACHE / name, target / ".cache" / name)
    shutil.copytree(CACHE / "babel", target / ".cache" / "babel", copy_function=_link_or_copy)
    return target


def replace_host_settings(checkout, table):
    """The table is `[tool.mastermind]` with its lines. With none, the defaults hold."""
    project = checkout / "pyproject.toml"
    old_table = r"(?s)\[tool\.mastermind\]\n.*?(?=\[tool\.ruff\])"
    project.write_text(re.sub(old_table, table, project.read_text("utf-8")), "utf-8")


def english_checkout(target):
    """Without the translations, which a change to any text would have compiled again."""
    for catalog in (buildable_checkout(target) / LOCALES.relative_to(ROOT)).glob("*.po"):
        catalog.unlink()
    return target


def _link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def build(checkout, *arguments, env=None):
    command = [sys.executable, "build.py", *arguments]
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)


def build_loosely(checkout):
    """What it packs anew is not as small as in a release, which would take longer than a test."""
    subprocess.run([sys.executable, "-c", _BUILD_LOOSELY], cwd=checkout, check=True)
    return checkout / "dist"
