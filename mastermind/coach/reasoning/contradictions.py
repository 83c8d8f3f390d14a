"""Finds out why a way fails: it does not fit some row, or it leaves no valid code."""

from collections.abc import Iterator, Sequence

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    IN_HOLE,
    PLACES_OF,
    Claims,
    Clue,
    Knowledge,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way
from mastermind.coach.reasoning.plain import plain_deductions
from mastermind.game.rules import COLORS, HOLES


def struck(way: Way, known: Knowledge, clues: Sequence[Clue], most_consequences: int) -> Way:
    """The way with the shortest argument against it. It is unchanged if none is short enough."""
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
    """Every contradiction in what is supposed, the easiest to follow first."""
    true, possible = known.true, ~known.false
    for row in clues:
        if (row.copies & true).bit_count() > row.pegs:
            yield Contradiction("too_many.pegs", (row,), row.copies & true)
        if (row.places & true).bit_count() > row.dark:
            yield Contradiction("too_many.black", (row,), row.places & true)
    yield from _on_the_grid(known)
    for row in clues:
        if (row.copies & possible).bit_count() < row.pegs:
            yield Contradiction("too_few.pegs", (row,), row.copies & possible)
        if (row.places & possible).bit_count() < row.dark:
            yield Contradiction("too_few.black", (row,), row.places & possible)
    for row in clues:
        beyond = COPIES & ~row.copies
        if (beyond & true).bit_count() + row.pegs > HOLES:
            yield Contradiction("over_four", (row,), COPIES & true)
        if (whites := _sure_whites(known, row)).bit_count() > row.light:
            yield Contradiction("too_many.white", (row,), whites)
        if (beyond & possible).bit_count() + row.pegs < HOLES:
            # The argument is easier without the row, if the pegs are too few even then.
            if (COPIES & possible).bit_count() < HOLES:
                yield Contradiction("too_few_left", about=COPIES & possible)
            yield Contradiction("under_four", (row,), beyond & possible)


def _on_the_grid(known: Knowledge) -> Iterator[Contradiction]:
    sure = COPIES & known.true
    if sure.bit_count() > HOLES:
        yield Contradiction("five_pegs", about=sure)
    for color in COLORS:
        if own := sure & COPIES_OF[color]:
            if own & known.false:
                yield Contradiction("over_limit", about=own)
            if own.bit_count() > (PLACES_OF[color] & ~known.false).bit_count():
                yield Contradiction("no_hole", about=own)
    for places in IN_HOLE.values():
        if not places & ~known.false:
            yield Contradiction("no_color", about=places)


def _sure_whites(known: Knowledge, row: Clue) -> Claims:
    """The row's pegs that must earn white: the secret has their color, but only in other holes."""
    whites = 0
    for color in COLORS:
        if not row.places & PLACES_OF[color] & ~known.false:
            whites |= row.copies & COPIES_OF[color] & known.true
    return whites
