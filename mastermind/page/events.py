"""What the page can tell the engine, and the reading of it from JSON."""

import datetime
import re
from typing import NamedTuple

from mastermind.game.rules import COLORS, HOLES, Code, Level
from mastermind.records.fields import TIMES, Fields, invalid
from mastermind.records.record import ID
from mastermind.records.store import Store

_ENTROPY = re.compile("[0-9a-f]{48}")
_HOLES = range(HOLES)


class World(NamedTuple):
    """The clock, the local date and fresh random digits, as of the moment of the event."""

    now: int
    today: datetime.date
    entropy: str


# A ticket is the page's name for one opening of a board. Each move names the ticket of the board
# that the player saw, so a move that waited for the engine cannot land in another round.


class Start(NamedTuple):
    ticket: str
    level: Level
    daily: bool


class Follow(NamedTuple):
    """A link was opened; `link` is what follows its `#`."""

    ticket: str
    link: str


class Open(NamedTuple):
    ticket: str
    id: str


class Practice(NamedTuple):
    """Play the finished round on the board again, from this guess on."""

    ticket: str
    turn: int


class Edit(NamedTuple):
    """`action` is a key of `EDITS`; `values` are its fields, in that order."""

    ticket: str
    action: str
    values: tuple[int, ...]


class Check(NamedTuple):
    """Carries the turn and the pegs that the player saw."""

    ticket: str
    turn: int
    pegs: Code


class GiveUp(NamedTuple):
    ticket: str


class Leave(NamedTuple):
    """Go to the menu."""


class Sync(NamedTuple):
    """Catch up with storage."""


Event = Start | Follow | Open | Practice | Edit | Check | GiveUp | Leave | Sync

EDITS: dict[str, dict[str, range]] = {
    "place": {"color": COLORS},
    "drop": {"color": COLORS, "hole": _HOLES},
    "select": {"hole": _HOLES},
    "left": {},
    "right": {},
    "backspace": {},
    "delete": {},
    "swap": {"source": _HOLES, "target": _HOLES},
    "copy": {"row": range(max(level.guesses for level in Level))},
    "mark": {"color": COLORS},
}


def read_world(fields: Fields) -> World:
    now = fields.take("now", int, TIMES)
    return World(now, fields.date(), fields.matching("entropy", _ENTROPY))


def read_store(request: Fields) -> Store:
    texts = request.take("stored", dict)
    for key, text in texts.items():
        if text is not None and not isinstance(text, str):
            raise invalid(key, text)
    return Store(texts)


def read_event(fields: Fields) -> Event:
    match kind := fields.take("type", str):
        case "sync":
            return Sync()
        case "leave":
            return Leave()
        case "start":
            return Start(_ticket(fields), fields.level(), fields.flag("daily"))
        case "follow":
            return Follow(_ticket(fields), fields.take("link", str))
        case "open":
            return Open(_ticket(fields), fields.matching("id", ID))
        case "practice":
            return Practice(_ticket(fields), fields.take("turn", int))
        case "check":
            pegs = tuple(fields.items("pegs", int))
            return Check(_ticket(fields), fields.take("turn", int), pegs)
        case "give_up":
            return GiveUp(_ticket(fields))
        case _ if kind in EDITS:
            values = tuple(fields.take(name, int, allowed) for name, allowed in EDITS[kind].items())
            return Edit(_ticket(fields), kind, values)
    raise invalid("type", kind)


def _ticket(fields: Fields) -> str:
    return fields.take("ticket", str)
