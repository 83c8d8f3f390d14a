"""Runs the linters, type checkers and formatters, for `python build.py check` and `fmt`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.bundle.tools import NODE_MODULES, BuildError, development_python, node_modules, run

Command = tuple[str | Path, ...]

# A check's output lines that begin with this are shown even if the check passes.
WARNING = "Warning: "
_BIOME = ("node", NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome")
_TSC = ("node", NODE_MODULES / "typescript" / "bin" / "tsc")
# import-linter has no `__main__`, and the name of its script differs between systems.
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
_CATALOGS = "web.tools.catalogs"


def check() -> None:
    node_modules()
    python = development_python()
    run("generate the shell's types", python, "-m", "web.tools.shell_types")
    run_checks(
        {
            "mypy": (python, "-m", "mypy"),
            "tsc": (*_TSC, "--project", "web"),
            "tsc on the service worker": (*_TSC, "--project", "web/src/platform/service-worker"),
            "Biome": (*_BIOME, "ci", "--error-on-warnings"),
            "the import check": (python, "-c", _LINT_IMPORTS, "--no-cache"),
            "the catalogs": (python, "-m", _CATALOGS),
            "the levels and lessons": (python, "-m", "web.tools.completeness"),
            "ruff check": (python, "-m", "ruff", "check"),
            "ruff format": (python, "-m", "ruff", "format", "--check"),
        }
    )


def format_sources() -> None:
    """Formats the code and sorts its imports. Lint errors are left for `check` to report."""
    node_modules()
    ruff = (development_python(), "-m", "ruff")
    run("sort the Python imports", *ruff, "check", "--select=I", "--fix-only", show=True)
    run("format the Python", *ruff, "format", show=True)
    run("format the JS and CSS", *_BIOME, "check", "--write", "--linter-enabled=false", show=True)


def update_catalogs(new_locales: list[str]) -> None:
    run("update the catalogs", development_python(), "-m", _CATALOGS, "update", *new_locales)


def run_checks(checks: dict[str, Command]) -> None:
    """Runs all the checks in parallel, even if some fail, so that one run shows every fault."""
    failed = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {name: pool.submit(run, f"pass {name}", *checks[name]) for name in checks}
        for name, outcome in runs.items():
            try:
                lines = outcome.result().splitlines()
                warnings = [line for line in lines if line.startswith(WARNING)]
                print(f"Passed {name}", *warnings, sep="\n", flush=True)
            except BuildError as error:
                print(f"{error}\n", file=sys.stderr, flush=True)
                failed.append(name)
    if failed:
        raise BuildError(f"Failed: {', '.join(failed)}.")
