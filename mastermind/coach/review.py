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
    """The coach's judgment of one guess of a round.

    `codes` are the codes that were possible before the guess. `split` says how many of them would
    give the guess each feedback in `FEEDBACKS`. `advice` is the guess that the coach would have
    made, and `advice_split` has the same counts for it. `is_exact` is false if the skill is an
    estimate, and `is_proved` is true if the coach's guess is proved best.

    `fitting` is a second suggestion: a good guess that could be the secret. It is set only if the
    player's guess was weak, the coach's cannot be the secret, and such a guess was found.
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
        """Returns how many codes were possible before the guess."""
        return sum(self.split)

    @property
    def left(self) -> int:
        """Returns how many codes were still possible after the guess got its feedback."""
        return self.split[FEEDBACKS.index(self.feedback)]

    @property
    def has_won(self) -> bool:
        return self.feedback == FEEDBACKS[-1]

    @property
    def passed_up_a_win(self) -> bool:
        """Says whether the player's guess had no chance to win, while the coach's guess had one."""
        return self.is_probe and not self.advice_is_probe

    @property
    def is_faulted(self) -> bool:
        """Says whether the review criticizes this guess as weak.

        That is so if its skill is below `SOUND`, unless it won the round.
        """
        return self.skill < SOUND and not self.has_won

    @property
    def tells_nothing(self) -> bool:
        """Says whether every possible code would have given this guess the same feedback."""
        return max(self.split) == self.before

    @property
    def is_lucky(self) -> bool:
        return self.luck >= _LUCKY

    @property
    def is_probe(self) -> bool:
        """Says whether the earlier rows already showed that this guess could not be the secret."""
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
    """Returns up to two weak guesses, those with the least skill, the worst first."""
    return sorted((turn for turn in turns if turn.is_faulted), key=lambda turn: turn.skill)[:2]


def weakest(turns: Sequence[Turn]) -> Turn | None:
    """Returns the weak guess with the least skill, or None if no guess was weak."""
    return next(iter(costliest(turns)), None)


def _split(level: Level, codes: CodeSet, guess: Code) -> list[int]:
    parts = by_feedback(space_of(level), rank_of(level, guess))
    return [(codes & secrets).bit_count() for secrets in parts]


def _luck(sizes: list[int], got: int) -> float:
    """Returns how lucky the feedback was, from 0 to 1. Over all possible secrets it averages 0.5.

    That is the chance of worse feedback, plus half the chance of equally good feedback. Feedback is
    worse if it leaves more codes. `sizes` has the number of codes for each feedback, and `got` is
    the index of the one that came.
    """
    still_to_find = [*sizes[:-1], 0]
    chances = list(zip(sizes, still_to_find, strict=True))
    worse = sum(size for size, left in chances if left > still_to_find[got])
    equal = sum(size for size, left in chances if left == still_to_find[got])
    return (worse + equal / 2) / sum(sizes)


def _percent(share: float) -> int:
    return half_up(100 * share)
