"""What the build puts into the page, so that it can draw before Python is up."""

import datetime

from mastermind.game.round import Round
from mastermind.game.rules import HOLES, Level, feedback
from mastermind.page import sentences
from mastermind.page.seat import Seat
from mastermind.page.view import board, row, view
from mastermind.records.fields import Json
from mastermind.records.ledger import Ledger
from mastermind.records.record import Kind, Record
from mastermind.records.store import Store
from mastermind.records.transfer import MAX_BYTES
from mastermind.text import templates

_EXAMPLE_SECRET, _EXAMPLE_GUESS = (1, 2, 3, 4), (1, 3, 5, 6)
_KINDS = Kind.PLAIN, Kind.DAILY, Kind.CHALLENGE
_ANY_DAY = datetime.date.min


def first_views() -> Json:
    return {
        "text": templates("ui."),
        "view": view(Seat(), Ledger(Store({})), _ANY_DAY),
        "largestFile": MAX_BYTES,
        "boards": {kind: {level.value: _empty(kind, level) for level in Level} for kind in _KINDS},
        "example": _example(),
    }


def _empty(kind: Kind, level: Level) -> Json:
    record = Record(f"{kind}-0", Round(level, (1,) * HOLES), _ANY_DAY)
    return {"board": board(Seat(record)), "spoken": sentences.opened(record)}


def _example() -> Json:
    return {
        "secret": _EXAMPLE_SECRET,
        "secretLabel": sentences.secret(Round(Level.EASY, _EXAMPLE_SECRET)),
        "row": row(1, _EXAMPLE_GUESS, feedback(_EXAMPLE_SECRET, _EXAMPLE_GUESS)),
    }
