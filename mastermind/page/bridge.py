"""The one door between JavaScript and Python: JSON in, JSON out."""

import json
from dataclasses import replace

from mastermind.page import tasks
from mastermind.page.events import read_event, read_store, read_world
from mastermind.page.seat import read_seat, write_seat
from mastermind.page.session import landing, step
from mastermind.page.view import view
from mastermind.records.fields import DataError, Fields, Json, parse
from mastermind.records.ledger import Ledger


def handle(request: str) -> str:
    """Answer one request. A malformed one gets `{"error": cause}` and changes nothing."""
    try:
        fields = parse(request)
        reply = tasks.answer(fields) if fields.has("task") else _answer_event(fields)
    except DataError as error:
        reply = {"error": str(error)}
    return json.dumps(reply, separators=(",", ":"))


def _answer_event(request: Fields) -> Json:
    stamped = Fields(request.take("event", dict))
    event, world = read_event(stamped), read_world(stamped)
    store = read_store(request)
    ledger = Ledger(store)
    seat = read_seat(request.take("seat", str)) if request.has("seat") else None

    best_is_lost = ledger.best() is None
    outcome = step(seat, event, world, ledger)
    seat = replace(outcome.seat, unsaved=request.flag("unsaved"))
    first_seat = landing(ledger)
    reply = {
        "seat": write_seat(seat),
        "view": view(seat, ledger, world.today),
        "landing": {"seat": write_seat(first_seat), "view": view(first_seat, ledger, world.today)},
        "spoken": outcome.spoken,
        "hint": outcome.hint,
        "repair": best_is_lost,
        "writes": store.writes,
    }
    keys = {"keys": sorted(store.asked)}
    return keys | reply if store.asked <= store.texts.keys() else keys
