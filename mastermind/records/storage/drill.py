"""Stores the latest drill.

In a drill, the player practices several positions from their own rounds in which they made the same
kind of mistake. See docs/progress.md.
"""

from typing import NamedTuple

from mastermind.records.fields import TIMES, Fields
from mastermind.records.record import Record
from mastermind.records.serialization import read_record, write_record
from mastermind.records.storage.saved import Saved

_KEY = "drill"


class Position(NamedTuple):
    """One turn of a finished round, given by the round's id and the number of the turn."""

    id: str
    turn: int


class Drill(NamedTuple):
    """How far the player has got in a drill.

    `habit` is the kind of mistake being practiced. `number` counts the positions up to and
    including the current one, and `practice` is the id of the current one's record. `left` has the
    positions still to come. `tried` has the record of each position as it was after the player's
    first try.
    """

    habit: str
    number: int
    practice: str
    left: tuple[Position, ...]
    tried: tuple[Record, ...] = ()

    @property
    def total(self) -> int:
        return self.number + len(self.left)


def stored_drill(saved: Saved) -> Drill | None:
    return saved.store.value(_KEY, _read)


def unfinished_drill(saved: Saved) -> Drill | None:
    """Returns the stored drill, or None once the player has played its last position."""
    drill = stored_drill(saved)
    position = saved.find(drill.practice) if drill else None
    if drill is None or position is None:
        return None
    awaits_verdict = position.turn == position.given and not position.is_over
    return drill if drill.left or awaits_verdict else None


def drill_of(saved: Saved, record: Record) -> Drill | None:
    """Returns the stored drill if this record is its current position, and otherwise None."""
    drill = stored_drill(saved) if record.original else None
    return drill if drill and drill.practice == record.id else None


def note_first_try(saved: Saved, record: Record) -> None:
    drill = drill_of(saved, record)
    if drill and record.turn > record.given and all(each.id != record.id for each in drill.tried):
        save_drill(saved, drill._replace(tried=(*drill.tried, record)))


def save_drill(saved: Saved, drill: Drill | None) -> None:
    values = None
    if drill:
        values = drill._asdict()
        values["left"] = [position._asdict() for position in drill.left]
        values["tried"] = [{"id": record.id, **write_record(record)} for record in drill.tried]
    saved.store.put(_KEY, _read, values)


def _read(fields: Fields) -> Drill:
    left, tried = (map(Fields, fields.take(name, list)) for name in ("left", "tried"))
    return Drill(
        habit=fields.take("habit", str),
        number=fields.take("number", int, TIMES),
        practice=fields.take("practice", str),
        left=tuple(Position(each.take("id", str), each.take("turn", int, TIMES)) for each in left),
        tried=tuple(read_record(each.take("id", str), each) for each in tried),
    )
