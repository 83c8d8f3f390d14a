"""The review. The board's rows are its index, and one card says what happened in a turn."""

from mastermind.coach import remarks
from mastermind.coach.codes import members, space_of
from mastermind.coach.mistakes import mistake
from mastermind.coach.review import SOUND, Turn, costliest
from mastermind.game.clash import first_clash
from mastermind.game.notation import format_code, spell_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.page import sentences
from mastermind.page.protocol.events import LEAVE, Change, Practice, Show
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Review, Walk
from mastermind.page.screens.parts.controls import (
    button,
    entry,
    fold,
    labelled_icon,
    main_button,
    progress,
    seen,
    stepper,
    unseen,
)
from mastermind.page.screens.parts.ending import result_hooks
from mastermind.page.screens.parts.hud import Screen, close, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import pegs
from mastermind.page.screens.parts.rows import row, row_hooks
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.screens.split import split
from mastermind.page.screens.verdict import coachs_guess, skill_text
from mastermind.page.tasks import review as coach
from mastermind.records.record import Record
from mastermind.text import say

_CODES_TO_A_PAGE = 50


class _Turns:
    """The turns that the coach has judged. Those that were given in practice are not among them."""

    def __init__(self, round: Round, turns: list[Turn]) -> None:
        self.round = round
        self.by_number = {turn.number: turn for turn in turns}
        self.costliest = costliest(turns)

    def chosen(self, place: Review) -> Turn | None:
        first = next(iter(self.costliest or self.by_number.values()), None)
        return self.by_number.get(place.turn, first)

    def remark(self, turn: Turn) -> str:
        if turn.is_faulted and turn not in self.costliest:
            return remarks.mild_remark(self.round, turn)
        return remarks.remark(self.round, turn)

    def rows_named(self, turn: Turn | None) -> tuple[int, ...]:
        """Those that the remark speaks of."""
        if turn is None or not turn.is_faulted:
            return ()
        if turn in self.costliest and (found := mistake(self.round, turn)):
            return found.rows
        clash = first_clash(turn.guess, self.round.rows[: turn.number - 1])
        return (clash.row,) if clash and turn.passed_up_a_win else ()

    def show(self, number: int) -> Change | None:
        turn = self.by_number.get(number)
        return Change(Review(number), self.remark(turn)) if turn else None


def review(place: Review, record: Record, scene: Scene) -> Screen:
    task = scene.task(coach.review, record.round, record.given)
    turns = _Turns(record.round, task.result.turns if task.result else [])
    chosen, is_wide = turns.chosen(place), scene.moment.is_wide
    if task.result is None:
        parts = [progress(say("review.coming"), task.progress)]
    elif chosen is None:
        parts = [node("p.card", say("takeaway.nothing"))]
    else:
        place = place._replace(turn=chosen.number)
        entries = _folds(place, record.round, chosen, task.result.turns, is_open=is_wide)
        parts = [_card(place, turns, chosen), node("div.card.list", *entries)]
    coachs = _coachs_round(task.result.coachs, is_open=is_wide) if task.result else None
    named = turns.rows_named(chosen)
    rows = (
        node(
            "li.sent",
            _row(number, turns, chosen),
            data_pointed_at=number in named,
            **row_hooks(*sent),
        )
        for number, sent in enumerate(record.round.rows, 1)
    )
    menu = node("div.quiet-line", labelled_icon("menu", say("menu"), LEAVE, hook="leave"))
    body = node(
        "section.play.study",
        node("div.board", node("ol.rows", *rows, aria_label=say("history"))),
        node("div.beside", messages(), *parts),
        node("div.blocks.under-board", coachs, menu),
        node("div", hidden=True, **result_hooks(record)),
        style={"--sent": record.turn},
    )
    return Screen("review", body, close(), heading(say("review")))


def _row(number: int, turns: _Turns, chosen: Turn | None) -> Node:
    sent, turn = turns.round.rows[number - 1], turns.by_number.get(number)
    if turn is None:
        return row("div.line", number, sent)
    return row(
        "button.line",
        number,
        sent,
        sign=_sign(turn, turns),
        sends=turns.show(number),
        hook="review-turn",
        data_left=turn.left,
        data_skill=turn.skill,
        data_luck=turn.luck,
        aria_pressed=turn is chosen,
    )


