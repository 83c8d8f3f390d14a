"""The review. The board's rows are its index, and one card says what happened in a turn."""

from mastermind.coach import remarks
from mastermind.coach.codes import members, space_of
from mastermind.coach.mistakes import mistake
from mastermind.coach.review import SOUND, Turn, costliest
from mastermind.game.notation import format_code, spell_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.page.events import LEAVE, Change, Practice, Show
from mastermind.page.nodes import Node, node
from mastermind.page.places import Review, Walk
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import (
    button,
    fold,
    icon,
    labelled_icon,
    main_button,
    progress,
    seen,
    stepper,
    unseen,
)
from mastermind.page.screens.hud import Screen, close, heading
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import pegs, row_hooks, row_parts
from mastermind.page.screens.result import result_hooks
from mastermind.page.screens.split import split
from mastermind.page.screens.study import line
from mastermind.page.screens.verdict import coachs_guess, skill_text
from mastermind.page.tasks import review as coach
from mastermind.records.record import Record
from mastermind.text import say

_CODES_TO_A_PAGE = 50


def review(place: Review, record: Record, scene: Scene) -> Screen:
    round, task = record.round, scene.task(coach.review, record.round, record.given)
    turns = {turn.number: turn for turn in task.result.turns} if task.result else {}
    faulted = costliest(list(turns.values()))
    chosen = turns.get(place.turn) or next(iter(faulted or turns.values()), None)
    remark = {number: _remark(round, turn, faulted) for number, turn in turns.items()}
    show = {number: Change(Review(number), text) for number, text in remark.items()}
    named = found.rows if chosen in faulted and chosen and (found := mistake(round, chosen)) else ()
    rows = (
        _row(round, number, turns.get(number), show.get(number), chosen, faulted, number in named)
        for number in range(1, record.turn + 1)
    )
    parts: list[Node | None] = [progress(say("review.coming"), task.progress)]
    if task.result:
        place = place._replace(turn=chosen.number) if chosen else place
        card = (
            _card(place, round, chosen, remark[chosen.number], show, chosen in faulted)
            if chosen
            else None
        )
        folds = _folds(place, round, chosen, list(turns.values())) if chosen else []
        parts = [
            card or node("p.card", say("takeaway.nothing")),
            node("div.card.list", *folds, _coachs_round(task.result.coachs)),
        ]
    menu = node("div.quiet-line", labelled_icon("menu", say("menu"), LEAVE, hook="leave"))
    body = node(
        "section.play.study",
        node("div.board", node("ol.rows", *rows, aria_label=say("history"))),
        node("div.beside", messages(), *parts, menu),
        node("div", hidden=True, **result_hooks(record)),
        style={"--sent": record.turn},
    )
    return Screen("review", body, close(), heading(say("review")))


def _remark(round: Round, turn: Turn, faulted: list[Turn]) -> str:
    is_minor = turn.is_faulted and turn not in faulted
    return (remarks.mild_remark if is_minor else remarks.remark)(round, turn)


def _row(
    round: Round,
    number: int,
    turn: Turn | None,
    show: Change | None,
    chosen: Turn | None,
    faulted: list[Turn],
    is_named: bool,
) -> Node:
    """Rows that were given in practice are not judged."""
    row = round.rows[number - 1]
    content = line(number, *row)
    if turn:
        is_sound = turn.skill >= SOUND or turn.has_won
        name, sign = ("good", "✓") if is_sound else ("costly", "!") if turn in faulted else ("", "")
        content = line(
            number,
            *row,
            tag="button",
            note=node(f"span.{name}", seen(sign), unseen(say(f"review.{name}"))) if name else None,
            sends=show,
            hook="review-turn",
            data_left=turn.left,
            data_skill=turn.skill,
            data_luck=turn.luck,
            aria_pressed=turn is chosen,
        )
    return node("li.sent", content, data_pointed_at=is_named, **row_hooks(*row))


def _card(
    place: Review, round: Round, turn: Turn, remark: str, show: dict[int, Change], is_faulted: bool
) -> Node:
    head = node(
        "div.stepper",
        stepper("back", say("review.previous"), show.get(turn.number - 1), shortcut="arrowleft"),
        node("h3.aside", say("review.head", turn=turn.number, skill=skill_text(turn))),
        stepper("next", say("review.next"), show.get(turn.number + 1), shortcut="arrowright"),
    )
    reason = remarks.reason(round, turn) if turn.skill < SOUND else ""
    ask = Change(place._replace(shows_best=True), f"{spell_code(turn.advice)}. {reason}")
    return node(
        "section.card.detail",
        head,
        node("p.remark", remark),
        split(turn),
        main_button(
            say("review.better" if is_faulted else "review.retry"),
            Practice(turn.number),
            hook="practice",
        ),
        coachs_guess(turn, reason)
        if place.shows_best
        else button(say("review.show_best"), ask, "quiet", hook="show-best"),
    )


def _folds(place: Review, round: Round, turn: Turn, turns: list[Turn]) -> list[Node | None]:
    walk = Show(Walk(turn.number - 1))
    known = node(
        "button.entry",
        node("strong", say("walk.partial")),
        icon("next"),
        sends=walk,
        hook="could-have-known",
    )
    skill, luck = average([each.skill for each in turns]), average([each.luck for each in turns])
    scores = (
        say("review.luck", luck=turn.luck, count=turn.left) if not turn.has_won else "",
        say("review.round", skill=skill, luck=luck),
        say("review.means"),
    )
    return [
        known if turn.number > 1 else None,
        _possible_codes(place, round, turn),
        fold(say("review.scores"), *(node("p.aside", text) for text in scores if text)),
    ]


def _possible_codes(place: Review, round: Round, turn: Turn) -> Node:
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
    )


def _coachs_round(coachs: Round) -> Node:
    rows = (node("li.played", *row_parts(turn, *row)) for turn, row in enumerate(coachs.rows, 1))
    needs = node("p.aside", say("review.coach_needs", count=len(coachs.guesses)))
    return fold(say("review.coach"), needs, node("ol.coachs", *rows), hook="coachs-round")
