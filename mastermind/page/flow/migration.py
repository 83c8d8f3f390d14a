"""Rewrites what earlier releases have stored into the current format, when the page loads.

The rest of the program knows only the current format. Most of the conversions are in
`records/old_data.py`. The one that plays the taps which format 2 had queued is here, because it
needs `openings.py` to open their rounds.
"""

import contextlib
from dataclasses import replace

from mastermind.game.draft import Draft
from mastermind.game.rules import HOLES, IllegalMoveError, MalformedCodeError, legal_code
from mastermind.page.flow import jobs
from mastermind.page.flow.openings import find_round
from mastermind.page.protocol import events
from mastermind.page.protocol.codec import read
from mastermind.page.protocol.messages import Moment, Play
from mastermind.records import old_data
from mastermind.records.fields import DataError, Fields, parse
from mastermind.records.progress.earnings import end_time, save_and_credit
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import PREFIX

# Releases with storage format 2 queued the player's taps under this key while Python was starting.
_QUEUED_EVENTS = f"{PREFIX}waiting"
_HOLES = range(HOLES)


def migrate(request: Play, saved: Saved) -> Play:
    """Converts old data in storage, and returns the request with any old riddle id replaced."""
    if old_data.has_damaged_listing(saved):
        jobs.begin_repair(request.moment, saved)
    old_data.move_listings(saved)
    old_data.turn_rows_into_wrong_answers(saved)
    old_data.turn_grades_into_a_ladder(saved)
    _play_queued_events(request.moment, saved)
    for old_id, new_id in old_data.rename_riddles(saved).items():
        request = _with_new_id(request, old_id, new_id)
    return request


def _with_new_id(request: Play, old_id: str, new_id: str) -> Play:
    premove = request.premove
    if premove and premove.opens == events.Open(old_id):
        premove = premove._replace(opens=events.Open(new_id))
    tab = request.tab and request.tab.replace(f'"{old_id}"', f'"{new_id}"')
    return request._replace(premove=premove, tab=tab)


def _play_queued_events(moment: Moment, saved: Saved) -> None:
    try:
        inputs = list(map(Fields, _checked_list(saved.store.read(_QUEUED_EVENTS) or "")))
    except DataError:
        return
    # Each queued input names its board with a `board_id` that the old page made up. This maps those
    # names to the rounds that were opened for them.
    boards: dict[str, Record] = {}
    for input in inputs:
        with contextlib.suppress(DataError, IllegalMoveError, MalformedCodeError):
            if not input.flag("answered"):
                _play_event(input, boards, moment, saved)
    saved.store.write(_QUEUED_EVENTS, None)


def _checked_list(text: str) -> list[object]:
    """Returns the queued inputs in this text. Raises `DataError` if the checksum is wrong."""
    fields, total = parse(text), 0
    for character in text.partition('"snapshot":')[2][:-1]:
        total = (total * 31 + ord(character)) % 2**32
    if fields.take("checksum", int) % 2**32 != total:
        raise DataError
    return fields.take("snapshot", list)


def _play_event(input: Fields, boards: dict[str, Record], moment: Moment, saved: Saved) -> None:
    event, name = Fields(input.present("event")), str(input.values.get("board_id"))
    if event.take("type", str) in ("start", "open", "follow", "practice"):
        entropy = read(events.Entropy, "entropy", input.present("entropy"))
        then = moment._replace(date=input.date(), entropy=entropy)
        found = find_round(read(events.Opening, "event", event.values), then, (), saved)
        if found.record:
            boards[name] = saved.find(found.record.id) or found.record
            saved.save(boards[name])
            if found.rival:
                saved.save_rival(found.record, found.rival)
        return
    record = saved.find(boards[name].id if name in boards else str(input.values.get("round")))
    if record is None or record.is_over:
        return
    round, draft = record.round, saved.draft(record)
    if event.values["type"] == "check":
        if event.take("turn", int) == len(record.sent):
            code = legal_code(round.level, event.items("pegs", int))
            if record.is_riddle and code != round.secret:
                record = replace(record, wrong=(*record.wrong, code))
            else:
                round = round.play(code)
        draft = draft.next_row()
    elif event.values["type"] == "give_up":
        round = round.give_up()
    else:
        draft = _edited(draft, event, record)
    record = record.advanced(round, end_time(saved, moment.now), input.date())
    save_and_credit(saved, record)
    if not record.is_over:
        saved.save_draft(record, draft)


def _edited(draft: Draft, event: Fields, record: Record) -> Draft:
    """Returns the draft after one edit in format 2, whose events count rows and holes from 0."""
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