def _is_good(turn: Turn) -> bool:
    return turn.skill >= SOUND or turn.has_won


def _sign(turn: Turn, turns: _Turns) -> Node | None:
    if _is_good(turn):
        return node("span.good", seen("✓"), unseen(say("review.good")))
    if turn in turns.costliest:
        return node("span.costly", seen("!"), unseen(say("review.costly")))
    return None


def _card(place: Review, turns: _Turns, turn: Turn) -> Node:
    previous, following = turns.show(turn.number - 1), turns.show(turn.number + 1)
    is_costly = turn in turns.costliest
    word = say("review.costly") if is_costly else say("review.good") if _is_good(turn) else ""
    title = say("review.head", turn=turn.number)
    head = node(
        "div.stepper",
        stepper("back", say("review.previous"), previous, shortcut="arrowleft"),
        node(
            "h3.aside",
            f"{title} · " if word else title,
            node("strong", word, data_costly=is_costly),
        ),
        stepper("next", say("review.next"), following, shortcut="arrowright"),
    )
    reason = remarks.reason(turns.round, turn) if turn.skill < SOUND else ""
    if place.shows_best:
        best = coachs_guess(turn, reason)
    else:
        ask = Change(place._replace(shows_best=True), f"{spell_code(turn.advice)}. {reason}")
        best = button(say("review.show_best"), ask, "quiet", hook="show-best")
    label = say("review.better" if is_costly else "review.retry")
    return node(
        "section.card.detail",
        head,
        node("p.remark", pictured(turns.remark(turn))),
        _codes_left(turn),
        main_button(label, Practice(turn.number), hook="practice"),
        best,
    )


def _codes_left(turn: Turn) -> Node:
    figures = say("review.narrowed", before=turn.before, left=turn.left)
    bar = node("span.meter", node("span"), style={"--share": turn.left / turn.before})
    return node(
        "p.codes-left", node("span.aside", say("review.left")), node("strong", figures), bar
    )


def _folds(
    place: Review, round: Round, turn: Turn, turns: list[Turn], *, is_open: bool
) -> list[Node | None]:
    walk = Show(Walk(turn.number - 1))
    known = entry(say("walk.partial"), sends=walk, hook="could-have-known")
    skill, luck = average([each.skill for each in turns]), average([each.luck for each in turns])
    luck_of_turn = "" if turn.has_won else say("review.luck", luck=turn.luck, count=turn.left)
    scores = (
        sentences.joined(say("verdict.skill", skill=skill_text(turn)), luck_of_turn),
        sentences.joined(say("review.round", skill=skill, luck=luck), say("review.means")),
    )
    numbers = split(turn), *(node("p.aside", text) for text in scores)
    return [
        known if turn.number > 1 else None,
        fold(say("review.scores"), *numbers, hook="numbers", open=is_open),
        _possible_codes(place, round, turn, is_open=is_open),
    ]


def _possible_codes(place: Review, round: Round, turn: Turn, *, is_open: bool) -> Node:
    most = max(place.pages_of_codes, 1) * _CODES_TO_A_PAGE
    codes = [space_of(round.level).codes[rank] for rank in members(turn.codes)][:most]
    items = (
        node(
            "li",
            pegs(code),
            unseen(spell_code(code)),
            hook="possible-code",
            data_code=format_code(code),
        )
        for code in codes
    )
    more = Change(place._replace(pages_of_codes=place.pages_of_codes + 1))
    return fold(
        say("review.codes", count=turn.before),
        node("ul.codes", *items),
        button(say("review.more"), more) if turn.before > most else None,
        open=is_open,
    )


def _coachs_round(coachs: Round, *, is_open: bool) -> Node:
    rows = (row("li.played", turn, sent) for turn, sent in enumerate(coachs.rows, 1))
    needs = node("p.aside", say("review.coach_needs", count=len(coachs.guesses)))
    played = node("ol.coachs", *rows)
    return node(
        "div.card.list", fold(say("review.coach"), needs, played, hook="coachs-round", open=is_open)
    )
