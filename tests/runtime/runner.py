"""Runs in Pyodide. pytest needs modules that the cut runtime lacks, so this stands in for it.

Unit tests may therefore use `pytest.raises` and `pytest.mark.parametrize`, and no fixtures.
"""

import contextlib
import importlib
import importlib.util
import itertools
import json
import re
import sys
import traceback
from pathlib import Path
from types import SimpleNamespace


@contextlib.contextmanager
def raises(kind, match=""):
    caught = SimpleNamespace()
    try:
        yield caught
    except kind as error:
        caught.value = error
    else:
        raise AssertionError(f"{kind} was not raised")
    assert re.search(match, str(caught.value)), caught.value


def parametrize(names, values, ids=None):
    def attach(test):
        if isinstance(names, str):
            cases = [{names: value} for value in values]
        else:
            cases = [dict(zip(names, value, strict=True)) for value in values]
        test.cases = [a | b for a, b in itertools.product(getattr(test, "cases", [{}]), cases)]
        return test

    return attach


def main(_):
    sys.dont_write_bytecode = True
    sys.path.append("/project")
    mark = SimpleNamespace(parametrize=parametrize)
    sys.modules["pytest"] = SimpleNamespace(raises=raises, mark=mark)
    passed, failures = 0, []
    names = json.loads(Path("/project/given/names.json").read_bytes())
    modules = [importlib.import_module(f"tests.unit.test_{name}") for name in names]
    sys.path.remove("/stock.zip")
    for module in modules:
        for name, test in vars(module).items():
            for case in getattr(test, "cases", [{}]) if name.startswith("test_") else []:
                try:
                    test(**case)
                    passed += 1
                except Exception:
                    failures.append(f"{name} {case!r:.200}\n{traceback.format_exc()}")
    cut = importlib.util.find_spec("unittest") is None
    return json.dumps({"passed": passed, "failures": failures, "cut": cut})
