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

# Browser tests often wait for a frame or a timer, so three workers suit two cores. The files run in
# folder order, which puts the slow ones first, so the workers finish at about the same time.
_WORKERS = "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"
_NEED_A_BROWSER = "tests/browser", "tests/upgrade"
_NEED_A_BUILD = *_NEED_A_BROWSER, "tests/runtime", "tests/site"


def test_path(text: str) -> str:
    """Converts a path or pytest node id so that it is relative to the checkout's root.

    An absolute path would fail if the root's name had a square bracket, which pytest takes for the
    start of a test's parameters.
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
    # Each worker takes whole files, so a single file is run without workers.
    one_file = len(files) == 1 and (ROOT / min(files)).is_file()
    # These steps run in parallel. On a new machine each is slow, but uses only one core or the
    # network.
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
    """Says whether any of the paths is inside one of the folders, or contains one of them."""
    return any(
        path.is_relative_to(folder) or Path(folder).is_relative_to(path)
        for path in paths
        for folder in folders
    )


def run_pytest(python: Path, arguments: Sequence[str], env: Mapping[str, str]) -> None:
    """Runs pytest, and fails if a test fails or Python reports an ignored exception.

    Pytest can't see an exception that is raised while Python exits, and the exit status stays 0.
    Python only prints "Exception ignored", so this looks for that in stderr, which the workers
    share.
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
