"""The names of the *built screens*, which the build draws so the page can show them without Python.

`page/built.py` draws these screens. A button that leads to one carries its name.
"""

from mastermind.game.rules import Level
from mastermind.page.protocol import places
from mastermind.page.protocol.codec import type_name
from mastermind.page.protocol.events import Event, Show, Start
from mastermind.records.kinds import Kind

MENU = "menu"
DAILY_PAGE = "daily"
DIALOGS = places.Help(), places.Faq(), places.MoreGames(), places.Settings()


def board_name(kind: Kind, level: Level) -> str:
    """Returns the name of the empty board that the build draws, such as "daily hard"."""
    return f"{kind.value} {level.value}"


def built_name(event: Event) -> str | None:
    """Returns the name of the screen or dialog that this event opens, if the build has drawn it."""
    match event:
        case Start(Kind.PLAIN | Kind.DAILY as kind, level, None):
            return board_name(kind, level)
        case Show(places.Daily(None)):
            return DAILY_PAGE
        case Show(place) if type(place) in map(type, DIALOGS):
            return type_name(type(place))
    return None
