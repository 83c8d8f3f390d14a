"""Finds large data tables that the build can zero, and the functions that read them.

Each table belongs to a part of the interpreter that the game never uses. Reading a zeroed table
would give a wrong result with no error. So a table is zeroed only if every function that reads it
is cut, which makes it trap. Those functions are called the table's gate.
"""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

from web.bundle.tools import BuildError
from web.bundle.wasm import bodies, function_exports
from web.tools.profile.instructions import addresses_read

# Each unused part has a pattern for the names of its exports. List only parts that have tables of
# their own. String constants don't count, because all parts share one pool of them.
PARTS = {
    "the CJK codecs": r"PyInit__(codecs_\w+|multibytecodec)",
    "unicodedata": r"PyInit_unicodedata",
    "the C library's iconv": r"iconv(_open)?",
    "C++'s conversion of floats": r"_ZNSt3__2\w*(__d2|__f2s|to_chars|from_chars)\w*",
}
_SMALLEST_TABLE = 4096


class Gated(NamedTuple):
    """One unused part's functions, and the `[start, end)` address ranges that only they read."""

    functions: set[int]
    ranges: list[list[int]]


def gated_parts(wasm: bytes, imported: int) -> dict[str, Gated]:
    reads = [set(addresses_read(body)) for body in bodies(wasm)]
    exports = {name: index - imported for name, index in function_exports(wasm).items()}
    parts = {}
    for part, pattern in PARTS.items():
        functions = _functions(pattern, exports)
        own = {address for index in functions for address in reads[index]}
        others = {a for index, each in enumerate(reads) if index not in functions for a in each}
        parts[part] = Gated(functions, _ranges(sorted(own), sorted(others)))
        if not parts[part].ranges:
            raise BuildError(f"No table of {part} was found. Has Pyodide dropped it?")
    return parts


def _functions(pattern: str, exports: dict[str, int]) -> set[int]:
    """Returns the functions whose export names match, with their private helpers.

    A C file's private functions come after its exports, so this takes everything from a matching
    export up to the next export.
    """
    starts = sorted(set(exports.values()))
    own = (index for name, index in exports.items() if re.fullmatch(pattern, name))
    return {each for index in own for each in range(index, starts[bisect_right(starts, index)])}


def _ranges(own: list[int], others: list[int]) -> list[list[int]]:
    """Returns the large address ranges that only this part of the interpreter reads.

    A range runs between addresses in `own`, and has none of the addresses in `others` inside it.
    """
    ranges: list[list[int]] = []
    for start, end in pairwise(own):
        if bisect_left(others, start) < bisect_right(others, end):
            continue
        if ranges and ranges[-1][1] == start:
            ranges[-1][1] = end
        else:
            ranges.append([start, end])
    return [[start, end] for start, end in ranges if end - start >= _SMALLEST_TABLE]
