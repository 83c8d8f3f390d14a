"""The screens of "Crack my code" and the solver, on which the player gives the feedback."""

from mastermind.coach.codes import space_of
from mastermind.game.own_board import Tool
from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.protocol.events import Change, Open, OpenOwn
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Own, OwnCodes, Place, Walk
from mastermind.page.screens import walk
from mastermind.page.screens.own.crack import crack
from mastermind.page.screens.own.frame import frame
from mastermind.page.screens.own.solver import solver
from mastermind.page.screens.parts.controls import entry, main_button
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.possible_codes import possible_codes
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.record import Record
from mastermind.records.storage.own_boards import own_board
from mastermind.records.storage.waiting import round_under_way
from mastermind.text import say


def levels(tool: Tool, scene: Scene) -> Screen:
    if running := round_under_way(scene.saved):
        return _closed(tool, running)
    body = node(
        "div.page",
        node("p.card", say(f"{tool.value}.intro")),
        node("h3", say(f"{tool.value}.colors")),
        node("div.card.list", *(_level(tool, level, scene) for level in Level)),
        messages(),
    )
    return Screen(f"own-levels {tool.value}", body, back(), heading(say(tool.value)))


def own_board_screen(own: Own, in_view: Place, scene: Scene) -> Screen:
    """Returns the tool's board, or the solver's reasoning or list of codes if that is open."""
    if running := round_under_way(scene.saved):
        return _closed(own.tool, running)
    board = own_board(scene.saved.store, own.tool, own.level)
    codes = space_of(own.level).possible(board.rows)
    if isinstance(in_view, Walk) and codes:
        return walk.walk_of_rows(in_view, own.level, board.rows, scene)
    if isinstance(in_view, OwnCodes) and codes:
        more = Change(OwnCodes(in_view.pages + 1))
        listed = node(
            "div.card.own-card",
            node("h3", say("solver.fit", count=codes.bit_count())),
            possible_codes(own.level, codes, in_view.pages, more),
        )
        body = node("div.page", listed, messages())
        return Screen("own-codes", body, back(), heading(say("solver")))
    return frame(
        own, board, crack(own, board) if own.tool is Tool.CRACK else solver(own, board, scene)
    )


def _level(tool: Tool, level: Level, scene: Scene) -> Node:
    board = own_board(scene.saved.store, tool, level)
    is_begun = board.rows and not (tool is Tool.CRACK and board.winning_row)
    return entry(
        say("riddle.colors", count=level.colors),
        node("span.colors", *map(peg, range(1, level.colors + 1))),
        say("own.begun", count=len(board.rows)) if is_begun else "",
        sends=OpenOwn(tool, level),
        hook=f"level-{level.value}",
    )


def _closed(tool: Tool, running: Record) -> Screen:
    """Returns the screen that says that the tool is closed while a round is under way.

    Either tool could be used to get hints, and rounds are meant to be played without them.
    """
    card = node(
        "section.card",
        node("p", say("own.closed")),
        node("p.aside", sentences.paused(running)),
        main_button(say("own.continue"), Open(running.id), hook="resume"),
        hook="closed",
    )
    return Screen(
        "own-closed", node("div.page", card, messages()), back(), heading(say(tool.value))
    )
