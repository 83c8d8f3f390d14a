"""Finds out why a supposed possibility, such as "the secret has red and blue", cannot be true.

Either some row would then have got other feedback, or the four holes could not be filled.
"""

from collections.abc import Iterator, Sequence

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    IN_HOLE,
    PLACEMENTS_OF,
    Claims,
    Clue,
    Knowledge,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way
from mastermind.coach.reasoning.plain import plain_deductions
from mastermind.game.rules import COLORS, HOLES


def struck(way: Way, known: Knowledge, clues: Sequence[Clue], most_consequences: int) -> Way:
    """Tries to rule out one possibility, by supposing it and looking for a contradiction.

    Returns the `way` with the shortest such argument filled in. If no contradiction turns up within
    `most_consequences` follow-up steps, it returns the `way` unchanged.
    """
    start = known.supposing(way.true, way.false)
    paths: dict[Knowledge, tuple[Deduction, ...]] = {start: ()}
    for length in range(most_consequences + 1):
        if length > 0:
            paths = {
                supposed.supposing(step.true, step.false): (*path, step)
                for supposed, path in paths.items()
                for step in plain_deductions(supposed, clues)
            }
        for supposed, path in paths.items():
            if found := next(_contradictions(supposed, clues), None):
                return way._replace(consequences=path, contradiction=found)
    return way


def _contradictions(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Contradiction]:
    """Yields each reason why the facts in `known` cannot all be true, the simplest first."""
    true, possible = known.true, ~known.false
    for row in clues:
        if (row.copies & true).bit_count() > row.pegs:
            yield Contradiction("too_many.pegs", (row,), row.copies & true)
        if (row.placements & true).bit_count() > row.dark:
            yield Contradiction("too_many.black", (row,), row.placements & true)
    yield from _on_the_grid(known)
    for row in clues:
        if (row.copies & possible).bit_count() < row.pegs:
            yield Contradiction("too_few.pegs", (row,), row.copies & possible)
        if (row.placements & possible).bit_count() < row.dark:
            yield Contradiction("too_few.black", (row,), row.placements & possible)
    for row in clues:
        beyond = COPIES & ~row.copies
        if (beyond & true).bit_count() + row.pegs > HOLES:
            yield Contradiction("over_four", (row,), COPIES & true)
        if (whites := _sure_whites(known, row)).bit_count() > row.light:
            yield Contradiction("too_many.white", (row,), whites)
        if (beyond & possible).bit_count() + row.pegs < HOLES:
            # If fewer than four pegs are still possible at all, say that first. It is easier to
            # follow, because it needs no row.
            if (COPIES & possible).bit_count() < HOLES:
                yield Contradiction("too_few_left", about=COPIES & possible)
            yield Contradiction("under_four", (row,), beyond & possible)


def _on_the_grid(known: Knowledge) -> Iterator[Contradiction]:
    """Yields the contradictions that need no row, such as a hole with no color left."""
    sure = COPIES & known.true
    if sure.bit_count() > HOLES:
        yield Contradiction("five_pegs", about=sure)
    for color in COLORS:
        if own := sure & COPIES_OF[color]:
            if own & known.false:
                yield Contradiction("over_limit", about=own)
            if own.bit_count() > (PLACEMENTS_OF[color] & ~known.false).bit_count():
                yield Contradiction("no_hole", about=own)
    for placements in IN_HOLE.values():
        if not placements & ~known.false:
            yield Contradiction("no_color", about=placements)


def _sure_whites(known: Knowledge, row: Clue) -> Claims:
    """Returns the row's pegs that must earn white: their color is in the secret, but elsewhere."""
    whites = 0
    for color in COLORS:
        if not row.placements & PLACEMENTS_OF[color] & ~known.false:
            whites |= row.copies & COPIES_OF[color] & known.true
    return whites
