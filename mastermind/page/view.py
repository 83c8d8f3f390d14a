"""From a tab's stack to what is on screen."""

import json
from typing import assert_never

from mastermind.game.rules import Level
from mastermind.page import places
from mastermind.page.codec import write
from mastermind.page.events import Event, Follow, Show, Start
from mastermind.page.messages import Overlay, View
from mastermind.page.scene import Scene
from mastermind.page.screens import board, daily, dialogs, help, menu, riddles, settings, waiting
from mastermind.page.screens.hud import Screen, hud
from mastermind.records.daily import daily_id
from mastermind.records.kinds import Kind


def view(scene: Scene) -> View:
    return view_of(_screen(places.without_overlay(scene.stack), scene), scene)


def view_of(screen: Screen, scene: Scene) -> View:
    top = scene.stack[-1] if scene.stack else None
    return {
        **(overlay(top, scene) if isinstance(top, places.Overlay) else _NO_OVERLAY),
        "name": screen.name,
        "screen": [hud(screen, scene), screen.body],
        "row": screen.row,
        "depth": len(scene.stack),
        "date": scene.today.isoformat(),
        "best": scene.saved.best() or 0,
        "untrue": _untrue(scene),
    }


MENU = "menu"
_NO_OVERLAY: Overlay = {"dialog": None, "anchor": ""}


def name_of(event: Event) -> str:
    """The name of the screen that it leads to, among those that the build draws."""
    return json.dumps(write(event), separators=(",", ":"))


def _screen(stack: places.Stack, scene: Scene) -> Screen:
    """The screens that need the coach are imported when first wanted, to keep the start short."""
    match stack:
        case (*_, places.Board() as place):
            return board.board(place, scene)
        case (*_, places.Daily() as day):
            return daily.daily(day, scene)
        case (*_, places.Riddles()):
            return riddles.riddles(scene)
        case (*_, places.Waiting() as pages):
            return waiting.waiting(pages, scene)
        case (*_, places.Board(record), places.Review() as turn) if record.is_over:
            from mastermind.page.screens.review import review

            return review(turn, record, scene)
        case (*_, places.Board(record), places.Walk() as step) | (
            *_,
            places.Board(record),
            places.Review(),
            places.Walk() as step,
        ) if record.is_over:
            from mastermind.page.screens.walk import walk

            return walk(step, record, scene)
        case (*_, places.Sheet() as choice):
            from mastermind.page.screens.sheet import sheet

            return sheet(choice, scene)
        case (*_, places.Statistics() as shown):
            from mastermind.page.screens.statistics import statistics

            return statistics(shown, scene)
    return menu.menu(scene)


def overlay(place: places.Overlay, scene: Scene) -> Overlay:
    match place:
        case places.Faq():
            return {"dialog": None, "anchor": "faq"}
        case places.Help():
            dialog = help.help(scene)
        case places.Settings():
            dialog = settings.settings()
        case places.GiveUpQuestion():
            dialog = dialogs.give_up(scene)
        case places.EraseQuestion():
            dialog = dialogs.erase()
        case places.TextToCopy(text):
            dialog = dialogs.text_to_copy(text)
        case _:
            assert_never(place)
    return {"dialog": dialog, "anchor": ""}


def _untrue(scene: Scene) -> list[str]:
    """The names of the built screens that a stored round is in the way of."""
    saved = scene.saved
    if saved.is_empty():
        return []
    plain = [Start(Kind.PLAIN, level) for level in Level if saved.round_for(level)]
    dailies = [Start(Kind.DAILY, each) for each in Level if saved.find(daily_id(each, scene.today))]
    # Only Python can tell whether a link leads to a round that is stored.
    links = [Follow(level.value) for level in Level]
    events: list[Event] = [Show(places.Daily()), *plain, *dailies, *links]
    return [MENU, *map(name_of, events)]
