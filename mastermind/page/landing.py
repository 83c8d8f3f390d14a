"""Draws the *landing*, the screen that the next visit shows while Python is still starting.

The page stores that screen. A screen with a date is right only on the day for which it was drawn,
so Python draws two: one for today, and one without a date, for any later day.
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
    """Returns the screens with which the next visit begins, today and on a later day.

    Returns None if this request cannot have changed them, which saves the time of drawing them.
    """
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
    """Returns whether the write only changes an unsent row that was stored already and still is.

    Storing the row for the first time, or removing it, does not count. That can change whether the
    round counts as begun, and so whether the next visit opens in that round.
    """
    return DRAFT in write["key"] and write["expect"] is not None and write["value"] is not None


def _is_undated_round(stack: Stack) -> bool:
    board = top_board(stack)
    return board is not None and not board.record.kind.has(DATED)


def _has_played_ahead(scene: Scene) -> bool:
    """Returns whether a daily puzzle or riddle of a future day is stored already.

    A link from a friend in a time zone further east can open tomorrow's puzzle. A screen drawn for
    "any later day" would then be wrong, because it shows the daily as not played.
    """
    for ahead in range(1, MOST_DAYS_AHEAD + 1):
        day = days_after(scene.today, ahead)
        if any(
            map(scene.saved.find, [days_riddle_id(day), *(daily_id(each, day) for each in Level)])
        ):
            return True
    return False
