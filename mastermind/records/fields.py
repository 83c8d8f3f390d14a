"""Reads and checks untrusted JSON, such as stored values and imported files.

Anything that is wrong with the data raises a `DataError`.
"""

import datetime
import json
import re
from collections import Counter
from collections.abc import Container
from typing import Any, TypeVar

from mastermind.game.rules import COLORS, HOLES, Code, Level
from mastermind.text import excerpt, say

Json = dict[str, Any]
T = TypeVar("T")

# The version of the format that this release writes. See docs/formats.md.
FORMAT = 3
MAX_DEPTH = 16
# The whole numbers from 0 that JavaScript can hold exactly. Times (in milliseconds since 1970),
# counts and seeds are checked against this range.
TIMES = range(2**53)

_CODE = re.compile(f"[1-{COLORS[-1]}]{{{HOLES}}}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_LEVELS = {level.value: level for level in Level}
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


class DataError(ValueError):
    """Raised when text from storage, a link, a file or the page is invalid."""


class Fields:
    """Wraps a JSON object, and checks the type and the range of each value as it is read."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise DataError(say("data.not_object"))
        self.values: Json = value

    def has(self, name: str) -> bool:
        return self.values.get(name) is not None

    def present(self, name: str) -> object:
        if name not in self.values:
            raise DataError(say("data.missing", name=name))
        return self.values[name]

    def take(self, name: str, kind: type[T], allowed: Container[T] | None = None) -> T:
        return _checked(name, self.present(name), kind, allowed)

    def items(self, name: str, kind: type[T], allowed: Container[T] | None = None) -> list[T]:
        return [_checked(name, item, kind, allowed) for item in self.take(name, list)]

    def flag(self, name: str) -> bool:
        return self.has(name) and self.take(name, bool)

    def matching(self, name: str, pattern: re.Pattern[str]) -> str:
        return _matching(name, self.take(name, str), pattern)

    def level(self) -> Level:
        return _LEVELS[self.take("level", str, _LEVELS)]

    def code(self, name: str) -> Code:
        return tuple(map(int, self.matching(name, _CODE)))

    def codes(self, name: str, most: int) -> tuple[Code, ...]:
        """Reads a list of codes, but stops after `most` + 1 of them.

        The extra code lets the caller notice that the list is too long.
        """
        written = (_checked(name, item, str) for item in self.take(name, list)[: most + 1])
        return tuple(tuple(map(int, _matching(name, text, _CODE))) for text in written)

    def date(self, name: str = "date") -> datetime.date:
        text = self.matching(name, _DATE)
        try:
            return datetime.date.fromisoformat(text)
        except ValueError:
            raise invalid(name, text) from None

    def require_format(self, name: str) -> None:
        found = self.take(name, int)
        if found > FORMAT:
            raise DataError(say("data.newer"))
        if found < 1:
            raise invalid(name, found)


def invalid(name: str, value: object) -> DataError:
    if isinstance(value, str) or type(value) is int:
        return DataError(say("data.invalid", name=name, value=excerpt(value)))
    return DataError(say("data.wrong_kind", name=name))


def parse(text: str, unique_keys: bool = False) -> Fields:
    try:
        if _too_deep(text):
            raise DataError(say("data.too_deep", limit=MAX_DEPTH))
        value = json.loads(text, object_pairs_hook=_unique if unique_keys else None)
    except DataError:
        raise
    except json.JSONDecodeError as error:
        raise DataError(say("data.not_json", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise DataError(say("data.long_number")) from None
    return Fields(value)


def parse_versioned(text: str) -> Fields:
    fields = parse(text)
    fields.require_format("v")
    return fields


def dump_versioned(values: Json) -> str:
    return json.dumps({"v": FORMAT, **values}, separators=(",", ":"))


def _unique(pairs: list[tuple[str, object]]) -> Json:
    """Builds a JSON object from its keys and values, and refuses a key that occurs twice.

    The parser would otherwise silently drop the first value, which could be a list of rounds.
    """
    values = dict(pairs)
    if len(values) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise DataError(say("data.repeated", name=excerpt(name)))
    return values


def _checked(name: str, value: object, kind: type[T], allowed: Container[T] | None = None) -> T:
    # `isinstance` would accept true and false as ints, so the exact type is compared.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise invalid(name, value)
    return value


def _matching(name: str, text: str, pattern: re.Pattern[str]) -> str:
    if not pattern.fullmatch(text):
        raise invalid(name, text)
    return text


def _too_deep(text: str) -> bool:
    """Returns whether the JSON text nests its arrays and objects more than `MAX_DEPTH` deep.

    This is checked before parsing, because a stack overflow in WebAssembly ends the interpreter.
    """
    data = text.encode("ascii", "replace")
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return False
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_AS_SQUARE, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(structure.split(b'"')[::2])
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or b"[" * (MAX_DEPTH + 1) in brackets
