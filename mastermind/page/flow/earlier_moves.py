"""What a page of format 1 or 2 left behind: its tab's state, and moves that waited for Python.

Those pages stored each edit as an event of its own, with rows and holes counted from 0.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, IllegalMoveError, MalformedCodeError, legal_code
from mastermind.page.flow.openings import find_round
from mastermind.page.protocol import events
from mastermind.page.protocol.codec import read
from mastermind.page.protocol.messages import Moment, Play
from mastermind.records.earlier import WAITING_MOVES
from mastermind.records.fields import DataError, Fields, parse, parse_versioned
from mastermind.records.progress.earnings import end_time, save_and_credit
from mastermind.records.record import Record
from mastermind.records.serialization import read_record
from mastermind.records.storage.saved import Saved

_SALTS = "", "b598c76f7fc3"
_HOLES = range(HOLES)


def replay(request: Play, saved: Saved, *, is_new_visit: bool) -> Record | None:
    """Plays the moves that waited, and returns the round that the player was on, if any."""
    # Those pages named each board that they opened. An input has its board's name.
    boards: dict[str, Record] = {}
    # By their entropy, since the tab's state and storage may hold the same input.
    inputs: dict[str, Fields] = {}
    shown = None
    with contextlib.suppress(DataError):
        snapshot = Fields(_snapshot(request.tab))
        inputs |= _by_entropy(snapshot.take("queue", list))
        name, record = _board_of_tab(snapshot)
        boards[name] = record
        if record.id == record.kind.value:  # Format 1 had practice in its tab alone.
            save_and_credit(saved, record)
        was_only_counted = record.is_over and record.is_riddle
        shown = None if is_new_visit or was_only_counted else record
    with contextlib.suppress(DataError):
        stored = Fields({"inputs": _snapshot(saved.store.read(WAITING_MOVES))})
        inputs |= _by_entropy(stored.take("inputs", list))
        saved.store.write(WAITING_MOVES, None)
    for input in inputs.values():
        if not input.flag("answered"):
            with contextlib.suppress(DataError, IllegalMoveError, MalformedCodeError):
                shown = _replay(input, boards, request.moment, saved) or shown
    return shown


def _by_entropy(inputs: list[object]) -> dict[str, Fields]:
    return {input.take("entropy", str): input for input in map(Fields, inputs)}


def _board_of_tab(snapshot: Fields) -> tuple[str, Record]:
    state = parse_versioned(snapshot.values.get("tab") or snapshot.values.get("seat") or "")
    record = read_record(state.take("id", str), Fields(state.take("record", dict)))
    return state.take("ticket", str), record


def _snapshot(text: str | None) -> object:
    """The value, if its checksum holds."""
    fields = parse(text or "")
    written = (text or "").partition('"snapshot":')[2][:-1]
    if fields.take("checksum", int) % 2**32 not in (_sum(salt + written) for salt in _SALTS):
        raise DataError
    return fields.present("snapshot")


def _sum(text: str) -> int:
    total = 0
    for unit in _utf16_units(text):
        total = (total * 31 + unit) % 2**32
    return total


def _utf16_units(text: str) -> Iterator[int]:
    """JavaScript made the checksum, and counts a string in these."""
    data = text.encode("utf-16-le", "surrogatepass")
    return (int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2))


def _replay(
    input: Fields, boards: dict[str, Record], moment: Moment, saved: Saved
) -> Record | None:
    """The round as the event leaves it. In format 1 an event's fields stand in the input itself."""
    event = input.values.get("event") or {
        **input.values,
        "kind": "daily" if input.flag("daily") else "plain",
        "date": None,
    }
    name = str(input.values.get("board_id", input.values.get("ticket")))
    if Fields(event).take("type", str) in ("start", "open", "follow", "practice"):
        entropy = read(events.Entropy, "entropy", input.present("entropy"))
        then = moment._replace(date=input.date(), entropy=entropy)
        found = find_round(read(events.Opening, "event", event), then, (), saved)
        if found.record:
            boards[name] = saved.find(found.record.id) or found.record
            saved.save(boards[name])
            if found.rival:
                saved.save_rival(found.record, found.rival)
        return boards.get(name)
    record = saved.find(boards[name].id if name in boards else str(input.values.get("round")))
    if record is None or record.is_over:
        return record
    round, draft = record.round, saved.draft(record)
    if event["type"] == "check" and event.get("turn") == len(record.sent):
        code = legal_code(round.level, Fields(event).items("pegs", int))
        if record.is_riddle and code != round.secret:
            record = replace(record, wrong=(*record.wrong, code))
        else:
            round = round.play(code)
        draft = draft.next_row()
    elif event["type"] == "give_up":
        round = round.give_up()
    else:
        draft = _edited(draft, Fields(event), record)
    record = record.advanced(round, end_time(saved, moment.now), input.date())
    save_and_credit(saved, record)
    if not record.is_over:
        saved.save_draft(record, draft)
    return record


def _edited(draft: Draft, event: Fields, record: Record) -> Draft:
    colors, rows = range(1, record.round.level.colors + 1), range(record.turn)
    match event.take("type", str):
        case "place":
            return draft.place(event.take("color", int, colors))
        case "drop":
            return draft.select(event.take("hole", int)).place(event.take("color", int, colors))
        case "select":
            return draft.select(event.take("hole", int))
        case "left" | "right" as side:
            return draft.select(draft.selected + (1 if side == "right" else -1))
        case "backspace":
            return draft.backspace()
        case "delete":
            return draft.delete()
        case "swap":
            return draft.swap(event.take("source", int, _HOLES), event.take("target", int, _HOLES))
        case "copy":
            return draft.copy(record.round.guesses[event.take("row", int, rows)])
        case "mark":
            return draft.cycle_mark(event.take("color", int, colors))
        case "mark_peg":
            row, hole = event.take("row", int, rows), event.take("hole", int, _HOLES)
            return draft.cycle_peg_mark(row + 1, hole + 1)
    return draft
