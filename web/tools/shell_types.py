"""Generates the shell's TypeScript types, `protocol.d.ts`, from the engine's message types.

Places (the entries of the navigation stack) become `unknown`, since the shell never looks inside.
"""

import datetime
import json
from enum import Enum, EnumType
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from mastermind.page.protocol import effects, events, messages, nodes, places
from mastermind.page.protocol.codec import type_name
from mastermind.records.storage.drill import Position
from web.bundle.tools import SOURCE

TARGET = SOURCE / "protocol.d.ts"

_PLAIN = {
    str: "string",
    datetime.date: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    NoneType: "null",
}
_PLACES = (*get_args(places.Place), Position)
_TAGGED = get_args(events.Event | effects.Effect | messages.Request)
_NODE = "[string, Record<string, any>, string | (Node | null)[]]"
_RESPONSES = messages.PlayResponse, messages.SliceResponse, messages.Refusal, messages.Prebuilt


class _Declarations:
    """Translates Python types to TypeScript, and collects a declaration for each class it meets."""

    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def expression(self, declared: Any) -> str:
        origin, arguments = get_origin(declared), get_args(declared)
        if declared in _PLACES:
            return "unknown"
        if declared == events.Event:
            return "GameEvent"
        if isinstance(declared, EnumType):
            return " | ".join(json.dumps(member.value) for member in list[Enum](declared))
        if origin is tuple and arguments[:2] == get_args(nodes.Node)[:2]:
            return "Node"
        if origin is Annotated:
            return self.expression(arguments[0])
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return self.union(arguments)
        if origin in (list, tuple):
            return f"Array<{self.expression(arguments[0])}>"
        if origin is dict:
            return f"Record<string, {self.expression(arguments[1])}>"
        if declared in _PLAIN:
            return _PLAIN[declared]
        name: str = declared.__name__
        if name not in self._classes:
            self._classes[name] = declared
            self.bodies[name] = self._body(declared)
        if self._classes[name] is not declared:
            raise TypeError(f"Two types of the protocol are called {name}.")
        return name

    def union(self, members: tuple[Any, ...]) -> str:
        return " | ".join(dict.fromkeys(map(self.expression, members)))

    def _body(self, declared: Any) -> str:
        optional = getattr(declared, "__optional_keys__", getattr(declared, "_field_defaults", ()))
        fields = [
            f"{name}{'?' if name in optional else ''}: {self.expression(kind)}"
            for name, kind in get_type_hints(declared).items()
        ]
        if declared in _TAGGED:
            fields.insert(0, f'type: "{type_name(declared)}"')
        return _object(fields)


def write_shell_types() -> None:
    found = _Declarations()
    for response in _RESPONSES:
        found.expression(response)
    unions = {
        "GameEvent": events.Event,
        "Job": events.Job,
        "Effect": effects.Effect,
        "Request": messages.Request,
    }
    bodies = {name: found.union(get_args(union)) for name, union in unions.items()}
    bodies |= found.bodies | {"Node": _NODE}
    lines = [f"export type {name} = {body};" for name, body in bodies.items()]
    head = "// Generated from mastermind/page/protocol/messages.py by `python build.py check`.\n"
    text = head + "\n".join(lines) + "\n"
    if not TARGET.exists() or TARGET.read_text(encoding="utf-8") != text:
        TARGET.write_text(text, encoding="utf-8")


def _object(fields: list[str]) -> str:
    return "{\n" + "".join(f"  {field};\n" for field in fields) + "}"


if __name__ == "__main__":
    write_shell_types()
