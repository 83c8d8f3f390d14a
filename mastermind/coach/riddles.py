"""Makes riddles. A riddle is a few rows that exactly one code fits, with no row to spare.

There are two measures of how hard a riddle is. Its *grade* depends on how many codes fit its most
helpful row: the more, the harder. Its *difficulty* depends on how much trial and error it takes to
solve. The page uses only the difficulty.
"""

import hashlib
from collections.abc import Iterator
from itertools import count, islice

from mastermind.coach.codes import CodeSet, Rows, Space, space_of
from mastermind.coach.collection import Riddle, from_shelf
from mastermind.coach.difficulty import difficulty_of
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.search import finish
from mastermind.game.rules import DIFFICULTIES, Level, as_level, feedback
from mastermind.text import say

GRADES = range(1, 6)
# The limits of the grades, as the share of all codes that fit a riddle's most helpful row. Grade 1
# is up to 2%, grade 2 is from 2% to 5%, and so on.
_SHARES = (0, 0.02, 0.05, 0.09, 0.14, 1)
_ROWS = range(3, 7)
_TRIED_FOR_A_ROW = 24
_MOST_CONSEQUENCES = 2
# A riddle is rejected if its solution needs one of these kinds of argument, because they ask the
# reader to keep too much in mind at once.
_HARD_TO_READ = {"ways.both", "under_four"}


def riddle(
    level: Level | str, seed: int, grade: int = 3, *, difficulty: int | None = None
) -> Riddle:
    """Returns a riddle. The same arguments always give the same one.

    If a `difficulty` is given, the `grade` is ignored.
    """
    if difficulty is not None:
        if difficulty not in DIFFICULTIES:
            raise ValueError(say("riddle.no_difficulty", last=DIFFICULTIES[-1]))
        return of_difficulty(as_level(level), int(difficulty), str(seed))
    if grade not in GRADES:
        raise ValueError(say("riddle.no_grade", last=GRADES[-1]))
    space = space_of(as_level(level))
    ranks = _random_ranks(seed, len(space.codes))
    low, high = (share * len(space.codes) for share in _SHARES[grade - 1 : grade + 1])
    while True:
        secret = next(ranks)
        fitting = _rows_for(space, secret, ranks, low, high)
        if len(fitting) in _ROWS and min(codes.bit_count() for codes in fitting.values()) <= high:
            code, guesses = space.codes[secret], (space.codes[rank] for rank in fitting)
            return Riddle(tuple((guess, feedback(code, guess)) for guess in guesses), code)


def of_difficulty(level: Level, difficulty: int, seed: str, entry: int | None = None) -> Riddle:
    """Returns a stored riddle of this difficulty, with its colors and holes shuffled.

    `entry` says which stored riddle to take. If it is None, the seed picks one. Shuffling can
    change the steps of the solution, so it is repeated until the riddle has the right difficulty.
    """
    drawn = (from_shelf(level, difficulty, f"{seed}:{attempt}", entry) for attempt in count())
    return next(each for each in drawn if suits(level, each.rows, difficulty))


def suits(level: Level, rows: Rows, difficulty: int) -> bool:
    """Says whether the riddle has this difficulty, and all its steps are easy to follow."""
    steps = finish(prove(Position(level, rows)))
    return all(map(_is_easy_to_follow, steps)) and difficulty_of(steps) == difficulty


def _is_easy_to_follow(step: Deduction) -> bool:
    reasons = {way.contradiction.why for way in step.ways if way.contradiction}
    is_hard_to_read = step.is_last_resort or not _HARD_TO_READ.isdisjoint({step.why, *reasons})
    return step.depth <= _MOST_CONSEQUENCES and not is_hard_to_read


def _rows_for(
    space: Space, secret: int, ranks: Iterator[int], low: float, high: float
) -> dict[int, CodeSet]:
    """Makes one attempt to pick random guesses whose feedback leaves only the secret possible.

    Returns a dict from each guess to the codes that fit its row, or an empty dict if the attempt
    fails. More than `low` codes must fit each row, and at most `high` the first one picked.
    """
    rows: dict[int, CodeSet] = {}
    for _ in range(_ROWS[-1] + 1):
        left, most = _fitting_all(space, rows), high if not rows else len(space.codes)
        tried = {guess: _fitting(space, guess, secret) for guess in islice(ranks, _TRIED_FOR_A_ROW)}
        allowed = [
            g for g, codes in tried.items() if low < codes.bit_count() <= most and g != secret
        ]
        if not allowed:
            continue
        guess = (
            min(allowed, key=lambda guess: (tried[guess] & left).bit_count())
            if rows
            else allowed[0]
        )
        rows[guess] = tried[guess]
        if left & rows[guess] == 1 << secret:
            return _without_spare_rows(space, rows)
    return {}


def _without_spare_rows(space: Space, rows: dict[int, CodeSet]) -> dict[int, CodeSet]:
    for guess in list(rows):
        others = {other: codes for other, codes in rows.items() if other != guess}
        if _fitting_all(space, others).bit_count() == 1:
            rows = others
    return rows


def _fitting(space: Space, guess: int, secret: int) -> CodeSet:
    return next(codes for codes in space.by_feedback(guess) if codes >> secret & 1)


def _fitting_all(space: Space, rows: dict[int, CodeSet]) -> CodeSet:
    left = space.all
    for codes in rows.values():
        left &= codes
    return left


def _random_ranks(seed: int, size: int) -> Iterator[int]:
    """Yields endless random numbers below `size`, as indexes into the list of all codes.

    They come from a hash and not from `random`, so a seed gives the same ones in every Python
    version.
    """
    for number in count():
        digest = hashlib.sha256(f"mastermind:riddle:{seed}:{number}".encode()).digest()
        yield int.from_bytes(digest, "big") % size
