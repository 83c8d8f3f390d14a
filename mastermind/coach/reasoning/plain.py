"""The simple techniques, which reach a conclusion directly, without supposing anything.

Each looks at one row, or at the *grid*: the colors that are still possible for each hole.
docs/reasoning.md lists them.
"""

from collections.abc import Iterator, Sequence

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    IN_HOLE,
    PLACEMENTS_OF,
    Clue,
    Knowledge,
    copy,
)
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.game.rules import COLORS, HOLES

Found = Iterator[Deduction]


def plain_deductions(known: Knowledge, clues: Sequence[Clue]) -> Found:
    """Yields every step that finds something new without trial and error, the easiest first."""
    for technique in (_no_pegs, _all_four, _only_whites):
        for clue in clues:
            yield from technique(known, clue)
    yield from _last_color(known)
    for technique in (_only_earners, _accounted_for):
        for clue in clues:
            yield from technique(known, clue)
    yield from _last_hole(known)
    yield from _used_up(known)
    yield from _four_known(known)
    for clue in clues:
        yield from _repeated_color(known, clue)


def _no_pegs(known: Knowledge, row: Clue) -> Found:
    if row.pegs == 0 and (out := known.open(row.copies)):
        yield Deduction("no_pegs", row, false=out)


def _all_four(known: Knowledge, row: Clue) -> Found:
    if row.pegs == HOLES and row.dark < HOLES and known.open(COPIES):
        others = known.open(COPIES & ~row.copies)
        yield Deduction("all_four", row, true=known.open(row.copies), false=others)


def _only_whites(known: Knowledge, row: Clue) -> Found:
    if row.dark == 0 and (barred := known.open(row.placements)):
        yield Deduction("only_whites", row, false=barred)


def _only_earners(known: Knowledge, row: Clue) -> Found:
    """Finds pegs that must have earned a row's feedback, because no others are left that could.

    If a row got two black and only two of its pegs can still be in the right hole, both are.
    Likewise, if it got three feedback pegs and only three of its pegs can be in the secret, all
    three are.
    """
    left = row.placements & ~known.false
    if left.bit_count() == row.dark and known.open(left):
        why = "only_earners.all" if row.dark == HOLES else "only_earners.black"
        yield Deduction(why, row, left, true=known.open(left))
    left = row.copies & ~known.false
    if left.bit_count() == row.pegs and known.open(left):
        yield Deduction("only_earners.pegs", row, left, true=known.open(left))


def _accounted_for(known: Knowledge, row: Clue) -> Found:
    """Finds pegs that earned nothing, because known pegs already explain the row's feedback.

    If a row got one feedback peg and its red is known to be in the secret, its other pegs are not.
    Likewise, if known pegs explain all its black, its other pegs are not in the right hole.
    """
    sure = row.copies & known.true
    if sure and sure.bit_count() == row.pegs and known.open(row.copies):
        yield Deduction("accounted_for.pegs", row, sure, false=known.open(row.copies))
    sure = row.placements & known.true
    if sure and sure.bit_count() == row.dark and known.open(row.placements):
        yield Deduction("accounted_for.black", row, sure, false=known.open(row.placements))


def _repeated_color(known: Knowledge, row: Clue) -> Found:
    """Finds a limit on how often the secret has a color that a row repeats.

    For example, if a row has two reds and got only one feedback peg, the secret has one red at
    most.
    """
    for color in COLORS:
        own = row.copies & COPIES_OF[color]
        others = row.copies & ~own & known.true
        most = row.pegs - others.bit_count()
        if most > 0 and (surplus := known.open(own & copy(color, most + 1))):
            too_many = others | sum(copy(color, times) for times in range(1, most + 2))
            yield Deduction("repeated_color", row, too_many, false=surplus)


def _last_color(known: Knowledge) -> Found:
    lefts = (placements & ~known.false for placements in IN_HOLE.values())
    if last := known.open(sum(left for left in lefts if left.bit_count() == 1)):
        yield Deduction("last_color", about=last, true=last)


def _last_hole(known: Knowledge) -> Found:
    for color in COLORS:
        if sure := COPIES_OF[color] & known.true:
            left = PLACEMENTS_OF[color] & ~known.false
            if left.bit_count() == sure.bit_count() and known.open(left):
                yield Deduction("last_hole", about=sure, true=known.open(left))


def _used_up(known: Knowledge) -> Found:
    for color in COLORS:
        placed = PLACEMENTS_OF[color] & known.true
        if placed and placed.bit_count() == known.most(color) and known.open(PLACEMENTS_OF[color]):
            sure = COPIES_OF[color] & known.true
            yield Deduction("used_up", about=sure, false=known.open(PLACEMENTS_OF[color]))


def _four_known(known: Knowledge) -> Found:
    sure = COPIES & known.true
    if sure.bit_count() == HOLES and known.open(COPIES):
        yield Deduction("four_known", about=sure, false=known.open(COPIES))
