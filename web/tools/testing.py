"""Runs the tests, and the other commands that need the test environment."""

import os
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.bundle import site
from web.bundle.tools import (
    DIST,
    ROOT,
    BuildError,
    child_environment,
    development_python,
    node_modules,
    run,
)
from web.tools import checks
from web.tools.browser import provide_chromium

# A browser test often waits, for a frame or a timer, so two cores have room for a third worker.
# In the folders' order the slow files come first, and so the workers end together.
_WORKERS = "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"
_NEED_A_BROWSER = "tests/browser", "tests/upgrade"
_NEED_A_BUILD = *_NEED_A_BROWSER, "tests/runtime", "tests/site"


def test_path(text: str) -> str:
    """A path or pytest node id, from the caller's folder, as seen from the checkout's root.

    It stays relative because pytest would take a bracket in the root's name for a parameter.
    """
    name, separator, test = text.partition("::")
    path = Path(name).resolve()
    if not path.exists():
        raise BuildError(f"There is no file or folder {name!r}.")
    return os.path.relpath(path, ROOT) + separator + test


def run_tests(paths: Sequence[str], *, is_quick: bool = False) -> None:
    """Without `paths`, this runs the checks and then every test, or every quick one.

    The site is built, and a browser is found, only if one of the tests may need it.
    """
    files = {Path(path.partition("::")[0]) for path in paths} or {Path()}
    needs_build = not is_quick and _overlap(files, _NEED_A_BUILD)
    needs_browser = not is_quick and _overlap(files, _NEED_A_BROWSER)
    # Workers share out whole files, so one file gains nothing from them.
    one_file = len(files) == 1 and (ROOT / min(files)).is_file()
    # On a new machine each of these takes a while, and mostly on one core or on the network.
    with ThreadPoolExecutor() as pool:
        environment = pool.submit(development_python)
        node_modules()
        built = pool.submit(site.build, DIST) if needs_build else None
        python = environment.result()
        chromium = pool.submit(provide_chromium, python) if needs_browser else None
        if not paths:
            checks.check()
        if built:
            built.result()
    arguments = [*paths] if one_file else [*_WORKERS, *paths]
    if is_quick:
        arguments += [f"--ignore={folder}" for folder in _NEED_A_BUILD]
    run_pytest(python, arguments, {"CHROMIUM": chromium.result()} if chromium else {})


def _overlap(paths: Iterable[Path], folders: Sequence[str]) -> bool:
    """Whether one of the paths lies in one of the folders, or holds it."""
    return any(
        path.is_relative_to(folder) or Path(folder).is_relative_to(path)
        for path in paths
        for folder in folders
    )


def run_pytest(python: Path, arguments: Sequence[str], env: Mapping[str, str]) -> None:
    """An exception raised while Python exits is past pytest's sight, and changes no exit status.

    Python only prints it, so that is what is looked for. The workers print to the same stream.
    """
    ignored_exception = False
    with subprocess.Popen(
        [python, "-m", "pytest", *arguments],
        cwd=ROOT,
        env=child_environment({"PYTHONWARNINGS": "error::ResourceWarning", **env}),
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
    ) as pytest:
        for line in pytest.stderr or ():
            print(line, end="", file=sys.stderr, flush=True)
            ignored_exception |= "Exception ignored" in line
    if pytest.returncode != 0:
        raise BuildError("Could not pass the tests.")
    if ignored_exception:
        raise BuildError("The tests left an exception that was raised as Python exited; see above.")


def in_test_environment(purpose: str, module: str, *arguments: str) -> None:
    python = development_python()
    env = {"CHROMIUM": provide_chromium(python)}
    run(purpose, python, "-m", module, *arguments, env=env, show=True)
