"""A review put into words. Only a proved guess is called best, and no fault lacks its reason."""

from collections.abc import Sequence
from typing import Literal

from mastermind.coach.mistakes import dead_colors, mistake, only_covers
from mastermind.coach.review import SOUND, Turn, weakest
from mastermind.game.clash import first_clash
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.text import pictures, say

Fault = Literal["repeat", "opening", "covering", "ruled_out", "split"]

_UNLUCKY_ROUND = 40


def fault(round: Round, turn: Turn) -> Fault | None:
    """The coarse kind of a mistake, which the terminal's JSON has as its `lesson`."""
    if not turn.is_faulted:
        return None
    if round.guesses.index(turn.guess) + 1 < turn.number:
        return "repeat"
    if turn.number == 1:
        return "opening"
    if only_covers(round, turn):
        return "covering"
    return "ruled_out" if turn.passed_up_a_win else "split"


def remark(round: Round, turn: Turn) -> str:
    found = mistake(round, turn)
    return found.text if found else _praise(round, turn)


def mild_remark(round: Round, turn: Turn) -> str:
    """For a faulted guess that is not among the costliest."""
    clash = first_clash(turn.guess, round.rows[: turn.number - 1])
    if clash and turn.passed_up_a_win:
        return f"{say('remark.ruled_out')} {clash.sentence}"
    return f"{say('remark.minor')} {reason(round, turn)}"


def advice_caption(turn: Turn) -> str:
    if turn.before == 1:
        return say("review.only_code")
    if turn.skill == 100 and turn.advice != turn.guess:
        return say("review.equal")
    return say("review.best" if turn.is_proved else "review.coachs")


def reason(round: Round, turn: Turn) -> str:
    """Why the coach's guess is better, by the first measure that says so."""
    if turn.before == 1:
        return say("reason.certain")
    if turn.number == round.level.guesses:
        return say("reason.last")
    own, coachs = turn.split, turn.advice_split
    if max(coachs) < max(own):
        why = say("reason.largest", count=max(coachs), yours=max(own))
    elif turn.passed_up_a_win:
        why = say("reason.could_win")
    elif coachs.count(0) < own.count(0):
        why = say("reason.groups")
    else:
        why = say("reason.later")
    dead = dead_colors(round, turn)
    parts = (
        say("reason.probe") if turn.advice_is_probe else "",
        say("reason.despite") if max(coachs) > max(own) else "",
        why,
        say("reason.dead", colors=pictures.pegs(*dead)) if dead else "",
    )
    return " ".join(filter(None, parts))


def takeaway(round: Round, turns: Sequence[Turn]) -> str:
    if not turns:
        return say("takeaway.nothing")
    if turn := weakest(turns):
        return say(f"takeaway.{fault(round, turn)}", turn=turn.number)
    if round.gave_up:
        return say("takeaway.gave_up", count=turns[-1].left)
    is_unlucky = average([turn.luck for turn in turns]) < _UNLUCKY_ROUND
    return say("takeaway.unlucky" if is_unlucky else "takeaway.sound")


def _praise(round: Round, turn: Turn) -> str:
    if turn.has_won and turn.skill < SOUND:
        return f"{say('remark.won', total=turn.before)} {say('remark.gamble')}"
    if turn.has_won:
        return say("remark.won.certain" if turn.before == 1 else "remark.won", total=turn.before)
    if turn.number == round.level.guesses:
        return say("remark.last")
    if turn.is_probe:
        return say("remark.probe")
    if turn.skill < 100:
        return say("remark.sound")
    return say("remark.best" if turn.is_proved and turn.is_exact else "remark.equal")
