"""The cutter, on a module small enough to read, and the profile that guides it."""

import json
import subprocess

import pytest

from web.bundle.cut import STOCK_WASM, Profile, cut, read_profile
from web.bundle.tools import BuildError
from web.bundle.wasm import bodies, marking, read_number, with_bodies, write_number
from web.tools.profile.instructions import addresses_read

COUNT = 9
# Calls each function, and prints its result, or null for a trap. Then the start of the memory.
RUN = """const module = new WebAssembly.Module(require("fs").readFileSync(0));
    const {memory, ...functions} = new WebAssembly.Instance(module).exports;
    const results = Object.values(functions).map(run => { try { return run() } catch {} });
    console.log(JSON.stringify([results, [...new Uint8Array(memory.buffer, 0, 12)]]));"""


def section(id, *entries):
    content = bytes([len(entries), *(byte for entry in entries for byte in entry)])
    return bytes([id, len(content)]) + content


# Function n has a local, and returns n. The memory holds 1 to 6 from address 2 on.
MODULE = b"".join(
    [
        b"\0asm\1\0\0\0",
        section(1, [0x60, 0, 1, 0x7F]),
        section(3, *[[0]] * COUNT),
        section(5, [0, 1]),
        section(7, b"\6memory\2\0", *([1, ord("a") + n, 0, n] for n in range(COUNT))),
        section(10, *([6, 1, 1, 0x7F, 0x41, n, 0x0B] for n in range(COUNT))),
        section(11, [0, 0x41, 2, 0x0B, 6, 1, 2, 3, 4, 5, 6]),
    ]
)


def run(wasm):
    return json.loads(subprocess.check_output(["node", "--eval", RUN], input=wasm))


def test_what_ran_stays_with_its_margin_and_a_gate_traps():
    results, memory = run(cut(MODULE, Profile("", [0, 5], [6], [[0, 3], [5, 7]]), margin=1))
    assert results == [0, 1, 4, 5, None], "of the others, not even the export is left"
    assert memory == [0, 0, 0, 2, 3, 0, 0, 6, 0, 0, 0, 0]


def test_a_marked_function_leaves_its_mark_and_returns_the_same():
    marked = with_bodies(MODULE, lambda index, body: marking(10, body) if index == 3 else body)
    assert run(marked) == [[*range(COUNT)], [0, 0, 1, 2, 3, 4, 5, 6, 0, 0, 1, 0]]


@pytest.mark.parametrize("number", [0, 127, 128, 624_485, 2**32 - 1])
def test_a_number_is_read_as_it_was_written(number):
    written = write_number(number)
    assert read_number(written + b"\xff", 0) == (number, len(written))


def test_the_profile_is_of_this_pyodide_and_of_no_other():
    wasm = STOCK_WASM.read_bytes()
    profile = read_profile(wasm)
    assert 0 < len(profile.ran) < len(bodies(wasm)) / 4
    assert set(profile.ran).isdisjoint(profile.gates)
    with pytest.raises(BuildError, match=r"build\.py profile"):
        read_profile(wasm + b"\0")


def test_the_tables_that_a_function_loads_from_are_found():
    offset, added, other = (bytes(write_number(each)) for each in (70_000, 80_000, 90_000))
    load_with_offset = b"\x20\0\x2d\0" + offset
    add_and_load = b"\x20\0\x41" + added + b"\x6a\x2d\0\0"
    float_and_number = b"\x43\x2d\x2d\x2d\x2d\x41" + other + b"\x1a\x1a"
    body = b"\0" + load_with_offset + add_and_load + float_and_number + b"\x0b"
    assert list(addresses_read(body)) == [70_000, 80_000, 0]
