"""Finds something true and encouraging to say about a finished round."""

from collections.abc import Sequence

from mastermind.coach.codes import space_of
from mastermind.coach.review import SOUND, Turn
from mastermind.game.round import Round
from mastermind.text import say


def settled_after(round: Round) -> int | None:
    """Returns the number of the first row after which only the secret was possible, if any."""
    space, rows = space_of(round.level), round.rows
    numbers = range(1, len(rows) + 1)
    return next((last for last in numbers if space.possible(rows[:last]).bit_count() == 1), None)


def best_moment(round: Round, turns: Sequence[Turn]) -> str:
    """Returns one sentence of praise, or an empty string if there is nothing to praise.

    It prefers a skillful guess to a lucky one, and a later guess to the opening.
    """
    narrowing = [turn for turn in turns if turn.left < turn.before and not turn.has_won]
    sound = [turn for turn in narrowing if turn.skill >= SOUND]
    if turns and turns[-1].has_won and turns[-1].before == 1 and len(sound) < len(turns) - 1:
        return say("praise.deduced")
    if len(turns) > 2 and all(turn.skill >= SOUND for turn in turns):
        return say("praise.flawless")
    if candidates := [turn for turn in sound if turn.number > 1] or sound or narrowing:
        best = max(candidates, key=lambda turn: turn.before / turn.left)
        return say("praise.narrowed", turn=best.number, count=best.before, left=best.left)
    if round.status == "won" and turns:
        is_certain = turns[-1].before == 1
        return say("praise.deduced" if is_certain else "praise.lucky", total=turns[-1].before)
    return ""
