"""The quick start's interpreter: Pyodide's wasm, without what the game never runs."""

import json
from typing import NamedTuple

from web.bundle.tools import BUNDLE, PYODIDE, BuildError, sha256
from web.bundle.wasm import UNREACHABLE, function_exports, with_bodies, with_zeros, without_exports

PROFILE = BUNDLE / "profile.json"
STOCK_WASM = PYODIDE / "pyodide.asm.wasm"
# The functions of one C file lie together, so those near one that ran are the likeliest to run.
MARGIN = 10


class Profile(NamedTuple):
    """What `python build.py profile` found. Functions go by their place in the code section.

    The addresses in `unread` are reached only through the functions in `gates`, which are cut.
    An export's index counts the `imported` functions first.
    """

    wasm_sha256: str
    ran: list[int]
    gates: list[int]
    unread: list[list[int]]
    imported: int = 0


def read_profile(wasm: bytes) -> Profile:
    profile = Profile(**json.loads(PROFILE.read_bytes()))
    if profile.wasm_sha256 != sha256(wasm):
        raise BuildError(f"{PROFILE.name} is of another Pyodide. Run `python build.py profile`.")
    return profile


def cut(wasm: bytes, profile: Profile, margin: int = MARGIN) -> bytes:
    """A function that is cut traps when it is called. Only a gate among them keeps its export."""
    kept = {ran + offset for ran in profile.ran for offset in range(-margin, margin + 1)}
    kept -= set(profile.gates)
    code = with_bodies(wasm, lambda index, body: body if index in kept else UNREACHABLE)
    exported = kept | set(profile.gates)
    exports = function_exports(wasm).items()
    unused = {name for name, index in exports if index - profile.imported not in exported}
    return without_exports(with_zeros(code, profile.unread), unused)


def cut_wasm() -> bytes:
    stock = STOCK_WASM.read_bytes()
    return cut(stock, read_profile(stock))
