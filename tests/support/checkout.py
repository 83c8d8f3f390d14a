"""A copy of the project that a test may change and build."""

import shutil
import subprocess
import sys

from web.bundle.tools import CACHE, NODE_MODULES, ROOT


def copy_checkout(target):
    unwanted = shutil.ignore_patterns(".*", "dist", "node_modules", "__pycache__", "tests", "docs")
    return shutil.copytree(ROOT, target, ignore=unwanted)


def buildable_checkout(target):
    """It shares this checkout's downloads, so that building it needs no network."""
    copy_checkout(target)
    (target / "web" / "node_modules").symlink_to(NODE_MODULES)
    shutil.copytree(CACHE / "wheels", target / ".cache" / "wheels")
    return target


def build(checkout, *arguments, env=None):
    command = [sys.executable, "build.py", *arguments]
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)
