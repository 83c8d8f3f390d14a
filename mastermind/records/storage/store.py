"""The engine's picture of localStorage: the texts it was handed, and the writes it wants."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import Any, NotRequired, TypedDict, TypeVar

from mastermind.records.fields import DataError, Fields, Json, dump_versioned, parse_versioned

T = TypeVar("T")

PREFIX = "mastermind:"
SPARE = "~"
ANY = "*"  # For a key that ends in this, the page gives the keys that begin so, one to a line.


class Write(TypedDict):
    """Set `key` to `value`, if it still holds any `expect`. None stands for an absent key."""

    key: str
    expect: NotRequired[str | None]
    value: str | None


class Store:
    """A key that was not handed over reads as absent and shows up in `asked`.

    The caller then throws the outcome away, fetches that key and runs the step again.
    """

    def __init__(self, texts: Mapping[str, str | None]) -> None:
        self.texts = texts
        self.asked: set[str] = set()
        self._changes: dict[str, str | None] = {}
        self._parsed: dict[tuple[str, str], Any] = {}

    @property
    def writes(self) -> list[Write]:
        """In the order in which their keys were first written, since a tab can close halfway.

        A removal takes the place at which it was asked for. So a value that was copied to another
        key is still there until that copy is.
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
        """What follows `PREFIX` in each key that begins with this name."""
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
        """Each key of a name with its value, then the first free key with None.

        The keys are `name`, `name~2`, `name~3` and so on. One that is damaged or from a newer
        release is passed over, so it is never overwritten and never stops the game from saving.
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
        """Replaces, or with None removes, the value that `slot` finds."""
        self.write(self.slot(name, read)[0], None if values is None else dump_versioned(values))
