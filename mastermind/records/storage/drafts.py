"""Converts a draft (the row being edited, with the player's marks) to and from JSON.

A draft is stored under two keys. One has the row and the marks on the palette's colors. The other
has the marks on the pegs of earlier guesses, and a riddle's notes.
"""

from dataclasses import replace
from itertools import product

from mastermind.game.draft import EMPTY, MARKS, Count, Draft, MarkName
from mastermind.game.rules import COLORS, HOLES
from mastermind.records.fields import Fields, Json, invalid
from mastermind.records.record import Record

_EARLIER_NOTES = "cleared", "hinted"
_NOTES = {10 * hole + color for hole in range(1, HOLES + 1) for color in COLORS}
_TIMES = range(HOLES + 1)
# Maps each stored count to its `Count`. "213" is color 2, at least once and at most three times.
_COUNTS = {"".join(map(str, count)): Count(*count) for count in product(COLORS, _TIMES, _TIMES)}


def write_draft(record: Record, draft: Draft) -> Json:
    return {
        "turn": len(record.sent),
        "pegs": list(draft.pegs),
        "selected": draft.selected,
        "marks": list(draft.marks),
    }


def read_draft(record: Record, fields: Fields) -> Draft:
    pegs = fields.items("pegs", int, range(EMPTY, record.round.level.colors + 1))
    if len(pegs) != HOLES:
        raise invalid("pegs", pegs)
    draft = Draft(tuple(pegs), fields.take("selected", int, range(HOLES)), _color_marks(fields))
    # The tab may have closed after saving the guess and before saving the emptied row.
    return draft if fields.take("turn", int) == len(record.sent) else draft.next_row()


def write_peg_marks(draft: Draft) -> Json:
    """Returns the JSON for the marks on the pegs of earlier guesses, and for a riddle's notes.

    Each kind of mark has a list of the pegs that carry it, numbered row by row from 0. A note is
    written as 10 * hole + color, so 25 means that color 5 is crossed out under hole 2.
    """
    marked = list(enumerate(draft.peg_marks))
    written: Json = {name: [peg for peg, mark in marked if mark == name] for name in MARKS[1:]}
    if draft.notes:
        written["notes"] = [10 * hole + color for hole, color in sorted(draft.notes)]
    if draft.counts:
        written["counts"] = ["".join(map(str, count)) for count in draft.counts]
    for name in _EARLIER_NOTES:
        if earlier := getattr(draft, name):
            written[name] = {"marks": list(earlier.marks), **write_peg_marks(earlier)}
    return written


def read_peg_marks(fields: Fields) -> Draft:
    marks = list(Draft().peg_marks)
    for name in MARKS[1:]:
        for peg in fields.items(name, int, range(len(marks))):
            marks[peg] = name
    notes = fields.items("notes", int, _NOTES) if fields.has("notes") else []
    counts = fields.items("counts", str, _COUNTS) if fields.has("counts") else []
    cleared, hinted = (_earlier_notes(fields, name) for name in _EARLIER_NOTES)
    return Draft(
        cleared=cleared,
        hinted=hinted,
        peg_marks=tuple(marks),
        notes=frozenset(divmod(note, 10) for note in notes),
        counts=tuple(_COUNTS[count] for count in counts),
    )


def _color_marks(fields: Fields) -> tuple[MarkName, ...]:
    marks = [MARKS[MARKS.index(mark)] for mark in fields.items("marks", str, MARKS)]
    if len(marks) != len(COLORS):
        raise invalid("marks", marks)
    return tuple(marks)


def _earlier_notes(fields: Fields, name: str) -> Draft | None:
    if not fields.has(name):
        return None
    earlier = Fields(fields.take(name, dict))
    return replace(read_peg_marks(earlier), marks=_color_marks(earlier))
