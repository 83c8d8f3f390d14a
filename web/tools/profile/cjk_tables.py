"""Runs in Pyodide, and finds the memory addresses of the Chinese, Japanese and Korean codec tables.

The structures here mirror those in CPython's cjkcodecs.h.
"""

import ctypes
import importlib
import json
from collections.abc import Iterator


class Page(ctypes.Structure):
    """The part of a codec's table for one leading byte. Each entry has 16 bits."""

    _fields_ = (("entries", ctypes.c_size_t), ("first", ctypes.c_uint8), ("last", ctypes.c_uint8))


class Charset(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Page)),
        ("decoding", ctypes.POINTER(Page)),
    )


def tables() -> str:
    """Returns the tables' `[start, end)` address ranges as JSON, with adjacent ranges merged."""
    joined: list[list[int]] = []
    for start, end in sorted(set(_pages())):
        if joined and joined[-1][1] == start:
            joined[-1][1] = end
        else:
            joined.append([start, end])
    return json.dumps(joined)


def _pages() -> Iterator[tuple[int, int]]:
    contents = ctypes.pythonapi.PyCapsule_GetPointer
    contents.argtypes = ctypes.py_object, ctypes.c_char_p
    contents.restype = ctypes.POINTER(Charset)
    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(importlib.import_module(f"_codecs_{region}")).items():
            # The `_pair` maps are skipped because they have a different layout.
            if name.startswith("__map_") and not name.endswith("_pair"):
                charset = contents(capsule, b"multibytecodec.map").contents
                for pages in filter(None, (charset.encoding, charset.decoding)):
                    for page in filter(lambda page: page.entries, pages[:256]):
                        yield page.entries, page.entries + 2 * (page.last - page.first + 1)
