"""Decodes the instructions of a WebAssembly function, to find the addresses that it reads."""

from collections.abc import Iterator

from web.bundle.wasm import first_instruction, read_number

_I32_CONST, _I32_ADD, _BR_TABLE, _SELECT_TYPED, _PREFIX = 0x41, 0x6A, 0x0E, 0x1C, 0xFC
_LOADS, _STORES = range(0x28, 0x36), range(0x36, 0x3F)
# This maps an opcode to the count of LEB128 operands that follow it. The default is none.
_NUMBERS = {
    **dict.fromkeys([0x02, 0x03, 0x04, 0x06, 0x07, 0x08, 0x09, 0x0C, 0x0D, 0x10, 0x12, 0x18], 1),
    **dict.fromkeys([*range(0x20, 0x27), 0x3F, 0x40, _I32_CONST, 0x42, 0xD0, 0xD2], 1),
    **dict.fromkeys([0x11, 0x13, _SELECT_TYPED, *_LOADS, *_STORES], 2),
}
_NUMBERS_AFTER_PREFIX = {8: 2, 9: 1, 10: 2, 11: 1, 12: 2, 13: 1, 14: 2, 15: 1, 16: 1, 17: 1}
_BYTES_OF_FLOATS = {0x43: 4, 0x44: 8}
# These opcodes can't be decoded here: `try_table`, and the prefixes for GC, SIMD and threads.
_UNKNOWN = 0x1F, 0xFB, 0xFD, 0xFE


def addresses_read(body: bytes) -> Iterator[int]:
    """Yields the constant part of each address that is loaded. For a table, that is its start."""
    instructions = list(_instructions(body))
    codes = [code for code, _ in instructions]
    for at, (code, numbers) in enumerate(instructions):
        if code == _I32_CONST and codes[at + 1] == _I32_ADD and codes[at + 2] in _LOADS:
            yield numbers[0]
        elif code in _LOADS:
            yield numbers[1]


def _instructions(body: bytes) -> Iterator[tuple[int, list[int]]]:
    at = first_instruction(body)
    while at < len(body):
        code, at = body[at], at + 1
        count = _NUMBERS.get(code, 0)
        if code in _UNKNOWN:
            raise ValueError(f"The instruction {code:#x} is not known here.")
        if code in (_BR_TABLE, _PREFIX):
            first, at = read_number(body, at)
            count = first + 1 if code == _BR_TABLE else _NUMBERS_AFTER_PREFIX.get(first, 0)
        numbers = []
        for _ in range(count):
            number, at = read_number(body, at)
            numbers.append(number)
        at += _BYTES_OF_FLOATS.get(code, 0)
        yield code, numbers
