"""The coach's guess in any position, and what another guess costs beside it.

All work is done in the standard frame with a fresh search, so an answer depends on the rows alone:
not on the names of the colors, the device, or what was asked before.
"""

from typing import NamedTuple

from mastermind.coach.book import book_guess, opening_total
from mastermind.coach.codes import CodeSet, Rows, colors_in, members, partition, space_of
from mastermind.coach.search import PROOF_BUDGET, Colors, Search, Work, within
from mastermind.coach.symmetry import standard_frame
from mastermind.game.rules import Code, Level, rank_of


class Advice(NamedTuple):
    """`least_total` is there only if the guess is proved best."""

    guess: Code
    least_total: float | None = None


def advise(level: Level, rows: Rows) -> Work[Advice]:
    space = space_of(level)
    if _is_last_guess(level, rows) and (codes := space.possible(rows)).bit_count() > 2:
        return Advice(space.codes[next(members(codes))])
    rows = _telling(level, rows)
    frame = standard_frame([guess for guess, _ in rows])
    standard = frame.apply_to_rows(rows)
    if guess := book_guess(level, standard):
        return Advice(frame.undo(guess))
    search, position = Search(space), _position(level, standard)
    if proof := (yield from search.try_to_solve(*position)):
        return Advice(frame.undo(space.codes[proof.guess]), proof.total)
    plan = yield from search.look_ahead(*position)
    return Advice(frame.undo(space.codes[plan.guess]))


def extra_guesses(level: Level, rows: Rows, guess: Code, advice: Advice) -> Work[float]:
    """How many more guesses this one is expected to take than the coach's, from 0 to 1."""
    space = space_of(level)
    codes, rank = space.possible(rows), rank_of(level, guess)
    if _is_last_guess(level, rows):
        return 0 if codes >> rank & 1 else 1
    if partition(space, codes, rank) == [codes]:
        return 1
    rows = _telling(level, rows)
    standard, own = _in_standard_frame(rows, guess)
    _, coachs = _in_standard_frame(rows, advice.guess)
    if own == coachs:
        return 0
    if not rows:
        extra: float = opening_total(level, own) - opening_total(level, coachs)
    else:
        extra = yield from _extra_total(level, standard, own, coachs, advice.least_total)
    return min(1, max(0, extra / codes.bit_count()))


def _extra_total(
    level: Level, rows: Rows, own: Code, coachs: Code, least_total: float | None
) -> Work[float]:
    """Both totals come from one method, so that its errors largely cancel."""
    search, position = Search(space_of(level)), _position(level, rows)
    if least_total is not None:
        total = yield from within(PROOF_BUDGET, search.exact_total(*position, rank_of(level, own)))
        if total is not None:
            return total - least_total
    own_total = yield from search.likely_total(*position, rank_of(level, own))
    coachs_total = yield from search.likely_total(*position, rank_of(level, coachs))
    # Beside a proved guess, one that is not proved must not pass for its equal.
    return max(own_total - coachs_total, 0 if least_total is None else 1)


def _is_last_guess(level: Level, rows: Rows) -> bool:
    """Then there is no use in learning more: any code that could win is as good as another."""
    return len(rows) == level.guesses - 1


def _telling(level: Level, rows: Rows) -> Rows:
    """Without the rows that ruled nothing out."""
    space = space_of(level)
    left = [space.possible(rows[:count]) for count in range(len(rows) + 1)]
    return tuple(row for at, row in enumerate(rows) if left[at] != left[at + 1])


def _in_standard_frame(rows: Rows, guess: Code) -> tuple[Rows, Code]:
    frame = standard_frame([*(earlier for earlier, _ in rows), guess])
    return frame.apply_to_rows(rows), frame.apply(guess)


def _position(level: Level, rows: Rows) -> tuple[CodeSet, Colors]:
    return space_of(level).possible(rows), colors_in(rows)
