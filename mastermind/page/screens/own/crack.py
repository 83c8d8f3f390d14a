"""The screen of "Crack my code": the player thinks of a code, and the coach guesses it."""

from mastermind.coach.conflict import smallest_conflict
from mastermind.game.clash import first_clash
from mastermind.game.own_board import MOST_ROWS, OwnBoard
from mastermind.game.rules import Code
from mastermind.page import sentences
from mastermind.page.protocol.events import LEAVE, Change, GiveFeedback, OpenOwn, Retype
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Choice, Own
from mastermind.page.screens.own.answering import answering, cancel
from mastermind.page.screens.own.frame import Stage, conflict_card, start_again, undo
from mastermind.page.screens.parts.board import plain_controls
from mastermind.page.screens.parts.controls import anchor, announced, button, main_button
from mastermind.page.screens.parts.pegs import legend
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.tasks.own_board import coachs_guess
from mastermind.text import pictures, say


def crack(place: Own, board: OwnBoard) -> Stage:
    if 0 < place.changing <= len(board.rows):
        words = _words(say("crack.change", row=place.changing), cancel(place))
        return Stage(words, answering(place, place.changing, board.rows[place.changing - 1][0]))
    if conflict := smallest_conflict(place.level, board.rows):
        return _after_a_conflict(place, board, conflict)
    if board.winning_row:
        return _cracked(place, board)
    if board.is_full:
        return Stage(node("p", say("own.full", count=MOST_ROWS)), _buttons(start_again(board)))
    guess = coachs_guess(place.level, board.rows)
    words = _words(say("crack.compare"), undo(board), start_again(board), below=legend())
    return Stage(words, answering(place, len(board.rows) + 1, guess), asked=guess)


def _after_a_conflict(place: Own, board: OwnBoard, conflict: tuple[int, ...]) -> Stage:
    if board.entered:
        return _mistake(board, board.entered)
    if place.seeks_mistake:
        controls = plain_controls(place.level, say("check"))
        return Stage(_words(say("crack.enter"), cancel(place)), controls, is_typing=True)
    seek = main_button(
        say("crack.seek"), Change(place._replace(seeks_mistake=True)), hook="find-mistake"
    )
    card = conflict_card(conflict, say("crack.conflict"))
    return Stage(card, _buttons(seek, start_again(board)), lit=conflict)


def _mistake(board: OwnBoard, secret: Code) -> Stage:
    """Shows the first row whose feedback is wrong for the player's code, and offers to fix it.

    There must be such a row, because this is called only when no code fits all the rows.
    """
    clash = first_clash(secret, board.rows)
    assert clash
    guess = board.rows[clash.row - 1][0]
    right, given = pictures.feedback(*clash.would_earn), pictures.feedback(*clash.earned)
    found = say("crack.mistake", row=clash.row, right=right, given=given)
    card = node(
        "div.card.own-card",
        node("p", node("strong", pictured(found)), data_announce=pictures.in_words(found)),
        node("p", pictured(sentences.explanation(secret, guess))),
        hook="wrong-answer",
        data_row=clash.row,
    )
    correction = GiveFeedback(clash.row, guess, Choice(*clash.would_earn))
    controls = _buttons(
        main_button(say("crack.correct"), correction, hook="correct-answer"),
        button(say("crack.retype"), Retype(len(board.rows) + 1), "quiet", hook="retype"),
    )
    return Stage(card, controls, lit=(clash.row,), secret=secret)


def _cracked(place: Own, board: OwnBoard) -> Stage:
    guesses = board.winning_row
    headline = announced("h2", say("crack.cracked", count=guesses))
    controls = _buttons(
        main_button(say("crack.again"), OpenOwn(place.tool, place.level), hook="again"),
        button(say("menu"), LEAVE, "quiet", hook="menu"),
    )
    words = node("div.outcome", headline, hook="cracked", data_guesses=guesses)
    return Stage(words, controls, secret=board.rows[guesses - 1][0])


def _words(text: str, *buttons: Node | None, below: Node | None = None) -> Node:
    return node("div.own-words", node("p", text), below, node("div.quiet-line", *buttons))


def _buttons(*buttons: Node | None) -> Node:
    return anchor("div.answering", *buttons)
