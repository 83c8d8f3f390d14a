"""Writes the export file, and merges an imported one into storage. See docs/formats.md."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from mastermind.game.rules import Level
from mastermind.records import old_data
from mastermind.records.fields import FORMAT, TIMES, DataError, Fields, invalid, parse
from mastermind.records.kinds import ARCHIVED
from mastermind.records.progress.ladder import (
    SHELF_NAMES,
    Ladder,
    Shelf,
    read_ladder,
    read_shelf,
    save_ladder,
    save_shelf,
    stored_ladder,
    stored_shelf,
)
from mastermind.records.progress.lessons import lessons_done, read_lessons, remember_lessons
from mastermind.records.progress.riddle_counts import COUNTED_ONLY, set_solved, solved
from mastermind.records.record import Record
from mastermind.records.serialization import read_record, write_record
from mastermind.records.storage.saved import Saved, read_rival
from mastermind.text import say

# A full storage of 5.2 million characters exports as less than 7 MB, even of the shortest rounds.
MAX_BYTES = 8_000_000
MAX_ROUNDS = 100_000
MAX_VERSIONS = 100

_MOST_BRACKETS = 5 * MAX_ROUNDS  # The limit on opening brackets in a file. A round has up to three.
_FORMAT_NAME = "mastermind-rounds"
_COUNTS = "earlier_riddles"


class Export(NamedTuple):
    """The contents of an imported file. `entries` has its rounds, for `merge_entry` to check."""

    entries: list[object]
    counted_riddles: dict[Level, int]
    ladder: Ladder | None
    shelves: dict[str, Shelf]
    lessons: tuple[int, ...]


def export_line(record: Record, saved: Saved) -> str:
    """Returns one round as a line of JSON for the export file.

    `status` and `score` are only for people to read. An import works them out again.
    """
    outcome = {"status": record.round.status, "score": record.round.score}
    friend = {"friend": rival._asdict()} if (rival := saved.rival(record)) else {}
    return json.dumps({"id": record.id, **write_record(record), **outcome, **friend})


def export_text(lines: Iterable[str], saved: Saved) -> str:
    rounds = ",".join(f"\n    {line}" for line in lines)
    counts = json.dumps({level.value: solved(saved.store, level, COUNTED_ONLY) for level in Level})
    head = f'  "format": "{_FORMAT_NAME}",\n  "version": {FORMAT},\n  "{_COUNTS}": {counts},'
    if ladder := stored_ladder(saved.store):
        head += f'\n  "ladder": {json.dumps(ladder._asdict())},'
    stored = ((name, stored_shelf(saved.store, name)) for name in SHELF_NAMES)
    if shelves := {name: shelf._asdict() for name, shelf in stored if shelf}:
        head += f'\n  "shelves": {json.dumps(shelves)},'
    if lessons := lessons_done(saved):
        head += f'\n  "lessons": {sorted(lessons)},'
    return f'{{\n{head}\n  "rounds": [{rounds}\n  ]\n}}\n'


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DataError(say("import.too_large", limit=MAX_BYTES // 1_000_000))


def open_export(text: str) -> Export:
    if not text.strip():
        raise DataError(say("import.empty"))
    if _FORMAT_NAME not in text:
        raise DataError(say("import.foreign"))
    too_many = DataError(say("import.too_many", limit=MAX_ROUNDS))
    # Count the brackets first. Parsing cannot be paused, and millions of tiny objects would block
    # Python for many seconds.
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise too_many
    try:
        fields = parse(text, unique_keys=True)
    except DataError as error:
        raise DataError(say("import.damaged", cause=error)) from None
    if fields.values.get("format") != _FORMAT_NAME:
        raise DataError(say("import.foreign"))
    fields.require_format("version")
    try:
        entries = fields.take("rounds", list)
        counts = Fields(fields.take(_COUNTS, dict) if fields.has(_COUNTS) else {})
        riddles = {
            each: counts.take(each.value, int, TIMES) for each in Level if counts.has(each.value)
        }
        ladder = read_ladder(Fields(fields.take("ladder", dict))) if fields.has("ladder") else None
        shelf_fields = Fields(fields.take("shelves", dict) if fields.has("shelves") else {})
        shelves = {
            name: read_shelf(Fields(shelf_fields.take(name, dict)))
            for name in SHELF_NAMES
            if shelf_fields.has(name)
        }
        lessons = read_lessons(fields) if fields.has("lessons") else ()
    except DataError as error:
        raise DataError(say("import.damaged", cause=error)) from None
    if len(entries) > MAX_ROUNDS:
        raise too_many
    return Export(entries, riddles, ladder or old_data.ladder_of_grades(riddles), shelves, lessons)


def merge_progress(file: Export, saved: Saved) -> int:
    """Merges an imported file's progress in riddles and lessons into storage.

    Where both have a difficulty or a count, the higher one wins, so importing a file twice changes
    nothing. Returns by how much the count of solved riddles went up.
    """
    own = stored_ladder(saved.store)
    if file.ladder and (own is None or file.ladder.difficulty > own.difficulty):
        save_ladder(saved.store, file.ladder)
    for name, shelf in file.shelves.items():
        if shelf.taken >= (stored_shelf(saved.store, name) or shelf).taken:
            save_shelf(saved.store, name, shelf)
    if file.lessons:
        remember_lessons(saved, file.lessons)
    added = 0
    for level, count in file.counted_riddles.items():
        if (more := count - solved(saved.store, level, COUNTED_ONLY)) > 0:
            set_solved(saved.store, level, COUNTED_ONLY, count)
            added += more
    return added


def merge_entry(
    number: int, entry: object, plays: Counter[str], saved: Saved
) -> tuple[Record, bool]:
    """Stores one round from an imported file. Returns its record, and whether it was new.

    `number` is the round's position in the file, from 1, for error messages. `plays` counts how
    often each id has occurred in the file so far, and is updated here.
    """
    try:
        fields = Fields(entry)
        record = old_data.with_todays_id(read_record(fields.take("id", str), fields))
        if not record.kind.has(ARCHIVED):
            raise invalid("id", record.id)
        if not record.is_over:
            raise DataError(say("import.unfinished"))
        plays[record.id] += 1
        if fields.has("friend") and not saved.rival(record):
            saved.save_rival(record, read_rival(Fields(fields.take("friend", dict))))
        if record in saved.versions(record.id):
            return record, False
        if plays[record.id] > MAX_VERSIONS:
            raise DataError(say("import.too_many_versions", limit=MAX_VERSIONS))
    except DataError as error:
        raise DataError(say("import.in_round", number=number, cause=error)) from None
    saved.add_version(record)
    return record, True
