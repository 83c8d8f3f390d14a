"""Helpers for the whole build: paths, running commands, and installing the pinned tools."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
SOURCE = WEB / "src"
BUNDLE = WEB / "bundle"
LOCALES = ROOT / "mastermind" / "text" / "locales"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
NODE_MODULES = WEB / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"

OLDEST_NODE = 20


class BuildError(Exception):
    """A failure that is reported by its message alone, with no traceback."""


def run(
    purpose: str,
    *command: str | Path,
    cwd: Path = ROOT,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
    show: bool = False,
) -> str:
    """Runs a command and returns its output. With `show`, the output is printed instead.

    `purpose` completes the error message "Could not ...".
    """
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"Could not {purpose}: {command[0]} is not installed.")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env=child_environment(env or {}),
        input=stdin,
        capture_output=not show,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode != 0:
        output = "" if show else done.stdout + done.stderr
        raise BuildError(f"Could not {purpose}.\n{output}".strip())
    return done.stdout


def child_environment(extra: Mapping[str, str]) -> dict[str, str]:
    # Without UTF-8 mode, Python on Windows uses the local code page for files and pipes.
    return {**os.environ, "PYTHONUTF8": "1", **extra}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def require_node() -> None:
    needed = f"Node {OLDEST_NODE} or newer is needed"
    if shutil.which("node") is None:
        raise BuildError(f"{needed}, but it is not installed.")
    version = run("ask Node its version", "node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}; this is {version}.")


def provide(folder: Path, recipe: bytes, install: Callable[[], object]) -> Path:
    """Calls `install` to fill a folder afresh, unless that was already done with this `recipe`.

    The recipe is whatever decides the folder's contents, such as the bytes of a lock file.
    """
    stamp = folder / ".recipe"
    if not stamp.exists() or stamp.read_text() != sha256(recipe):
        print(f"Setting up {folder.relative_to(ROOT)}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        install()
        stamp.write_text(sha256(recipe))
    return folder


def node_modules() -> Path:
    recipe = (WEB / "package-lock.json").read_bytes() + sys.platform.encode()
    command = ("npm", "ci", "--include=dev")
    return provide(NODE_MODULES, recipe, lambda: run("install npm packages", *command, cwd=WEB))


def environment(name: str, requirements: Path | None = None) -> Path:
    """Sets up a virtual environment with these requirements if needed, and returns its Python."""
    folder = CACHE / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def install() -> None:
        run("create a virtual environment", sys.executable, "-m", "venv", folder)
        if requirements:
            pip = (python, "-m", "pip", "install", "--require-hashes", "-r", requirements)
            run("install Python packages", *pip)

    # An environment holds absolute paths, so it does not survive a move of the checkout.
    recipe = f"{sys.version} {folder}".encode()
    provide(folder, recipe + (requirements.read_bytes() if requirements else b""), install)
    return python


def development_python() -> Path:
    """Returns the Python of the environment that has the linters and the test tools."""
    return environment("test", ROOT / "tests" / "requirements.txt")


def pinned_wheel(project: str) -> Path:
    """Returns the path of a wheel from `web/bundle/requirements.txt`, downloading it if needed."""
    requirements = BUNDLE / "requirements.txt"
    folder = CACHE / "wheels"

    def download() -> None:
        pip = (environment("pip"), "-m", "pip", "download", "--require-hashes", "--no-deps")
        wheels = ("--only-binary", ":all:", "--python-version", "3.14", "-r", requirements)
        run("download the pinned wheels", *pip, *wheels, "--dest", folder)

    return next(provide(folder, requirements.read_bytes(), download).glob(f"{project}-*.whl"))
