"""The commands that run in the test environment."""

from pathlib import Path

from web.bundle.browser import provide_chromium
from web.bundle.tools import NODE_MODULES, ROOT, environment, run


def test() -> None:
    python = _python()
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    tsc = NODE_MODULES / "typescript" / "bin" / "tsc"
    checks: dict[str, tuple[str | Path, ...]] = {
        "ruff check": (python, "-m", "ruff", "check"),
        "ruff format": (python, "-m", "ruff", "format", "--check"),
        "mypy": (python, "-m", "mypy"),
        "the import check": (python.with_name("lint-imports"), "--no-cache"),
        "Biome": ("node", biome, "ci", "--error-on-warnings"),
        "tsc": ("node", tsc, "--project", "web"),
        "tsc on the service worker": ("node", tsc, "--project", "web/offline"),
    }
    for name, command in checks.items():
        run(f"pass {name}", *command)
        print(f"Passed {name}", flush=True)
    in_test_environment("pass the tests", "pytest", "--numprocesses=2", "--dist=loadfile")


def in_test_environment(purpose: str, module: str, *arguments: str) -> None:
    python = _python()
    env = {"CHROMIUM": provide_chromium(python)}
    run(purpose, python, "-m", module, *arguments, env=env, show=True)


def _python() -> Path:
    return environment("test", ROOT / "tests" / "requirements.txt")
