"""The solver: the player enters the rows of a board game or a puzzle, and asks for help."""

from mastermind.coach.codes import space_of
from mastermind.coach.conflict import smallest_conflict
from mastermind.game.own_board import MOST_ROWS, OwnBoard
from mastermind.game.rules import Level
from mastermind.page.protocol.events import FillInBest, Follow, OpenOwn, RemoveRow, Retype, Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Own, OwnCodes, Walk
from mastermind.page.screens.own.answering import answering, cancel
from mastermind.page.screens.own.frame import Stage, conflict_card, start_again, undo
from mastermind.page.screens.parts.board import plain_controls
from mastermind.page.screens.parts.controls import anchor, announced, button, entry
from mastermind.page.screens.parts.ending import share_offer
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.kinds import Kind
from mastermind.records.links.riddle_link import MOST_RIDDLE_ROWS, write_riddle_link
from mastermind.text import say


def solver(place: Own, board: OwnBoard, scene: Scene) -> Stage:
    if 0 < place.changing <= len(board.rows):
        return _changing(place, board)
    next_row = len(board.rows) + 1
    if board.entered:
        take_back = button(say("solver.retype"), RemoveRow(next_row), "quiet", hook="remove-row")
        words = node(
            "div.own-words", node("p", say("solver.feedback")), node("div.quiet-line", take_back)
        )
        return Stage(words, answering(place, next_row, board.entered), asked=board.entered)
    if board.retyping:
        stop = button(say("own.cancel"), Retype(next_row), "quiet", hook="cancel")
        instruction = node("p", say("solver.retyping", row=board.retyping))
        words = node("div.own-words", instruction, node("div.quiet-line", stop))
        return Stage(words, plain_controls(place.level, say("solver.save")), is_typing=True)

    conflict = smallest_conflict(place.level, board.rows)
    card = _conflict(place, board, conflict) if conflict else _help(place.level, board, scene)
    remove = button(
        say("solver.remove_last"), RemoveRow(max(len(board.rows), 1)), "quiet", hook="remove-row"
    )
    tools = node("div.quiet-line", undo(board), remove if board.rows else None, start_again(board))
    words = node("div.own-words", card, tools)
    if board.is_full:
        full = anchor("p.answering.centered", say("own.full", count=MOST_ROWS), hook="board-full")
        return Stage(words, full, lit=conflict)
    return Stage(
        words, plain_controls(place.level, say("solver.add")), is_typing=True, lit=conflict
    )


def _changing(place: Own, board: OwnBoard) -> Stage:
    number = place.changing
    retype = button(say("solver.retype"), Retype(number), "quiet", hook="retype")
    remove = button(say("solver.remove"), RemoveRow(number), "quiet", hook="remove-this-row")
    tools = node("div.quiet-line", None if board.entered else retype, remove, cancel(place))
    words = node("div.own-words", node("p", say("solver.change", row=number)), tools)
    return Stage(words, answering(place, number, board.rows[number - 1][0]))


def _conflict(place: Own, board: OwnBoard, conflict: tuple[int, ...]) -> Node:
    larger = (level for level in Level if level.colors > place.level.colors)
    fitting = next((level for level in larger if space_of(level).possible(board.rows)), None)
    if fitting is None:
        return conflict_card(conflict, say("solver.conflict"))
    move = OpenOwn(place.tool, fitting, takes_rows=True)
    more = button(
        say("solver.use_colors", count=fitting.colors), move, "tinted", hook="more-colors"
    )
    return conflict_card(conflict, say("solver.more_colors", count=fitting.colors), more)


def _help(level: Level, board: OwnBoard, scene: Scene) -> Node:
    """Returns a card that says how many codes fit, with buttons that reveal more.

    The best guess, the reasoning and the codes are hidden until the player asks for them, because
    the player may want only a small hint.
    """
    left = space_of(level).possible(board.rows).bit_count()
    headline = say("solver.fit", count=left) if board.rows else say("solver.first")
    best = entry(say("solver.best"), sends=FillInBest(), hook="best-guess")
    steps = entry(say("walk.title"), sends=Show(Walk(len(board.rows))), hook="explain")
    codes = entry(
        say("solver.codes" if left > 1 else "solver.code"),
        sends=Show(OwnCodes()),
        hook="show-codes",
    )
    is_riddle = left == 1 and len(board.rows) <= MOST_RIDDLE_ROWS and not board.winning_row
    return node(
        "div.card.own-card",
        announced("h3", headline, hook="codes-left", data_value=left),
        _as_a_riddle(level, board, scene) if is_riddle else None,
        node(
            "div.list.ways-on",
            None if board.is_full else best,
            *([steps, codes] if board.rows else []),
        ),
    )


def _as_a_riddle(level: Level, board: OwnBoard, scene: Scene) -> Node:
    link, moment = write_riddle_link(level, board.rows), scene.moment
    title = f"{moment.host.name} · {Kind.RIDDLE.title(level)}"
    share = share_offer(say("share"), f"{title}\n{say('riddle.invitation')}\n{moment.home}#{link}")
    return node(
        "div.buttons",
        button(say("solver.play"), Follow(link), "tinted", hook="play-riddle"),
        button(share.label, style="tinted", effect=share.effect, hook="share"),
    )
