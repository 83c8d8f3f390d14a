"""The one door between JavaScript and Python: JSON in, JSON out."""

import json
from typing import Literal

from mastermind.page.flow.arrival import landing
from mastermind.page.flow.step import step
from mastermind.page.protocol.codec import read, write
from mastermind.page.protocol.events import Arrive, Job, StorageChanged
from mastermind.page.protocol.messages import (
    Answer,
    Play,
    PlayResponse,
    Refusal,
    Request,
    SliceResponse,
    View,
)
from mastermind.page.protocol.tab import write_tab
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.view import view
from mastermind.page.tasks import runs
from mastermind.records.fields import DataError, parse
from mastermind.records.progress.earnings import has_finished_any
from mastermind.records.storage.saved import DRAFT, Saved
from mastermind.records.storage.store import Store, Write
from mastermind.text.pictures import in_words


def handle(text: str) -> str:
    """Answer one request. A malformed one gets a `Refusal` and changes nothing."""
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
    store = Store(request.stored)
    saved = Saved(store)
    outcome = step(request, saved)
    scene = Scene(outcome.stack, saved, request.moment)
    shown, next_visit = view(scene), _landing_view(request, scene)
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


def _landing_view(request: Play, scene: Scene) -> View | Literal["same"] | None:
    """The view for a new visit. None if it cannot have changed, which spares drawing it."""
    stack = landing(scene.saved)
    if write(stack) == write(scene.stack):
        return "same"
    is_news = any(isinstance(event, Arrive | StorageChanged) for event in request.events)
    if is_news or not all(map(_only_edits_a_row, scene.saved.store.writes)):
        return view(Scene(stack, scene.saved, request.moment))
    return None


def _only_edits_a_row(write: Write) -> bool:
    """Beginning or emptying a row is more, since that decides whether its round is touched."""
    return DRAFT in write["key"] and write["expect"] is not None and write["value"] is not None
