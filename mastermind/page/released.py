"""What a page of format 1 or 2 left behind: its tab's state, and moves that waited for Python.

Those pages kept each edit as an event of its own, with rows and holes counted from 0.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, IllegalMoveError, MalformedCodeError, legal_code
from mastermind.page import events
from mastermind.page.codec import read
from mastermind.page.messages import Moment
from mastermind.page.openings import open_round
from mastermind.page.outcome import Outcome
from mastermind.page.places import Board
from mastermind.records.fields import DataError, Fields, parse, parse_versioned
from mastermind.records.kinds import DEDUCED
from mastermind.records.record import Record, read_record
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.store import PREFIX

_WAITING = f"{PREFIX}waiting"
_SALTS = "", "b598c76f7fc3"
_HOLES = range(HOLES)


def left_by_release(
    tab: str | None, is_new_visit: bool, moment: Moment, saved: SavedRounds
) -> Outcome | None:
    """Plays the moves that waited, and gives the board that the player was on, if any."""
    boards: dict[str, Record] = {}
    inputs: dict[str, Fields] = {}
    shown = None
    with contextlib.suppress(DataError):
        snapshot = Fields(_snapshot(tab))
        own = list(map(Fields, snapshot.take("queue", list)))
        inputs = {input.take("entropy", str): input for input in own}
        state = parse_versioned(snapshot.values.get("tab") or snapshot.values.get("seat") or "")
        record = read_record(state.take("id", str), Fields(state.take("record", dict)))
        if record.id == record.kind.value:  # Format 1 kept practice in its tab alone.
            saved.save(record)
        boards[state.take("ticket", str)] = record
        was_dropped = record.is_over and record.kind.has(DEDUCED)  # Format 2 only counted it.
        shown = None if is_new_visit or was_dropped else record
    with contextlib.suppress(DataError):
        for input in map(
            Fields, Fields({"": _snapshot(saved.store.read(_WAITING))}).take("", list)
        ):
            inputs[input.take("entropy", str)] = input
        saved.store.write(_WAITING, None)
    for input in inputs.values():
        if not input.flag("answered"):
            with contextlib.suppress(DataError, IllegalMoveError, MalformedCodeError):
                shown = _replay(input, boards, moment, saved) or shown
    return Outcome((Board(shown),)) if shown else None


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
    for point in map(ord, text):
        high, low = divmod(point - 0x10000, 0x400)
        yield from (point,) if high < 0 else (0xD800 + high, 0xDC00 + low)


def _replay(
    input: Fields, boards: dict[str, Record], moment: Moment, saved: SavedRounds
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
        record = open_round(read(events.Opening, "event", event), then, (), saved).record
        if record:
            boards[name] = saved.find(record.id) or record
            saved.save(boards[name])
        return boards.get(name)
    record = saved.find(boards[name].id if name in boards else str(input.values.get("round")))
    if record is None or record.is_over:
        return record
    round, draft = record.round, saved.draft(record)
    if event["type"] == "check" and event.get("turn") == len(record.sent):
        code = legal_code(round.level, Fields(event).items("pegs", int))
        if record.is_wrong_answer(code):
            record = replace(record, wrong=(*record.wrong, code))
        else:
            round = round.play(code)
        draft = draft.next_row()
    elif event["type"] == "give_up":
        round = round.give_up()
    else:
        draft = _edited(draft, Fields(event), record)
    record = record.advanced(round, saved.end_time(moment.now), input.date())
    saved.save(record)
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
