"""Python's view of localStorage.

Python runs in a worker, which cannot reach localStorage. The page sends the stored values with each
request, and makes the writes that Python has collected here.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any, NotRequired, TypedDict, TypeVar

from mastermind.records.fields import DataError, Fields, Json, dump_versioned, parse_versioned

T = TypeVar("T")

PREFIX = "mastermind:"
# Separates a key from its number when one name needs several keys: `name`, `name~2` and so on.
SPARE = "~"
# Reading a key that ends in "*" gives all stored keys with that prefix, one on each line.
ANY = "*"


class Write(TypedDict):
    """Asks the page to set `key` to `value`. If `expect` is given, the key must still hold that.

    A `value` of None removes the key, and an `expect` of None means that the key must be absent.
    """

    key: str
    expect: NotRequired[str | None]
    value: str | None


class Store:
    """Holds the stored values that the page sent, and collects the writes that Python wants.

    Every key that is used is noted in `asked`. A key that the page did not send reads as absent,
    and makes `is_complete` false. The caller must then discard its result, get the missing keys
    from the page and handle the request again.
    """

    def __init__(self, texts: Mapping[str, str | None]) -> None:
        self.texts = texts
        self.asked: set[str] = set()
        self._changes: dict[str, str | None] = {}
        self._parsed: dict[tuple[str, str], Any] = {}

    @property
    def writes(self) -> list[Write]:
        """Returns the writes to make, in the order in which they were asked for.

        The order matters because a tab can close halfway through. A key that was written twice
        keeps its first position, unless the second write removes it. So when a value moves to
        another key, the old key is not removed before the new one is written.
        """
        return [
            Write(key=key, expect=self.texts.get(key), value=value)
            for key, value in self._changes.items()
            if value != self.texts.get(key)
        ]

    @property
    def is_complete(self) -> bool:
        return self.asked <= self.texts.keys()

    def names(self, start: str) -> list[str]:
        """Returns the stored names that begin with `start`, without `PREFIX` or a `~2` suffix."""
        keys = (self.read(PREFIX + start + ANY) or "").split()
        return [key.removeprefix(PREFIX).partition(SPARE)[0] for key in keys]

    def read(self, key: str) -> str | None:
        self.asked.add(key)
        return self._changes[key] if key in self._changes else self.texts.get(key)

    def write(self, key: str, value: str | None) -> None:
        self.asked.add(key)
        if value is None:
            self._changes.pop(key, None)
        self._changes[key] = value

    def slots(self, name: str, read: Callable[[Fields], T]) -> Iterator[tuple[str, T | None]]:
        """Yields each key and value that is stored under a name, then the first free key and None.

        The keys are `name`, `name~2`, `name~3` and so on. A value that is damaged or from a newer
        release is skipped, so it is never overwritten and never stops the game from saving.
        """
        for number in count(1):
            key = PREFIX + name + (f"{SPARE}{number}" if number > 1 else "")
            text = self.read(key)
            if text is None:
                yield key, None
                return
            if (key, text) not in self._parsed:
                try:
                    self._parsed[key, text] = read(parse_versioned(text))
                except DataError:
                    continue
            yield key, self._parsed[key, text]

    def slot(self, name: str, read: Callable[[Fields], T]) -> tuple[str, T | None]:
        return next(self.slots(name, read))

    def value(self, name: str, read: Callable[[Fields], T]) -> T | None:
        return self.slot(name, read)[1]

    def put(self, name: str, read: Callable[[Fields], object], values: Json | None) -> None:
        """Writes the first readable value of this name, or a free key. None removes the value."""
        self.write(self.slot(name, read)[0], None if values is None else dump_versioned(values))
