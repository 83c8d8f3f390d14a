"""The entry point that the page's JavaScript calls: `handle` takes JSON and returns JSON.

A `Play` request handles the player's input and gets the next screen. A `Slice` request does one
small part of some long work, such as an import.
"""

import json

from mastermind.page.flow.step import step
from mastermind.page.landing import landing_views
from mastermind.page.protocol.codec import read, write
from mastermind.page.protocol.events import Job
from mastermind.page.protocol.messages import (
    Answer,
    Play,
    PlayResponse,
    Refusal,
    Request,
    SliceResponse,
)
from mastermind.page.protocol.tab import write_tab
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.view import view
from mastermind.page.tasks import runs
from mastermind.records.fields import DataError, parse
from mastermind.records.progress.earnings import has_finished_any
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import Store
from mastermind.text.pictures import in_words


def handle(text: str) -> str:
    """Returns the response to one request. A malformed one gets a `Refusal` and changes nothing."""
    response: PlayResponse | SliceResponse | Refusal
    try:
        request: Request = read(Request, "request", parse(text).values)
        response = _play(request) if isinstance(request, Play) else runs.advance(request)
    except DataError as error:
        response = Refusal(error=str(error))
    return to_json(response)


def to_json(message: object) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def _play(request: Play) -> PlayResponse:
    """Handles the player's input, and returns the new screen and the writes to storage.

    If Python read a storage key that the request did not include, this returns only the list of
    keys. The page then sends the request again with their values.
    """
    store = Store(request.stored)
    saved = Saved(store)
    outcome = step(request, saved)
    scene = Scene(outcome.stack, saved, request.moment)
    shown, next_visit = view(scene), landing_views(request, scene)
    has_rounds = has_finished_any(saved)
    if not store.is_complete:
        return {"keys": sorted(store.asked)}
    runs.drop_tasks_but(scene.tasks)
    answer: Answer = {
        "tab": write_tab(outcome.stack),
        "view": shown,
        "landing": next_visit,
        "spoken": in_words(outcome.spoken),
        "toast": outcome.toast,
        "effects": list(map(write, outcome.effects)),
        "writes": store.writes,
        "has_rounds": has_rounds,
        "job": next((at for at, each in enumerate(request.events) if isinstance(each, Job)), None),
        "is_busy": runs.is_busy(),
    }
    return {"keys": sorted(store.asked), "answer": answer}
