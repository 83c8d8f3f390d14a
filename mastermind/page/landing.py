"""The views with which the next visit begins, while Python is still starting.

The page shows a view only on the day for which it was drawn. So Python leaves two: one for today,
and one without a date, for any later day.
"""

from mastermind.game.rules import Level
from mastermind.page.flow.arrival import landing
from mastermind.page.protocol.codec import write
from mastermind.page.protocol.events import Arrive, StorageChanged
from mastermind.page.protocol.messages import Landing, Play
from mastermind.page.protocol.places import Stack, top_board
from mastermind.page.screens.parts.scene import NO_DAY, Scene
from mastermind.page.screens.view import view
from mastermind.records.daily import MOST_DAYS_AHEAD, daily_id, days_after, days_riddle_id
from mastermind.records.kinds import DATED
from mastermind.records.storage.saved import DRAFT
from mastermind.records.storage.store import Write


def landing_views(request: Play, scene: Scene) -> Landing | None:
    """None if they cannot have changed, which spares drawing them."""
    stack, saved, moment = landing(scene.saved), scene.saved, request.moment
    is_in_view = write(stack) == write(scene.stack)
    if not is_in_view and not _may_have_changed(request, saved.store.writes):
        return None
    views: Landing = {"today": "same" if is_in_view else view(Scene(stack, saved, moment))}
    if not _has_played_ahead(scene):
        is_same = _is_undated_round(stack)
        views["later"] = (
            "same" if is_same else view(Scene(stack, saved, moment._replace(date=NO_DAY)))
        )
    return views


def _may_have_changed(request: Play, writes: list[Write]) -> bool:
    is_news = any(isinstance(event, Arrive | StorageChanged) for event in request.events)
    return is_news or not all(map(_only_edits_a_row, writes))


def _only_edits_a_row(write: Write) -> bool:
    """Beginning or emptying a row is more, since that decides whether its round is touched."""
    return DRAFT in write["key"] and write["expect"] is not None and write["value"] is not None


def _is_undated_round(stack: Stack) -> bool:
    board = top_board(stack)
    return board is not None and not board.record.kind.has(DATED)


def _has_played_ahead(scene: Scene) -> bool:
    """A link from further east can open tomorrow's puzzle. Later days then look different."""
    for ahead in range(1, MOST_DAYS_AHEAD + 1):
        day = days_after(scene.today, ahead)
        if any(
            map(scene.saved.find, [days_riddle_id(day), *(daily_id(each, day) for each in Level)])
        ):
            return True
    return False
