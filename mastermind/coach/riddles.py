"""Makes riddles: a few rows that exactly one code fits, and of which every row is needed.

There are two measures of how hard one is. Its *grade* tells how many codes fit its most helpful
row: the more, the harder. Its *difficulty* tells how much reasoning it takes, and is the one that
the page uses.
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
# The share of all codes that fit the most helpful row: up to 2% for grade 1, 5% for grade 2, etc.
_SHARES = (0, 0.02, 0.05, 0.09, 0.14, 1)
_ROWS = range(3, 7)
_TRIED_FOR_A_ROW = 24
_MOST_CONSEQUENCES = 2
# These arguments ask the reader to keep too much in mind at once.
_HARD_TO_READ = {"ways.both", "under_four"}


def riddle(
    level: Level | str, seed: int, grade: int = 3, *, difficulty: int | None = None
) -> Riddle:
    """The same arguments give the same riddle. A `difficulty` takes the place of the `grade`."""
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
    """A riddle from the shelf of this difficulty. Without an `entry`, the seed picks one.

    Shuffling colors and holes can change the steps, so it shuffles until the difficulty is right.
    """
    drawn = (from_shelf(level, difficulty, f"{seed}:{attempt}", entry) for attempt in count())
    return next(each for each in drawn if suits(level, each.rows, difficulty))


def suits(level: Level, rows: Rows, difficulty: int) -> bool:
    """Whether the riddle is of this difficulty, and all its working can be shown in a few lines."""
    steps = finish(prove(Position(level, rows)))
    return all(map(_is_easy_to_follow, steps)) and difficulty_of(steps) == difficulty


def _is_easy_to_follow(step: Deduction) -> bool:
    reasons = {way.contradiction.why for way in step.ways if way.contradiction}
    is_hard_to_read = step.is_last_resort or not _HARD_TO_READ.isdisjoint({step.why, *reasons})
    return step.depth <= _MOST_CONSEQUENCES and not is_hard_to_read


def _rows_for(
    space: Space, secret: int, ranks: Iterator[int], low: float, high: float
) -> dict[int, CodeSet]:
    """Tries to find guesses that only the secret fits, each with the codes that fit its row.

    The result is empty if this try fails.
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
    """Random positions in the list of codes. Unlike `random`, they are the same in every Python."""
    for number in count():
        digest = hashlib.sha256(f"mastermind:riddle:{seed}:{number}".encode()).digest()
        yield int.from_bytes(digest, "big") % size
