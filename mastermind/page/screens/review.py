"""The review of a finished round. A tap on a row chooses a guess, and cards then explain it."""

from mastermind.coach import remarks
from mastermind.coach.review import SOUND, Turn, costliest
from mastermind.game.notation import spell_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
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
from mastermind.page.screens.parts.hud import Screen, close, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.possible_codes import possible_codes
from mastermind.page.screens.parts.rows import row, row_hooks
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.sentence import pictured
from mastermind.page.screens.split import has_bars, split
from mastermind.page.screens.verdict import coachs_guess, skill_text
from mastermind.page.tasks import review as coach
from mastermind.records.record import Record
from mastermind.text import say


class _Turns:
    """The turns that the coach has judged. In practice, it does not judge the given rows."""

    def __init__(self, round: Round, turns: list[Turn]) -> None:
        self.round, self.all = round, turns
        self.by_number = {turn.number: turn for turn in turns}
        self.costliest = costliest(turns)

    def chosen(self, place: Review) -> Turn | None:
        """Returns the turn in view. Until the player picks one, that is the weakest guess."""
        first = next(iter(self.costliest or self.by_number.values()), None)
        return self.by_number.get(place.turn, first)

    def remark(self, turn: Turn) -> str:
        return remarks.remark(self.round, turn, self.all)

    def rows_named(self, turn: Turn | None) -> tuple[int, ...]:
        """Returns the numbers of the earlier rows that the remark on this turn speaks of."""
        found = remarks.named_mistake(self.round, turn, self.all) if turn else None
        return found.rows if found else ()

    def show(self, number: int) -> Change | None:
        turn = self.by_number.get(number)
        return Change(Review(number), self.remark(turn)) if turn else None


def review(place: Review, record: Record, scene: Scene) -> Screen:
    task = scene.task(coach.review, record.round, record.given)
    turns = _Turns(record.round, task.result.turns if task.result else [])
    chosen, is_wide = turns.chosen(place), scene.moment.is_wide
    parts: list[Node | None]
    if task.result is None:
        parts = [progress(say("review.coming"), task.progress)]
    elif chosen is None:
        parts = [node("p.card", say("takeaway.nothing"))]
    else:
        place = place._replace(turn=chosen.number)
        parts = [
            _card(place, turns, chosen),
            split(place, chosen) if has_bars(record.round.level, chosen) else None,
            _folds(place, turns, chosen, is_wide=is_wide),
        ]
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


def _sign(turn: Turn, turns: _Turns) -> Node | None:
    if not turn.is_faulted:
        return node("span.good", seen("✓"), unseen(say("review.good")))
    if turn in turns.costliest:
        return node("span.costly", seen("!"), unseen(say("review.costly")))
    return None


def _judgment(round: Round, turn: Turn) -> str:
    if turn.is_faulted:
        # A last guess that misses has lost the round, however few codes it leaves.
        is_lucky = turn.is_lucky and turn.number < round.level.guesses
        return say("review.weak_but_lucky" if is_lucky else "review.weak")
    return say("review.good" if turn.skill >= SOUND else "review.lucky_win")


def _card(place: Review, turns: _Turns, turn: Turn) -> Node:
    previous, following = turns.show(turn.number - 1), turns.show(turn.number + 1)
    is_costly = turn in turns.costliest
    title, judgment = say("review.head", turn=turn.number), _judgment(turns.round, turn)
    head = node(
        "div.stepper",
        stepper("back", say("review.previous"), previous, shortcut="arrowleft"),
        node(
            "h3.aside",
            f"{title} · ",
            node("strong", judgment, data_good=not turn.is_faulted, data_costly=is_costly),
        ),
        stepper("next", say("review.next"), following, shortcut="arrowright"),
    )
    compares = not has_bars(turns.round.level, turn)
    reason = remarks.reason(turns.round, turn, compares=compares) if turn.skill < SOUND else ""
    if place.shows_best:
        best = coachs_guess(turn, reason)
    else:
        ask = Change(place._replace(shows_best=True), f"{spell_code(turn.advice)}. {reason}")
        best = button(say("review.show_best"), ask, "quiet", hook="show-best")
    label = say("review.better" if turn.is_faulted else "review.retry")
    return node(
        "section.card.detail",
        head,
        node("p.remark", pictured(turns.remark(turn))),
        main_button(label, Practice(turn.number), hook="practice"),
        best,
    )


def _folds(place: Review, turns: _Turns, turn: Turn, *, is_wide: bool) -> Node:
    walk = entry(say("walk.title"), sends=Show(Walk(turn.number - 1)), hook="could-have-known")
    more = Change(place._replace(pages_of_codes=place.pages_of_codes + 1))
    return node(
        "div.card.list",
        walk if turn.number > 1 else None,
        fold(
            say("review.codes", count=turn.before),
            node("p.aside", say("review.codes.about")) if turn.before > 1 else None,
            possible_codes(turns.round.level, turn.codes, place.pages_of_codes, more),
            hook="possible-codes",
        ),
        fold(say("review.scores"), *_scores(turn, turns.all), hook="numbers", open=is_wide),
    )


def _scores(turn: Turn, turns: list[Turn]) -> list[Node]:
    skill, luck = average([each.skill for each in turns]), average([each.luck for each in turns])
    texts = (
        say("review.skill", skill=skill_text(turn)),
        "" if turn.has_won else say("review.luck", luck=turn.luck, count=turn.left),
        say("review.round", skill=skill, luck=luck),
    )
    return [node("p.aside", text) for text in texts if text]


def _coachs_round(coachs: Round, *, is_open: bool) -> Node:
    rows = (row("li.played", turn, sent) for turn, sent in enumerate(coachs.rows, 1))
    needs = node("p.aside", say("review.coach_needs", count=len(coachs.guesses)))
    played = node("ol.coachs", *rows)
    return node(
        "div.card.list", fold(say("review.coach"), needs, played, hook="coachs-round", open=is_open)
    )
