"""The screens and texts that the build puts into the page, for use before Python has started.

Python takes seconds to download. Meanwhile the page can show these *built screens*, which are drawn
in advance for a player with nothing stored: the menu, empty boards and a few dialogs.
"""

from itertools import product
from typing import get_args

from mastermind.game.draft import EMPTY
from mastermind.game.own_board import Tool
from mastermind.game.round import Round
from mastermind.game.rules import COLORS, HOLES, Level
from mastermind.page.protocol import places
from mastermind.page.protocol.built_names import DAILY_PAGE, DIALOGS, MENU, board_name
from mastermind.page.protocol.codec import type_name, write
from mastermind.page.protocol.events import Destructive
from mastermind.page.protocol.host import Host
from mastermind.page.protocol.messages import KnownLink, Moment, Prebuilt, View, Words
from mastermind.page.screens.parts.notices import loading_screen, notices
from mastermind.page.screens.parts.scene import NO_DAY, Scene
from mastermind.page.screens.view import overlay, view, view_of
from mastermind.records.kinds import Kind
from mastermind.records.links import riddle_link
from mastermind.records.links.round_link import OURS, link_pattern
from mastermind.records.record import Record
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import Store
from mastermind.text import color_name, say, template


def prebuilt(host: Host) -> Prebuilt:
    stacks: dict[str, places.Stack] = {MENU: (), DAILY_PAGE: (places.Daily(),)}
    for kind, level in product((Kind.PLAIN, Kind.DAILY, Kind.CHALLENGE), Level):
        stacks[board_name(kind, level)] = _empty_board(kind, level)
    screens = {name: _view(stack, host) for name, stack in stacks.items()}
    screens["loading"] = view_of(loading_screen(host.name, has_way_back=True), _scene((), host))
    screens["arriving"] = view_of(loading_screen(host.name, has_way_back=False), _scene((), host))
    return {
        "host": write(host),
        "screens": screens,
        "links": _links(),
        "destructive": [type_name(event) for event in get_args(Destructive)],
        "notices": notices(),
        "words": _words(),
        "colors": [color_name(color) for color in (EMPTY, *COLORS)],
        "overlays": {type_name(type(each)): overlay(each, _scene((), host)) for each in DIALOGS},
    }


def _links() -> list[KnownLink]:
    """Returns the links that the page can recognize without Python. The first match counts."""
    shared = say("link.caption")
    pages = [
        ("^menu$", MENU, say("menu")),
        ("^(daily|calendar)$", DAILY_PAGE, say("kind.daily.caption")),
        ("^riddles$", "", say("riddles")),
        *((f"^{tool.value}$", "", say(tool.value)) for tool in Tool),
    ]
    puzzles = [
        *((f"^{link_pattern(each)}", board_name(Kind.CHALLENGE, each), shared) for each in Level),
        (f"^{OURS}", "", shared),
        (f"^{riddle_link.OURS}", "", say("kind.riddle.caption")),
    ]
    return [
        KnownLink(pattern=pattern, screen=screen, coming=coming, is_puzzle=links is puzzles)
        for links in (pages, puzzles)
        for pattern, screen, coming in links
    ]


def _scene(stack: places.Stack, host: Host) -> Scene:
    return Scene(stack, Saved(Store({})), Moment(0, NO_DAY, 0, "", "", host=host))


def _view(stack: places.Stack, host: Host) -> View:
    shown = view(_scene(stack, host))
    if shown["row"]:
        shown["row"]["opens"] = None
    return shown


def _empty_board(kind: Kind, level: Level) -> places.Stack:
    """Returns a stack with one empty board. Its round's id and secret are only placeholders."""
    return (places.Board(Record(kind.value, Round(level, (1,) * HOLES), NO_DAY)),)


def _words() -> Words:
    return {
        "placed": template("edit.placed"),
        "selected": template("edit.selected"),
        "cleared": template("edit.cleared"),
        "swapped": template("edit.swapped"),
        "incomplete": say("edit.incomplete"),
        "hole": template("hole"),
        "current": say("current"),
        "check": say("check"),
        "loading": say("loading"),
        "move_kept": say("loading.move_kept"),
        "second_check": say("loading.second_check"),
        "too_much": say("failed.task"),
        "needs_more": say("failed.more"),
        "error": template("error"),
    }
