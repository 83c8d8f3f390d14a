"""Finds the coach's guess after any rows, and measures how much worse another guess is.

The colors and holes are first renamed into a standard order (see `symmetry.py`), and each question
gets a fresh search. So an answer depends on the rows alone: not on the names of the colors, on the
device, or on what was asked before.
"""

from typing import NamedTuple

from mastermind.coach.book import book_entry, book_total, book_totals
from mastermind.coach.codes import (
    CodeSet,
    Rows,
    colors_in,
    members,
    narrowing_rows,
    partition,
    space_of,
)
from mastermind.coach.estimate import Estimator
from mastermind.coach.search import Colors, Search, Work
from mastermind.coach.symmetry import standard_frame
from mastermind.game.rules import Code, Level, rank_of

# The stored opening book (`book.py`) rates every possible first and second guess exactly.
_TABLED_GUESSES = 2


class Advice(NamedTuple):
    """The guess that the coach recommends.

    `least_total` is None unless the guess is proved best. Then it is the number of guesses needed
    from here on, summed over all the possible secrets.
    """

    guess: Code
    least_total: float | None = None


class Extra(NamedTuple):
    """How many more guesses a round takes on average after some guess than after the coach's.

    `is_exact` is false if the number is an estimate.
    """

    guesses: float
    is_exact: bool


def advise(level: Level, rows: Rows) -> Work[Advice]:
    space = space_of(level)
    if _is_last_guess(level, rows) and (codes := space.possible(rows)).bit_count() > 2:
        return Advice(space.codes[next(members(codes))])
    return (yield from advise_without_limit(level, rows))


def advise_without_limit(level: Level, rows: Rows) -> Work[Advice]:
    """Returns the coach's guess when there is no limit on the number of guesses.

    That is the case in a game on the player's own physical board.
    """
    space, rows = space_of(level), _telling(level, rows)
    frame = standard_frame([guess for guess, _ in rows])
    standard = frame.apply_to_rows(rows)
    if entry := book_entry(level, standard):
        return Advice(frame.undo(entry.guess), entry.total)
    position = _position(level, standard)
    search = Search(space)
    if proof := (yield from search.try_to_solve(*position)):
        return Advice(frame.undo(space.codes[proof.guess]), proof.total)
    plan = yield from Estimator(search).look_ahead(*position)
    return Advice(frame.undo(space.codes[plan.guess]))


def best_possible(level: Level, rows: Rows, advice: Advice) -> Work[Code]:
    """Returns the strongest guess that can be found among the codes that could be the secret.

    That guess is not always proved to be the strongest.
    """
    space = space_of(level)
    if space.possible(rows) >> rank_of(level, advice.guess) & 1:
        return advice.guess
    rows = _telling(level, rows)
    frame = standard_frame([guess for guess, _ in rows])
    standard = frame.apply_to_rows(rows)
    codes, played = _position(level, standard)
    if len(rows) < _TABLED_GUESSES:
        totals = book_totals(level, standard)
        possible = (guess for guess in totals if codes >> rank_of(level, guess) & 1)
        return frame.undo(min(possible, key=totals.__getitem__))
    rank = yield from Estimator(Search(space)).best_possible(codes, played)
    return frame.undo(space.codes[rank])


def extra_guesses(level: Level, rows: Rows, guess: Code, advice: Advice) -> Work[Extra]:
    """Returns how much longer a round lasts, on average, after `guess` than after the coach's.

    The answer is a number of guesses, and is capped at 1.
    """
    space = space_of(level)
    codes, rank = space.possible(rows), rank_of(level, guess)
    if _is_last_guess(level, rows):
        return Extra(0 if codes >> rank & 1 else 1, is_exact=True)
    if partition(space, codes, rank) == [codes]:
        return Extra(1, is_exact=True)
    rows = _telling(level, rows)
    standard, own = _in_standard_frame(rows, guess)
    _, coachs = _in_standard_frame(rows, advice.guess)
    if own == coachs:
        return Extra(0, is_exact=advice.least_total is not None)
    if len(rows) < _TABLED_GUESSES:
        extra: float = book_total(level, standard, own) - book_total(level, standard, coachs)
        is_exact = True
    else:
        extra, is_exact = yield from _extra_total(level, standard, own, coachs, advice.least_total)
    return Extra(min(1, max(0, extra / codes.bit_count())), is_exact)


def _extra_total(
    level: Level, rows: Rows, own: Code, coachs: Code, least_total: float | None
) -> Work[tuple[float, bool]]:
    estimator, position = Estimator(Search(space_of(level))), _position(level, rows)
    total, is_exact = yield from estimator.careful_total(*position, rank_of(level, own))
    if least_total is None:
        coachs_total, _ = yield from estimator.careful_total(*position, rank_of(level, coachs))
        return total - coachs_total, False
    # If the player's total is only an estimate, count it as at least 1 worse than the coach's. An
    # estimate must never tie with a guess that is proved best.
    return max(total - least_total, 0 if is_exact else 1), is_exact


def _is_last_guess(level: Level, rows: Rows) -> bool:
    """Says whether the next guess is the last one that the level allows.

    Learning more is then of no use, so every code that could be the secret is an equally good
    guess.
    """
    return len(rows) == level.guesses - 1


def _telling(level: Level, rows: Rows) -> Rows:
    """Returns the rows without those that rule out no code beyond what the others rule out.

    With fewer rows, the answer is more likely to be in the stored opening book.
    """
    space = space_of(level)
    rows = tuple(narrowing_rows(space, rows).values())
    codes = space.possible(rows)
    for at in reversed(range(len(rows))):
        if space.possible(others := rows[:at] + rows[at + 1 :]) == codes:
            rows = others
    return rows


def _in_standard_frame(rows: Rows, guess: Code) -> tuple[Rows, Code]:
    frame = standard_frame([*(earlier for earlier, _ in rows), guess])
    return frame.apply_to_rows(rows), frame.apply(guess)


def _position(level: Level, rows: Rows) -> tuple[CodeSet, Colors]:
    return space_of(level).possible(rows), colors_in(rows)
