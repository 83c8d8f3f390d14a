"""Picks the screen and the dialog to show, and puts together the view that the shell draws.

A tab has a stack of places, such as a board with the help open over it. The top one decides what is
shown, and an empty stack is the menu.
"""

from typing import assert_never

from mastermind.game.rules import Level
from mastermind.page.protocol import places
from mastermind.page.protocol.built_names import DAILY_PAGE, MENU, board_name
from mastermind.page.protocol.messages import View
from mastermind.page.protocol.nodes import Node
from mastermind.page.screens import (
    board,
    daily,
    dialogs,
    help,
    manual,
    menu,
    own,
    review,
    riddle,
    riddles,
    settings,
    sheet,
    statistics,
    waiting_rounds,
    walk,
)
from mastermind.page.screens.parts.hud import Screen, hud
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import daily_id
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import best_score, has_won
from mastermind.records.storage.listing import Listing
from mastermind.records.storage.waiting import round_for
from mastermind.text import say


def view(scene: Scene) -> View:
    return view_of(_screen(places.without_overlay(scene.stack), scene), scene)


def view_of(screen: Screen, scene: Scene) -> View:
    top = scene.stack[-1] if scene.stack else None
    return {
        "name": screen.name,
        "screen": [hud(screen, scene), screen.body],
        "dialog": overlay(top, scene) if isinstance(top, places.Overlay) else None,
        "row": screen.row,
        "depth": len(scene.stack),
        "date": scene.today.isoformat(),
        "best": best_score(scene.saved) or 0,
        "untrue": _untrue(scene),
    }


def _screen(stack: places.Stack, scene: Scene) -> Screen:
    place = stack[-1] if stack else None
    # A dialog can be here only if a damaged stack has two dialogs on top of each other.
    if place is None or isinstance(place, places.Overlay):
        return menu.menu(scene)
    if on_own_board := places.own_board_in_view(stack):
        return own.own_board_screen(on_own_board, place, scene)
    match place:
        case places.OwnLevels(tool):
            return own.levels(tool, scene)
        # This is reached only if a damaged stack has a list of codes with no board under it.
        case places.Own() | places.OwnCodes():
            return menu.menu(scene)
        case places.Board(record) if record.is_riddle:
            return riddle.riddle(place, scene)
        case places.Board():
            return board.board(place, scene)
        case places.Daily():
            return daily.daily(place, scene)
        case places.Riddles():
            return riddles.riddles(place, scene)
        case places.Waiting():
            return waiting_rounds.rounds_that_wait(place, scene)
        case places.Sheet():
            return sheet.sheet(place, scene)
        case places.Statistics():
            return statistics.statistics(place, scene)
        case places.Review() | places.Walk():
            return _about_a_board(place, scene)
        case _:
            assert_never(place)


def _about_a_board(place: places.Review | places.Walk, scene: Scene) -> Screen:
    """Returns the review or the reasoning for the latest board, or the menu if that is not allowed.

    Both would give the secret away, so the round must be over, even if the tab's stored stack was
    tampered with. The exception is the reasoning that a riddle or lesson shows as a hint.
    """
    under = places.latest_board(scene.stack)
    if under is None:
        return menu.menu(scene)
    record = under.record
    is_hinted = record.is_riddle and (under.shows_hint or record.hides_notes)
    if isinstance(place, places.Walk) and (record.is_over or is_hinted):
        return walk.walk(place, under, scene)
    if isinstance(place, places.Review) and record.is_over:
        return review.review(place, record, scene)
    return menu.menu(scene)


def overlay(place: places.Overlay, scene: Scene) -> Node:
    match place:
        case places.Help():
            return help.help(scene)
        case places.Faq():
            return dialogs.dialog(say("faq.title"), manual.questions())
        case places.MoreGames():
            return dialogs.dialog(
                say("more.title"), manual.more_games(scene.moment.host, has_hooks=True)
            )
        case places.Settings():
            return settings.settings()
        case places.GiveUpQuestion():
            return dialogs.give_up(scene)
        case places.EraseQuestion():
            return dialogs.erase()
        case places.TextToCopy(text):
            return dialogs.text_to_copy(text)
        case _:
            assert_never(place)


def _untrue(scene: Scene) -> list[str]:
    """Returns the names of the prebuilt screens that may be wrong for this player.

    The build draws those screens for a player with nothing saved, and the shell shows them while
    Python starts. For example, the empty Easy board is wrong if an Easy round is unfinished.
    """
    saved = scene.saved
    if saved.listing() == Listing() and not has_won(saved):
        return []
    names = [MENU, DAILY_PAGE]
    for level in Level:
        if round_for(saved, level):
            names.append(board_name(Kind.PLAIN, level))
        if saved.find(daily_id(level, scene.today)):
            names.append(board_name(Kind.DAILY, level))
        # Only Python can tell whether a link leads to a round that is stored.
        names.append(board_name(Kind.CHALLENGE, level))
    return names
