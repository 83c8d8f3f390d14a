"""Reads and edits a WebAssembly file: it can replace functions, drop exports and zero data."""

from collections.abc import Callable, Container, Iterator, Sequence

_HEADER_BYTES = 8
_EXPORT, _CODE, _DATA = 7, 10, 11
_FUNCTION = 0
_I32_CONST, _I32_STORE8 = 0x41, 0x3A
# This function body traps at once. Its bytes mean: no locals, `unreachable`, `end`.
UNREACHABLE = bytes([0, 0x00, 0x0B])


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """Reads an unsigned LEB128 number at offset `at`. Returns it and the offset after it."""
    number = shift = 0
    while data[at] & 0x80:
        number, shift, at = number | (data[at] & 0x7F) << shift, shift + 7, at + 1
    return number | data[at] << shift, at + 1


def write_number(number: int) -> bytes:
    low, high = number & 0x7F, number >> 7
    return bytes([low | 0x80]) + write_number(high) if high else bytes([low])


def bodies(wasm: bytes) -> list[bytes]:
    """Returns the body of each function that the wasm file defines, in order."""
    start, _ = _section(wasm, _CODE)
    count, at = read_number(wasm, read_number(wasm, start)[1])
    found = []
    for _ in range(count):
        size, at = read_number(wasm, at)
        found.append(wasm[at : (at := at + size)])
    return found


def with_bodies(wasm: bytes, change: Callable[[int, bytes], bytes]) -> bytes:
    start, end = _section(wasm, _CODE)
    changed = [change(index, body) for index, body in enumerate(bodies(wasm))]
    code = write_number(len(changed)) + b"".join(write_number(len(each)) + each for each in changed)
    return wasm[:start] + write_number(len(code)) + code + wasm[end:]


def function_exports(wasm: bytes) -> dict[str, int]:
    """Returns each exported function's index by its name. Imported functions are numbered first."""
    return {name: index for name, kind, index, _ in _exports(wasm) if kind == _FUNCTION}


def without_exports(wasm: bytes, names: Container[str]) -> bytes:
    start, end = _section(wasm, _EXPORT)
    remaining = [entry for name, _, _, entry in _exports(wasm) if name not in names]
    section = write_number(len(remaining)) + b"".join(remaining)
    return wasm[:start] + write_number(len(section)) + section + wasm[end:]


def _exports(wasm: bytes) -> Iterator[tuple[str, int, int, bytes]]:
    """Yields the name, kind, index and raw bytes of each export."""
    start, _ = _section(wasm, _EXPORT)
    count, at = read_number(wasm, read_number(wasm, start)[1])
    for _ in range(count):
        length, name = read_number(wasm, at)
        index, end = read_number(wasm, name + length + 1)
        yield wasm[name : name + length].decode(), wasm[name + length], index, wasm[at:end]
        at = end


def first_instruction(body: bytes) -> int:
    groups, at = read_number(body, 0)
    for _ in range(groups):  # Skip each group of local variables, which is a count and a type byte.
        at = read_number(body, at)[1] + 1
    return at


def marking(address: int, body: bytes) -> bytes:
    """Returns the function body with code added at its start that writes a 1 to `address`."""
    at = first_instruction(body)
    store = bytes([_I32_CONST, 0, _I32_CONST, 1, _I32_STORE8, 0]) + write_number(address)
    return body[:at] + store + body[at:]


def with_zeros(wasm: bytes, ranges: Sequence[Sequence[int]]) -> bytes:
    """Returns the wasm with its data zeroed in these `[start, end)` ranges of memory addresses."""
    changed = bytearray(wasm)
    for address, at, size in _segments(wasm):
        for first, after in ranges:
            start, end = max(first - address, 0), min(after - address, size)
            if start < end:
                changed[at + start : at + end] = bytes(end - start)
    return bytes(changed)


def _segments(wasm: bytes) -> Iterator[tuple[int, int, int]]:
    """Yields the memory address, the offset in the file and the size of each data segment."""
    start, _ = _section(wasm, _DATA)
    count, at = read_number(wasm, read_number(wasm, start)[1])
    for _ in range(count):
        if wasm[at : at + 2] != bytes([0, _I32_CONST]):
            raise ValueError("A data segment has no fixed address.")
        address, at = read_number(wasm, at + 2)
        size, at = read_number(wasm, at + 1)
        yield address, at, size
        at += size


def _section(wasm: bytes, id: int) -> tuple[int, int]:
    """Returns the offsets at which a section starts and ends. It starts at its size field."""
    at = _HEADER_BYTES
    while True:
        size, content = read_number(wasm, at + 1)
        if wasm[at] == id:
            return at + 1, content + size
        at = content + size
