"""What the build puts into the page, so that it can draw before Python is up."""

from mastermind.game.draft import EMPTY
from mastermind.game.round import Round
from mastermind.game.rules import COLORS, HOLES, Level
from mastermind.page import places
from mastermind.page.events import LEAVE, Event, Follow, Show, Start
from mastermind.page.messages import Moment, Prebuilt, View, Words
from mastermind.page.scene import NO_DAY, Scene
from mastermind.page.screens.notices import notices
from mastermind.page.session import PAGES
from mastermind.page.view import name_of, overlay, view
from mastermind.records import riddle_link
from mastermind.records.kinds import Kind
from mastermind.records.link import OURS, link_pattern
from mastermind.records.record import Record
from mastermind.records.saved_rounds import SavedRounds
from mastermind.records.store import Store
from mastermind.text import color_name, say, template


def prebuilt() -> Prebuilt:
    stacks: list[tuple[Event, places.Stack]] = [
        (LEAVE, ()),
        *((Show(page), (page,)) for page in (places.Daily(), places.Riddles())),
        *(
            (Start(kind, level), _empty_board(kind, level))
            for kind in (Kind.PLAIN, Kind.DAILY)
            for level in Level
        ),
        *((Follow(level.value), _empty_board(Kind.CHALLENGE, level)) for level in Level),
    ]
    overlays = places.Help(), places.Faq(), places.Settings()
    pages = {
        f"^{name}$": name_of(LEAVE if page is None else Show(page)) for name, page in PAGES.items()
    }
    boards = {f"^{link_pattern(level)}": name_of(Follow(level.value)) for level in Level}
    return {
        "screens": {name_of(event): _view(stack) for event, stack in stacks},
        "overlays": {name_of(Show(place)): overlay(place, _scene(())) for place in overlays},
        "links": pages | boards | {f"^({OURS}|{riddle_link.OURS})": ""},
        "notices": notices(),
        "words": _words(),
        "colors": [color_name(color) for color in (EMPTY, *COLORS)],
    }


def _scene(stack: places.Stack) -> Scene:
    return Scene(stack, SavedRounds(Store({})), Moment(0, NO_DAY, 0, "", ""))


def _view(stack: places.Stack) -> View:
    shown = view(_scene(stack))
    if shown["row"]:
        shown["row"]["opens"] = None
    return shown


def _empty_board(kind: Kind, level: Level) -> places.Stack:
    """Its round has no id of its own yet."""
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
        "palette": say("palette"),
        "clear": say("clear"),
        "check": say("check"),
        "waiting": say("waiting"),
        "second_check": say("waiting.second"),
        "too_much": say("failed.task"),
        "needs_more": say("failed.more"),
        "error": template("error"),
    }
