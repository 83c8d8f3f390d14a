"""Makes a smaller Python interpreter by cutting what the game never runs from Pyodide's wasm.

The quick start uses this interpreter. See docs/starting.md.
"""

import json
from typing import NamedTuple

from web.bundle.tools import BUNDLE, PYODIDE, BuildError, sha256
from web.bundle.wasm import UNREACHABLE, function_exports, with_bodies, with_zeros, without_exports

PROFILE = BUNDLE / "profile.json"
STOCK_WASM = PYODIDE / "pyodide.asm.wasm"
# This many functions are spared on each side of one that ran. Neighbors usually come from the same
# C file, so they are the likeliest to be needed too.
MARGIN = 10


class Profile(NamedTuple):
    """The contents of `profile.json`, which `python build.py profile` writes.

    Functions are numbered by their order in the wasm's code section, and `ran` lists those that the
    game used. `unread` has the address ranges of data tables that can be zeroed, and `gates` has
    the functions that can reach those tables, which must be cut. `imported` is the number of
    imported functions: subtract it from an export's index to get a function's number.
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
    """Returns the wasm with its unused functions emptied and its unused tables zeroed.

    Calling an emptied function stops the interpreter with a trap. Such a function also loses its
    export, unless it is one of `profile.gates`.
    """
    spared = {ran + offset for ran in profile.ran for offset in range(-margin, margin + 1)}
    spared -= set(profile.gates)
    code = with_bodies(wasm, lambda index, body: body if index in spared else UNREACHABLE)
    exported = spared | set(profile.gates)
    exports = function_exports(wasm).items()
    unused = {name for name, index in exports if index - profile.imported not in exported}
    return without_exports(with_zeros(code, profile.unread), unused)


def cut_wasm() -> bytes:
    stock = STOCK_WASM.read_bytes()
    return cut(stock, read_profile(stock))
