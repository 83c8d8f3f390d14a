"""Extracts the English texts and their notes for translators, as the template for PO files."""

import ast
import inspect
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from mastermind.text import english
from web.bundle.translation.catalogs import placeholders

_NOTE = "# Note: "
_PLACEHOLDERS = {
    "color": "a peg or a color's name, which is never inflected: build the sentence to fit",
    "colors": "a number, or in reason.dead a picture of one or more pegs",
    "level": "a level's name, which is never inflected",
    "title": "a round's name, such as 'Easy daily'",
    "turn": "the number of a guess, from 1",
    "hole": "the number of a hole, from 1 to 4",
    "code": "four color names",
    "about": "a picture of one or more pegs",
    "pegs": "a picture of one or more pegs, perhaps in their holes",
    "feedback": "a picture of feedback, read out as, say, 'one black and 2 white'",
    "cause": "a whole sentence",
    "count": "picks the plural form. Only a form that stands for a single number may leave it out",
}


def template() -> Catalog:
    catalog = Catalog(project="Mastermind", fuzzy=False)
    for module in english.TOPICS:
        for _, text, notes, key in extract_from_file(_entries, inspect.getfile(module)):
            used = sorted(placeholders(text) & _PLACEHOLDERS.keys())
            about = [f"{{{name}}} is {_PLACEHOLDERS[name]}." for name in used if name != "count"]
            about += [f"{{count}} {_PLACEHOLDERS['count']}."] * isinstance(text, tuple)
            catalog.add(text, context=key, auto_comments=[*notes, *about])
    return catalog


def _entries(file: Any, *_: Any, **__: Any) -> Iterator[Any]:
    """Yields the entries of one English catalog module, in the form that Babel's extractor needs.

    The `# Note:` comments just above an entry become its notes for translators.
    """
    source = file.read().decode()
    lines = [line.strip() for line in source.splitlines()]
    (entries,) = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Dict))
    for key, value in zip(entries.keys, entries.values, strict=True):
        assert isinstance(key, ast.Constant)
        above = takewhile(lambda line: line.startswith(_NOTE), reversed(lines[: key.lineno - 1]))
        notes, text = [line.removeprefix(_NOTE) for line in above][::-1], ast.literal_eval(value)
        if isinstance(text, str):
            yield key.lineno, "pgettext", (key.value, text), notes
        else:
            yield key.lineno, "npgettext", (key.value, *text, None), notes
