"""The layout tests draw each language in CPython, and the players' runtime says the same."""

from tests.support.phrases import phrases
from tests.support.runtime import run_in_pyodide
from web.bundle.languages import languages, speaking

PLAY = """
import json, sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append("/project")
from mastermind.text import use_language
from tests.support.phrases import phrases
sys.path.remove("/stock.zip")

def main(_):
    said = {}
    for catalog in Path("/project/given").glob("*.mo"):
        use_language(catalog.read_bytes())
        said[catalog.stem] = phrases()
    return json.dumps(said)
"""


def test_each_language_reads_the_same_on_the_cut_runtime():
    spoken = {language.code: language.compiled for language in languages()}
    said = run_in_pyodide(PLAY, files={f"{code}.mo": data for code, data in spoken.items()})
    for code, compiled in spoken.items():
        with speaking(compiled):
            assert said[code] == phrases(), code
