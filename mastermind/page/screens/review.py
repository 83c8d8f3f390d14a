"""The review. The board's rows are its index, and a card shows the chosen turn."""

from mastermind.coach import remarks
from mastermind.coach.certainties import certainties
from mastermind.coach.codes import members, space_of
from mastermind.coach.review import Turn, weakest
from mastermind.game.notation import format_code, spell_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.game.rules import Code
from mastermind.page import sentences
from mastermind.page.events import Change, Practice
from mastermind.page.nodes import Node, node
from mastermind.page.places import Review
from mastermind.page.scene import Scene
from mastermind.page.screens import board
from mastermind.page.screens.controls import anchor, button, progress, seen, stepper, unseen
from mastermind.page.screens.hud import Screen, close, leave
from mastermind.page.screens.notices import messages
from mastermind.page.screens.pegs import pegs, row_hooks, row_parts, tray
from mastermind.page.screens.result import result_hooks
from mastermind.page.screens.split import split
from mastermind.page.screens.verdict import skill_text
from mastermind.page.tasks import review as coach
from mastermind.records.record import Record
from mastermind.text import number, say

_CODES_TO_A_PAGE = 50


def review(place: Review, record: Record, scene: Scene) -> Screen:
    round, task = record.round, scene.task(coach.review, record.round)
    turns = task.result.turns if task.result else []
    chosen = _chosen(place, turns)
    headline = remarks.takeaway(round, turns) if task.result else say("review.coming")
    parts = [node("header", anchor("h2", headline), close())]
    if task.result is None:
        parts.append(progress(say("working"), task.progress))
    else:
        parts += [_detail(place, round, turns, chosen)] if chosen else []
        parts += [_coachs_round(task.result.coachs), *([_averages(turns)] if turns else [])]
    rows = (_row(round, number, turns, chosen) for number in range(1, record.turn + 1))
    body = node(
        "section.play",
        node(
            "div.board",
            board.secret_line(record),
            node("ol.rows", *rows, id="rows", aria_label=say("history")),
        ),
        messages(),
        node("div.review", node("div.review-parts", *parts)),
        node("div", hidden=True, **result_hooks(record)),
        aria_label=record.title,
        data_state=round.status,
        data_reviewing=True,
        style=board.sizes(record),
    )
    return Screen("review", body, leave(), board.title(record, scene))


def _chosen(place: Review, turns: list[Turn]) -> Turn | None:
    if 0 < place.turn <= len(turns):
        return turns[place.turn - 1]
    unwon = [turn for turn in turns if not turn.has_won]
    return weakest(turns) or min(unwon or turns, key=lambda turn: turn.skill, default=None)


def _show(round: Round, turns: list[Turn], number: int) -> Change | None:
    if not 0 < number <= len(turns):
        return None
    return Change(Review(number), remarks.remark(round, turns[number - 1]))


def _row(round: Round, number: int, turns: list[Turn], chosen: Turn | None) -> Node:
    guess, feedback = round.rows[number - 1]
    content = [
        unseen(sentences.row(number, guess, feedback)),
        seen(str(number), "number"),
        pegs(guess),
        tray(feedback, hook="feedback"),
    ]
    if chosen is None:
        return node("li.sent", node("div.line", *content), **row_hooks(guess, feedback))
    turn = turns[number - 1]
    skill = unseen(say("review.skill")), skill_text(turn)
    line = node(
        "button.line",
        *content,
        node("span.skill", *skill, data_faulted=turn.is_faulted),
        sends=_show(round, turns, number),
        hook="review-turn",
        data_left=turn.left,
        data_skill=turn.skill,
        data_luck=turn.luck,
        aria_pressed=turn is chosen,
    )
    is_named = remarks.row_named(round, chosen) == number
    return node("li.sent", line, data_pointed_at=is_named, **row_hooks(guess, feedback))


def _detail(place: Review, round: Round, turns: list[Turn], turn: Turn) -> Node:
    space = space_of(round.level)
    codes = [space.codes[rank] for rank in members(turn.codes)]
    head = node(
        "div.turn-head",
        stepper("back", say("review.previous"), _show(round, turns, turn.number - 1)),
        node("h3.played", *row_parts(turn.number, turn.guess, turn.feedback)),
        stepper("next", say("review.next"), _show(round, turns, turn.number + 1)),
    )
    means = say("review.skill_means" if turn.is_exact else "review.skill_estimated")
    scores = (
        _score(say("review.skill"), skill_text(turn), means),
        _score(say("review.luck"), number(turn.luck), say("review.luck_means")),
    )
    facts = (node("li", fact) for fact in certainties(round.level, codes))
    return node(
        "section.card.detail",
        head,
        node("p.remark", remarks.remark(round, turn)),
        _better(round, turn) if turn.is_faulted else None,
        node("dl.scores", *scores),
        node(
            "div",
            node("h4", say("review.picture")),
            node("p.aside", _counts(turn)),
            node("p.aside", say("review.picture_means")) if len(codes) > 1 else None,
        ),
        split(turn),
        button(say("review.retry"), Practice(turn.number), "primary", hook="practice"),
        node("div", node("h4", say("review.certain")), node("ul.certain", *facts)),
        _possible_codes(place._replace(turn=turn.number), codes),
        aria_label=say("review.turn", turn=turn.number),
    )


def _better(round: Round, turn: Turn) -> Node:
    return node(
        "div.better",
        _alternative(remarks.advice_caption(turn), turn.advice),
        node("p", remarks.reason(round, turn)),
        _alternative(say("review.fitting"), turn.fitting) if turn.fitting else None,
    )


def _alternative(caption: str, code: Code) -> Node:
    return node("p.alternative", node("strong", caption), pegs(code), unseen(spell_code(code)))


def _score(name: str, score: str, meaning: str) -> Node:
    value = node("dd.score-value", say("review.out_of", score=score), dir="ltr")
    return node("div", node("dt", name), value, node("dd.aside", meaning))


def _counts(turn: Turn) -> str:
    if turn.has_won:
        return say("review.counts.won", count=turn.before)
    if turn.left == turn.before:
        return say("review.counts.none", count=turn.before)
    return say("review.counts", count=turn.before, left=turn.left)


def _possible_codes(place: Review, codes: list[Code]) -> Node:
    listed = codes[: place.pages_of_codes * _CODES_TO_A_PAGE]
    items = (
        node(
            "li",
            pegs(code),
            unseen(spell_code(code)),
            hook="possible-code",
            data_code=format_code(code),
        )
        for code in listed
    )
    more = Change(place._replace(pages_of_codes=place.pages_of_codes + 1))
    return node(
        "details",
        node("summary", say("review.codes", count=len(codes))),
        node("ul.codes", *items),
        button(say("review.more"), more) if listed != codes else None,
        key=place.turn,
        open=len(codes) <= _CODES_TO_A_PAGE,
    )


def _coachs_round(coachs: Round) -> Node:
    rows = (node("li.played", *row_parts(turn, *row)) for turn, row in enumerate(coachs.rows, 1))
    return node(
        "section.coachs-round",
        node("h3", say("review.coach")),
        node("p.aside", say("review.coach_needs", count=len(coachs.guesses))),
        node("ol.coachs", *rows),
        hook="coachs-round",
    )


def _averages(turns: list[Turn]) -> Node:
    skill, luck = average([turn.skill for turn in turns]), average([turn.luck for turn in turns])
    return node("p.aside", say("review.round", skill=skill, luck=luck))
