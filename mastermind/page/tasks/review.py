"""The coach's review, and its verdict in practice, as the page draws them."""

from dataclasses import replace

from mastermind.coach import remarks
from mastermind.coach.certainties import certainties
from mastermind.coach.codes import FEEDBACKS, members, space_of
from mastermind.coach.review import Turn, coachs_round, weakest
from mastermind.game.clash import feedback_name
from mastermind.game.notation import format_code, spell_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.game.rules import Code
from mastermind.page.boards import row
from mastermind.page.protocol.results import (
    Attempt,
    NamedCode,
    ReviewView,
    SplitPart,
    Summary,
    TurnView,
    VerdictView,
)
from mastermind.page.protocol.tasks import Slices
from mastermind.page.tab_state import TabState
from mastermind.page.tasks.turns import reviewed, sliced
from mastermind.records.fields import DataError
from mastermind.records.kinds import JUDGED
from mastermind.text import number, say


def review(tab: TabState | None) -> Slices[ReviewView]:
    if tab is None or tab.record is None or not tab.record.is_over:
        raise DataError(say("review.too_early"))
    round = tab.record.round
    turns: list[Turn] = []
    for place in range(1, len(round.guesses) + 1):
        turns.append((yield from reviewed(round, place)))
        yield place / len(round.guesses)
    yield {"turns": [_turn(round, turn) for turn in turns], "summary": _summary(round, turns)}

    coachs = yield from sliced(coachs_round(round))
    rows = [row(place, *sent) for place, sent in enumerate(coachs.rows, 1)]
    return {"coach": {"text": say("review.coach_needs", count=len(rows)), "rows": rows}}


def verdict(tab: TabState | None) -> Slices[VerdictView]:
    """On the newest guess. The coach says nothing about a round that counts."""
    record = tab and tab.record
    if not record or not record.kind.has(JUDGED) or record.turn == record.given:
        raise DataError(say("review.too_early"))
    round = record.round
    turn = yield from reviewed(round, record.turn)
    attempts = [_attempt(say("verdict.now"), turn)]
    if record.original and record.turn == record.given + 1:
        before = replace(round, guesses=(*round.guesses[:-1], record.original), gave_up=False)
        attempts.append(_attempt(say("verdict.before"), (yield from reviewed(before, record.turn))))
    coachs = turn._replace(guess=turn.advice, skill=100, is_exact=True)
    attempts.append(_attempt(say("verdict.coach"), coachs))
    return {"skill": turn.skill, "attempts": attempts, "remark": remarks.remark(round, turn)}


def _attempt(caption: str, turn: Turn) -> Attempt:
    return {
        **_code(turn.guess),
        "caption": caption,
        "skill": say("verdict.skill", skill=_skill(turn)),
    }


def _summary(round: Round, turns: list[Turn]) -> Summary:
    unwon = [turn for turn in turns if not turn.has_won]
    focus = weakest(turns) or min(unwon or turns, key=lambda turn: turn.skill, default=None)
    return {
        "takeaway": remarks.takeaway(round, turns),
        "teaser": remarks.teaser(round, turns),
        "scores": say(
            "review.round",
            skill=average([turn.skill for turn in turns]),
            luck=average([turn.luck for turn in turns]),
        ),
        "focus": focus.number if focus else 0,
    }


def _turn(round: Round, turn: Turn) -> TurnView:
    space = space_of(round.level)
    codes = [space.codes[rank] for rank in members(turn.codes)]
    shown: TurnView = {
        "left": turn.left,
        "skill": turn.skill,
        "skill_text": _skill(turn),
        "is_exact": turn.is_exact,
        "luck": turn.luck,
        "is_faulted": turn.is_faulted,
        "remark": remarks.remark(round, turn),
        "points_at": remarks.row_named(round, turn),
        "counts": _counts(turn),
        "parts": _parts(turn),
        "certain": certainties(round.level, codes),
        "codes": [format_code(code) for code in codes],
        "codes_title": say("review.codes", count=len(codes)),
    }
    if turn.is_faulted:
        caption = remarks.advice_caption(turn)
        shown["better"] = {**_code(turn.advice), "caption": caption}
        shown["reason"] = remarks.reason(round, turn)
    if turn.fitting:
        shown["fitting"] = {**_code(turn.fitting), "caption": say("review.fitting")}
    return shown


def _counts(turn: Turn) -> str:
    if turn.has_won:
        return say("review.counts.won", count=turn.before)
    if turn.left == turn.before:
        return say("review.counts.none", count=turn.before)
    return say("review.counts", count=turn.before, left=turn.left)


def _parts(turn: Turn) -> list[SplitPart]:
    return [
        {
            "dark": reply.dark,
            "light": reply.light,
            "came": reply == turn.feedback,
            "player": own,
            "coach": coachs,
            "player_label": say("review.part", count=own, feedback=feedback_name(reply)),
            "coach_label": say("review.part", count=coachs, feedback=feedback_name(reply)),
        }
        for reply, own, coachs in zip(FEEDBACKS, turn.split, turn.advice_split, strict=True)
        if own or coachs
    ]


def _skill(turn: Turn) -> str:
    return number(turn.skill) if turn.is_exact else say("review.estimate", skill=turn.skill)


def _code(code: Code) -> NamedCode:
    return {"pegs": code, "label": spell_code(code)}
