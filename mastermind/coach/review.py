"""Works out the skill and the luck of each guess of a round. docs/coach.md defines both."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind.coach.advice import advise, best_possible, extra_guesses
from mastermind.coach.codes import FEEDBACKS, CodeSet, by_feedback, space_of
from mastermind.coach.search import Work
from mastermind.game.round import Round
from mastermind.game.rounding import half_up
from mastermind.game.rules import Code, Feedback, Level, rank_of

SOUND = 85  # A guess with at least this skill is a good one.
_LUCKY = 75  # Feedback with at least this luck is called lucky.


class Turn(NamedTuple):
    """The coach's judgment of one guess.

    `codes` are those that were possible before the guess. `split` says how many of them would give
    each of `FEEDBACKS`, and `advice_split` says the same for the coach's guess, `advice`.
    `is_exact` is false if the skill is an estimate, and `is_proved` is true if the coach's guess is
    proved best.

    If the guess is faulted and the coach's cannot be the secret, `fitting` is a good guess that
    can, where there is one.
    """

    number: int
    guess: Code
    feedback: Feedback
    codes: CodeSet
    split: list[int]
    skill: int
    is_exact: bool
    luck: int
    advice: Code
    advice_split: list[int]
    is_proved: bool
    fitting: Code | None

    @property
    def before(self) -> int:
        """The number of codes that were possible before the guess."""
        return sum(self.split)

    @property
    def left(self) -> int:
        """The number of codes that were still possible after its feedback."""
        return self.split[FEEDBACKS.index(self.feedback)]

    @property
    def has_won(self) -> bool:
        return self.feedback == FEEDBACKS[-1]

    @property
    def passed_up_a_win(self) -> bool:
        """The guess could not be the secret, and the coach's could."""
        return self.is_probe and not self.advice_is_probe

    @property
    def is_faulted(self) -> bool:
        """The review calls such a guess weak. A guess that won is never faulted."""
        return self.skill < SOUND and not self.has_won

    @property
    def tells_nothing(self) -> bool:
        """Every possible code would have given this guess the same feedback."""
        return max(self.split) == self.before

    @property
    def is_lucky(self) -> bool:
        return self.luck >= _LUCKY

    @property
    def is_probe(self) -> bool:
        """A probe is a guess that could not be the secret, given the earlier rows."""
        return self.split[-1] == 0

    @property
    def advice_is_probe(self) -> bool:
        return self.advice_split[-1] == 0


def review_turn(round: Round, number: int) -> Work[Turn]:
    """Judges the guess with this number, counting from 1."""
    level, known, (guess, feedback) = round.level, round.rows[: number - 1], round.rows[number - 1]
    codes = space_of(level).possible(known)
    advice = yield from advise(level, known)
    extra = yield from extra_guesses(level, known, guess, advice)
    split = _split(level, codes, guess)
    turn = Turn(
        number=number,
        guess=guess,
        feedback=feedback,
        codes=codes,
        split=split,
        skill=_percent(1 - extra.guesses),
        is_exact=extra.is_exact,
        luck=_percent(_luck(split, FEEDBACKS.index(feedback))),
        advice=advice.guess,
        advice_split=_split(level, codes, advice.guess),
        is_proved=advice.least_total is not None,
        fitting=None,
    )
    if not (turn.is_faulted and turn.advice_is_probe):
        return turn
    fitting = yield from best_possible(level, known, advice)
    cost = yield from extra_guesses(level, known, fitting, advice)
    return turn._replace(fitting=fitting) if _percent(1 - cost.guesses) >= SOUND else turn


def coachs_round(round: Round) -> Work[Round]:
    """Returns the round that the coach plays against the same secret, seeing only feedback."""
    played = Round(round.level, round.secret)
    while played.status == "playing":
        played = played.play((yield from advise(round.level, played.rows)).guess)
    return played


def costliest(turns: Sequence[Turn]) -> list[Turn]:
    """Returns the two faulted guesses with the least skill, the worst first."""
    return sorted((turn for turn in turns if turn.is_faulted), key=lambda turn: turn.skill)[:2]


def weakest(turns: Sequence[Turn]) -> Turn | None:
    """Returns the faulted guess with the least skill, if any guess is faulted."""
    return next(iter(costliest(turns)), None)


def _split(level: Level, codes: CodeSet, guess: Code) -> list[int]:
    parts = by_feedback(space_of(level), rank_of(level, guess))
    return [(codes & secrets).bit_count() for secrets in parts]


def _luck(sizes: list[int], got: int) -> float:
    """Returns the chance of worse feedback than came, plus half the chance of equal feedback.

    Feedback is worse if it leaves more codes. Over all possible secrets, the result averages 0.5.
    """
    still_to_find = [*sizes[:-1], 0]
    chances = list(zip(sizes, still_to_find, strict=True))
    worse = sum(size for size, left in chances if left > still_to_find[got])
    equal = sum(size for size, left in chances if left == still_to_find[got])
    return (worse + equal / 2) / sum(sizes)


def _percent(share: float) -> int:
    return half_up(100 * share)
