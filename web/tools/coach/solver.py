"""Compiles `solver.c` on demand, and calls it. Codes are strings, such as "1122"."""

import ctypes
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from itertools import product
from pathlib import Path

Row = tuple[str, int, int]

COMPILER = shutil.which("gcc")
NO_COMPILER = "The exact solver is written in C. Install gcc to run it."


class Solver:
    """Finds exact totals: the guesses still needed, summed over the secrets that fit the rows."""

    def __init__(self, colors: int) -> None:
        if not COMPILER:
            raise SystemExit(NO_COMPILER)
        # Each solver loads its own copy of the library, because the C code uses global state.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            source, library = Path(__file__).with_suffix(".c"), Path(folder, "solver.so")
            flags = ("-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC")
            subprocess.run([COMPILER, *flags, source, "-o", library, "-lm"], check=True)
            self._library = ctypes.CDLL(str(library))
        self._codes = ["".join(code) for code in product("12345678"[:colors], repeat=4)]
        self._ranks = {code: rank for rank, code in enumerate(self._codes)}
        self._library.start(colors)

    def best(self, rows: Sequence[Row]) -> tuple[str, int]:
        """Returns a best guess, and the guesses that it needs, summed over all possible secrets."""
        rank, total = self._call(rows, -1)
        return self._codes[rank], total

    def total(self, rows: Sequence[Row], guess: str) -> int:
        """Returns the total if this guess is played, with best play after it."""
        return self._call(rows, self._ranks[guess])[1]

    def _call(self, rows: Sequence[Row], guess: int) -> tuple[int, int]:
        numbers = [n for code, dark, light in rows for n in (self._ranks[code], dark, light)]
        array, best = (ctypes.c_int * len(numbers))(*numbers), ctypes.c_int()
        total = self._library.total(array, len(rows), guess, ctypes.byref(best))
        return best.value, total
