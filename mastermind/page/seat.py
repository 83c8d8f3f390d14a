"""What one tab is looking at. The page holds this as text and hands it back with each event."""

from dataclasses import dataclass, field

from mastermind.game.draft import Draft
from mastermind.records.fields import DataError, Fields, dump_versioned, parse_versioned
from mastermind.records.record import (
    Kind,
    Record,
    read_draft,
    read_record,
    replay,
    write_draft,
    write_record,
)


@dataclass(frozen=True, slots=True)
class Seat:
    """With no record, the tab is at the menu. `unsaved` says that storage may lack the record."""

    record: Record | None = None
    draft: Draft = field(default_factory=Draft)
    ticket: str = ""
    unsaved: bool = False


def write_seat(seat: Seat) -> str:
    if seat.record is None:
        return dump_versioned({})
    return dump_versioned(
        {
            "id": seat.record.id,
            "record": write_record(seat.record),
            "draft": write_draft(seat.record, seat.draft),
            "ticket": seat.ticket,
            "unsaved": seat.unsaved,
        }
    )


def read_seat(text: str) -> Seat | None:
    """None if it is unreadable: the tab then starts from storage, like a new one."""
    try:
        fields = parse_versioned(text)
        if not fields.has("id"):
            return Seat()
        id = fields.take("id", str)
        read = replay if id == Kind.PRACTICE else read_record
        record = read(id, Fields(fields.take("record", dict)))
        draft = read_draft(record, Fields(fields.take("draft", dict)))
        return Seat(record, draft, fields.take("ticket", str), fields.flag("unsaved"))
    except DataError:
        return None
