"""Converts typed values to JSON and back. Reading checks each value against its declared type."""

import datetime
import re
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from mastermind.records.fields import Fields, invalid
from mastermind.records.record import Record
from mastermind.records.serialization import read_record, write_record

_WORD_START = re.compile("(?<=.)(?=[A-Z])")


def type_name(declared: type) -> str:
    """Returns the name that a class has in JSON. For example, `GiveUp` becomes "give_up"."""
    return _WORD_START.sub("_", declared.__name__).lower()


def write(value: Any) -> Any:
    """Returns the value as plain data that can be written as JSON.

    A named tuple becomes a dict with its class's name under "type". Fields that have their default
    value are left out.
    """
    if hasattr(value, "_fields"):
        defaults = value._field_defaults.items()
        given = (field for field in value._asdict().items() if field not in defaults)
        return {"type": type_name(type(value)), **{name: write(each) for name, each in given}}
    if isinstance(value, tuple):
        return list(map(write, value))
    if isinstance(value, Record):
        return {"id": value.id, **write_record(value)}
    if isinstance(value, datetime.date):
        return value.isoformat()
    return value.value if isinstance(value, Enum) else value


def read(declared: Any, name: str, value: object) -> Any:
    """Converts parsed JSON to the `declared` type, or raises `DataError` if it does not fit.

    `name` is what the error's message calls the value.
    """
    origin, arguments = get_origin(declared), get_args(declared)
    field = Fields({name: value})
    if origin is Annotated:
        kind, allowed = arguments
        is_pattern = isinstance(allowed, re.Pattern)
        return field.matching(name, allowed) if is_pattern else field.take(name, kind, allowed)
    if origin in (Union, UnionType) and NoneType in arguments:
        return None if value is None else read(arguments[0], name, value)
    if origin in (Union, UnionType):
        members = _members(declared)
        return read(members[Fields(value).take("type", str, members)], name, value)
    if origin is tuple:
        return tuple(read(arguments[0], name, item) for item in field.take(name, list))
    if origin is dict:
        return _texts(field.take(name, dict))
    if declared is datetime.date:
        return field.date(name)
    if declared is Record:
        return read_record(Fields(value).take("id", str), Fields(value))
    if issubclass(declared, Enum):
        return declared(field.take(name, str, [member.value for member in declared]))
    if issubclass(declared, tuple):
        return _named_tuple(declared, Fields(value))
    return field.take(name, declared)


def _named_tuple(declared: Any, fields: Fields) -> Any:
    values = {
        name: read(kind, name, fields.present(name))
        for name, kind in _hints(declared).items()
        if name in fields.values or name not in declared._field_defaults
    }
    return declared(**values)


def _texts(texts: dict[str, object]) -> dict[str, object]:
    """Checks that each value is a string or None, and returns the dict.

    The only dict in a request is the copy of storage. It can be so large that calling `read` on
    each value would be too slow.
    """
    for key, text in texts.items():
        if text is not None and not isinstance(text, str):
            raise invalid(key, text)
    return texts


@cache
def _members(union: Any) -> dict[str, type]:
    return {type_name(member): member for member in get_args(union)}


@cache
def _hints(declared: type) -> dict[str, Any]:
    return get_type_hints(declared, include_extras=True)
