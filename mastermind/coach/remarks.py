"""A review put into words. Only a proved guess is called best, and no fault lacks its reason."""

from collections.abc import Sequence
from typing import Literal

from mastermind.coach.codes import colors_in
from mastermind.coach.review import Turn, weakest
from mastermind.game.clash import Clash, first_clash
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.text import say

Lesson = Literal["repeat", "opening", "covering", "ruled_out", "split"]

_UNLUCKY_ROUND = 40


def lesson(round: Round, turn: Turn) -> Lesson | None:
    """A guess is faulted for being ruled out only where the coach's own is not."""
    if not turn.is_faulted:
        return None
    if round.guesses.index(turn.guess) + 1 < turn.number:
        return "repeat"
    if turn.number == 1:
        return "opening"
    if _only_covers(round, turn):
        return "covering"
    return "ruled_out" if turn.is_probe and not turn.advice_is_probe else "split"


def remark(round: Round, turn: Turn) -> str:
    match lesson(round, turn):
        case None:
            return _praise(round, turn)
        case "repeat":
            return say("remark.repeat", row=row_named(round, turn))
        case "ruled_out":
            clash = _clash(round, turn)
            return " ".join([say("remark.ruled_out"), clash.sentence if clash else ""])
        case "split" if max(turn.split) == turn.before:
            return say("remark.useless")
        case other:
            return say(f"remark.{other}")


def row_named(round: Round, turn: Turn) -> int | None:
    """The earlier row that the remark speaks of."""
    match lesson(round, turn), _clash(round, turn):
        case "repeat", _:
            return round.guesses.index(turn.guess) + 1
        case "ruled_out", Clash(row):
            return row
    return None


def advice_caption(turn: Turn) -> str:
    if turn.before == 1:
        return say("review.only_code")
    return say("review.best" if turn.is_proved else "review.coachs")


def reason(round: Round, turn: Turn) -> str:
    """Why the coach's guess is better, by the first measure that says so."""
    if turn.before == 1:
        return say("reason.certain")
    if turn.number == round.level.guesses:
        return say("reason.last")
    own, coachs = turn.split[:-1], turn.advice_split[:-1]
    if max(coachs) < max(own):
        why = say("reason.largest", count=max(coachs), yours=max(own))
    elif coachs.count(0) < own.count(0):
        why = say("reason.groups")
    elif turn.is_probe and not turn.advice_is_probe:
        why = say("reason.could_win")
    else:
        why = say("reason.later")
    return f"{say('reason.probe')} {why}" if turn.advice_is_probe else why


def takeaway(round: Round, turns: Sequence[Turn]) -> str:
    if not turns:
        return say("takeaway.nothing")
    if turn := weakest(turns):
        return say(f"takeaway.{lesson(round, turn)}", turn=turn.number)
    if round.gave_up:
        return say("takeaway.gave_up", count=turns[-1].left)
    is_unlucky = average([turn.luck for turn in turns]) < _UNLUCKY_ROUND
    return say("takeaway.unlucky" if is_unlucky else "takeaway.sound")


def _praise(round: Round, turn: Turn) -> str:
    if turn.has_won:
        return say("remark.won.certain" if turn.before == 1 else "remark.won", total=turn.before)
    if turn.number == round.level.guesses:
        return say("remark.last")
    if turn.is_probe:
        return say("remark.probe")
    if turn.skill < 100:
        return say("remark.sound")
    return say("remark.best" if turn.is_proved and turn.is_exact else "remark.equal")


def _clash(round: Round, turn: Turn) -> Clash | None:
    return first_clash(turn.guess, round.rows[: turn.number - 1])


def _only_covers(round: Round, turn: Turn) -> bool:
    """The FAQ's plan of new colors in the second guess, where the coach keeps an old one."""
    played = colors_in(round.rows[:1])
    is_new = played.isdisjoint(turn.guess) and len(set(turn.guess)) > 1
    return turn.number == 2 and turn.is_probe and is_new and not played.isdisjoint(turn.advice)
