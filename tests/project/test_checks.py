"""`python build.py check` and `python build.py test`."""

import re
import sys
from pathlib import Path

import pytest

from web.bundle.tools import ROOT, BuildError
from web.tools import checks, testing

RAISES_WHEN_FREED = """
class Faulty:
    def __del__(self):
        raise RuntimeError("too late")
"""


def test_every_failing_check_is_reported(capsys):
    def exiting(status):
        return sys.executable, "-c", f"import sys; sys.exit({status!r})"

    with pytest.raises(BuildError, match=r"^Failed: first, third\.$"):
        checks.run_checks({"first": exiting("one"), "second": exiting(0), "third": exiting("two")})
    output, errors = capsys.readouterr()
    assert output == "Passed second\n"
    assert {"one", "two"} <= set(errors.splitlines())


def test_a_check_that_passes_shows_only_its_warnings(capsys):
    checks.run_checks({"it": (sys.executable, "-c", "print('fine'); print('Warning: a gap')")})
    assert capsys.readouterr().out == "Passed it\nWarning: a gap\n"


def test_a_path_starts_from_the_callers_folder(monkeypatch):
    monkeypatch.chdir(ROOT / "tests" / "project")
    wanted = f"{Path('tests/project/test_checks.py')}::test_x[a/../b]"
    assert testing.test_path("test_checks.py::test_x[a/../b]") == wanted
    with pytest.raises(BuildError, match=r"test_nothing\.py"):
        testing.test_path("test_nothing.py")


@pytest.mark.parametrize(
    ("body", "workers", "message"),
    [
        ("Faulty()", 0, "Could not pass"),
        ("open(__file__)", 0, "Could not pass"),
        ("(t := threading.Thread(target=lambda: 1 / 0)).start(); t.join()", 0, "Could not pass"),
        ("threading.kept = Faulty()", 0, "as Python exited"),
        ("threading.kept = Faulty()", 1, "as Python exited"),
    ],
)
def test_an_exception_that_python_only_prints_fails_the_run(
    tmp_path, capfd, body, workers, message
):
    test = tmp_path / "test_careless.py"
    test.write_text(f"import sys, threading\n{RAISES_WHEN_FREED}\ndef test_it():\n    {body}\n")
    options = ["-c", "pyproject.toml", "--rootdir", str(tmp_path), f"--numprocesses={workers}"]
    with pytest.raises(BuildError, match=message):
        testing.run_pytest(Path(sys.executable), [*options, str(test)], {})
    assert re.search("too late|ResourceWarning|ZeroDivisionError", "".join(capfd.readouterr()))
