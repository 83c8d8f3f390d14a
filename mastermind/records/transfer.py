"""The export file, and merging one into storage. docs/formats.md describes both."""

import codecs
import json
from collections.abc import Iterable

from mastermind.records.fields import FORMAT, DataError, Fields, parse, require_depth
from mastermind.records.ledger import Ledger
from mastermind.records.record import Record, read_record, write_record
from mastermind.text import say

MAX_BYTES = 10_000_000
MAX_ROUNDS = 20_000
MAX_VERSIONS = 8

_MOST_BRACKETS = 5 * MAX_ROUNDS  # A round has two.
_FORMAT_NAME = "mastermind-rounds"


def export_line(record: Record) -> str:
    """`status` and `score` are for people to read; an import works them out again."""
    outcome = {"status": record.round.status, "score": record.round.score}
    return json.dumps({"id": record.id, **write_record(record), **outcome})


def export_text(lines: Iterable[str]) -> str:
    rounds = ",".join(f"\n    {line}" for line in lines)
    head = f'  "format": "{_FORMAT_NAME}",\n  "version": {FORMAT},'
    return f'{{\n{head}\n  "rounds": [{rounds}\n  ]\n}}\n'


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DataError(say("import.too_large", limit=MAX_BYTES // 1_000_000))


def open_export(data: bytes) -> list[object]:
    """The file's rounds, each still to be read by `merge_entry`."""
    require_size(len(data))
    text = _decode(data)
    if not text.strip():
        raise DataError(say("import.empty"))
    if not text.lstrip().startswith(("{", "[")):
        raise DataError(say("import.foreign"))
    too_many = DataError(say("import.too_many", limit=MAX_ROUNDS))
    # Parsing cannot be sliced, and would take many seconds over millions of tiny objects.
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        require_depth(text)
        raise too_many
    fields = parse(text, unique_keys=True)
    if fields.values.get("format") != _FORMAT_NAME:
        raise DataError(say("import.foreign"))
    fields.require_format("version")
    entries = fields.take("rounds", list)
    if len(entries) > MAX_ROUNDS:
        raise too_many
    return entries


def merge_entry(number: int, entry: object, ledger: Ledger) -> tuple[Record, bool]:
    """The round, and whether it was new. `number` is its place in the file, from 1."""
    try:
        fields = Fields(entry)
        record = read_record(fields.take("id", str), fields)
        if not record.is_over:
            raise DataError(say("import.unfinished"))
        known = ledger.versions(record.id)
        if record in known:
            return record, False
        if len(known) >= MAX_VERSIONS:
            raise DataError(say("import.too_many_versions", limit=MAX_VERSIONS))
    except DataError as error:
        raise DataError(say("import.in_round", number=number, cause=error)) from None
    ledger.add_version(record)
    return record, True


def _decode(data: bytes) -> str:
    # These functions, unlike codecs looked up by name, import nothing late.
    try:
        if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
            text, _ = codecs.utf_16_le_decode(data, "strict", True)
        elif data.startswith((codecs.BOM_UTF16_BE, b"\0")):
            text, _ = codecs.utf_16_be_decode(data, "strict", True)
        else:
            text = data.decode()
    except UnicodeDecodeError:
        raise DataError(say("import.not_text")) from None
    return text.removeprefix("\ufeff")
