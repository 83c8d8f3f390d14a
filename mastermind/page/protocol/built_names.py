"""The names of the screens that the build draws, so that the page can show them without Python."""

from mastermind.game.rules import Level
from mastermind.page.protocol import places
from mastermind.page.protocol.codec import type_name
from mastermind.page.protocol.events import Event, Show, Start
from mastermind.records.kinds import Kind

MENU = "menu"
DAILY_PAGE = "daily"
DIALOGS = places.Help(), places.Faq(), places.MoreGames(), places.Settings()


def board_name(kind: Kind, level: Level) -> str:
    """The name of an empty board, such as "daily hard"."""
    return f"{kind.value} {level.value}"


def built_name(event: Event) -> str | None:
    """The name of the built screen or dialog to which this event leads, if there is one."""
    match event:
        case Start(Kind.PLAIN | Kind.DAILY as kind, level, None):
            return board_name(kind, level)
        case Show(places.Daily(None)):
            return DAILY_PAGE
        case Show(place) if type(place) in map(type, DIALOGS):
            return type_name(type(place))
    return None
