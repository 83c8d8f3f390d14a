"""The one door between JavaScript and Python: JSON in, JSON out."""

import json

from mastermind.page import tasks
from mastermind.page.codec import read, write
from mastermind.page.events import Arrive, Job, StorageChanged
from mastermind.page.messages import Answer, Play, PlayResponse, Refusal, Request, SliceResponse
from mastermind.page.scene import Scene
from mastermind.page.session import landing, step
from mastermind.page.tab import write_tab
from mastermind.page.view import view
from mastermind.records.fields import DataError, parse
from mastermind.records.saved_rounds import DRAFT, SavedRounds
from mastermind.records.store import Store


def handle(text: str) -> str:
    """Answer one request. A malformed one gets a `Refusal` and changes nothing."""
    response: PlayResponse | SliceResponse | Refusal
    try:
        request: Request = read(Request, "request", parse(text).values)
        response = _play(request) if isinstance(request, Play) else tasks.advance(request)
    except DataError as error:
        response = Refusal(error=str(error))
    return to_json(response)


def to_json(message: object) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def _play(request: Play) -> PlayResponse:
    store, moment = Store(request.stored), request.moment
    saved = SavedRounds(store)
    outcome = step(request, saved)
    scene = Scene(outcome.stack, saved, moment)
    answer: Answer = {
        "tab": write_tab(outcome.stack),
        "view": view(scene),
        "landing": None,
        "spoken": outcome.spoken,
        "hint": outcome.hint,
        "effects": list(map(write, outcome.effects)),
        "writes": [],
        "has_rounds": saved.has_finished_any(),
        "job": next((at for at, each in enumerate(request.events) if isinstance(each, Job)), None),
        "is_busy": False,
    }
    next_visit = landing(saved)
    if write(next_visit) == write(outcome.stack):
        answer["landing"] = "same"
    elif _may_change_landing(request, store):
        answer["landing"] = view(Scene(next_visit, saved, moment))
    if not store.is_complete:
        return {"keys": sorted(store.asked)}
    tasks.keep_only(scene.tasks)
    answer["writes"], answer["is_busy"] = store.writes, tasks.is_busy()
    return {"keys": sorted(store.asked), "answer": answer}


def _may_change_landing(request: Play, store: Store) -> bool:
    """Not with each peg of a round that a new visit would not open in."""
    is_news = any(isinstance(event, Arrive | StorageChanged) for event in request.events)
    # A row that is begun or emptied decides whether its round is touched.
    edited = (write for write in store.writes if DRAFT in write["key"])
    edits = sum(None not in (write["expect"], write["value"]) for write in edited)
    return is_news or len(store.writes) > edits
