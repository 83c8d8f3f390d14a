"""Puts a review into words: the remark on each guess, and the reason for the coach's guess."""

from collections.abc import Sequence
from typing import Literal

from mastermind.coach.facts import dead_colors
from mastermind.coach.mistakes import Mistake, mistake, mistakes, only_covers
from mastermind.coach.review import SOUND, Turn, costliest, weakest
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.text import pictures, say

Fault = Literal["repeat", "opening", "covering", "ruled_out", "split"]

_UNLUCKY_ROUND = 40  # A round is called unlucky if its mean luck is below this.


def fault(round: Round, turn: Turn) -> Fault | None:
    """Returns the broad kind of a weak guess's mistake, or None if the guess was good or won.

    `mastermind review --json` prints this under the name `lesson`.
    """
    if not turn.is_faulted:
        return None
    if round.guesses.index(turn.guess) + 1 < turn.number:
        return "repeat"
    if turn.number == 1:
        return "opening"
    if only_covers(round, turn):
        return "covering"
    return "ruled_out" if turn.passed_up_a_win else "split"


def named_mistake(round: Round, turn: Turn, turns: Sequence[Turn] = ()) -> Mistake | None:
    """Chooses which of a guess's mistakes to tell the player about. Returns None if it has none.

    The player is promised a tip for each of the two weakest of all the `turns`. If both would get
    the same remark, the second gets its next mistake instead, where it has one.
    """
    tips = costliest(turns)
    first = mistake(round, tips[0]) if turn in tips[1:] else None
    return next((found for found in mistakes(round, turn) if found != first), first)


def remark(round: Round, turn: Turn, turns: Sequence[Turn] = ()) -> str:
    found = named_mistake(round, turn, turns)
    return found.text if found else _praise(round, turn)


def advice_caption(turn: Turn) -> str:
    """Returns the caption for the coach's guess, which says "best" only if that is proved."""
    if turn.before == 1:
        return say("review.only_code")
    if turn.skill == 100 and turn.advice != turn.guess:
        return say("review.equal")
    return say("review.best" if turn.is_proved else "review.coachs")


def reason(round: Round, turn: Turn, *, compares: bool = True) -> str:
    """Returns the text that explains why the coach's guess is good.

    Pass `compares=False` to leave out the comparison with the player's guess, on a screen whose bar
    chart already shows it.
    """
    if turn.before == 1:
        return say("reason.certain")
    if turn.number == round.level.guesses:
        return say("reason.last")
    dead = dead_colors(round, turn)
    chance = say("reason.probe" if turn.advice_is_probe else "reason.could_win")
    parts = (
        chance if turn.number > 1 else say("reason.opening"),
        _comparison(turn) if compares else "",
        say("reason.dead", color=pictures.pegs(dead[0])) if dead else "",
    )
    return " ".join(filter(None, parts))


def takeaway(round: Round, turns: Sequence[Turn]) -> str:
    """Returns the main piece of advice for a round. `mastermind review` prints it first."""
    if not turns:
        return say("takeaway.nothing")
    if turn := weakest(turns):
        return say(f"takeaway.{fault(round, turn)}", turn=turn.number)
    if round.gave_up:
        return say("takeaway.gave_up", count=turns[-1].left)
    is_unlucky = average([turn.luck for turn in turns]) < _UNLUCKY_ROUND
    return say("takeaway.unlucky" if is_unlucky else "takeaway.sound")


def _comparison(turn: Turn) -> str:
    """Returns a sentence that compares the coach's guess with the player's.

    It uses the simplest measure that differs, starting with how many codes each leaves at worst.
    """
    own, coachs = turn.split, turn.advice_split
    if max(coachs) < max(own):
        return say("reason.largest", count=max(coachs), yours=max(own))
    if max(coachs) > max(own):
        return say("reason.despite")
    if turn.passed_up_a_win:
        # The coach's guess is better because it could win, and `reason` has already said so.
        return ""
    return say("reason.groups" if coachs.count(0) < own.count(0) else "reason.later")


def _praise(round: Round, turn: Turn) -> str:
    if turn.has_won and turn.skill < SOUND:
        return say("remark.gamble", total=turn.before)
    if turn.has_won:
        return say("remark.won.certain" if turn.before == 1 else "remark.won", total=turn.before)
    if turn.number == round.level.guesses:
        return say("remark.last")
    if turn.is_probe:
        return say("remark.probe")
    if turn.skill < 100:
        return say("remark.sound")
    return say("remark.best" if turn.is_proved and turn.is_exact else "remark.equal")
