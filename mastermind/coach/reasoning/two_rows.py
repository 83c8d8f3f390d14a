"""Techniques that read two rows together. Each is tried with the rows in both orders."""

from collections.abc import Iterator

from mastermind.coach.reasoning.claims import COPIES, IN_HOLE, Clue, Knowledge
from mastermind.coach.reasoning.inference import Inference
from mastermind.game.rules import HOLES

Found = Iterator[Inference]


def one_difference(known: Knowledge, one: Clue, other: Clue) -> Found:
    own, differing = one.places & ~other.places, one.places ^ other.places
    if own.bit_count() == 1 and one.dark > other.dark:
        yield Inference("one_difference.more", (one.number, other.number), own, about=own)
    if own.bit_count() == 1 and one.dark == other.dark:
        yield Inference("one_difference.same", (one.number, other.number), 0, differing, about=own)


def shared_colors(known: Knowledge, one: Clue, other: Clue) -> Found:
    """The first row bounds what the two have in common, and that settles the rest of the second."""
    shared, rest = one.copies & other.copies, other.copies & ~one.copies
    if not known.open(shared) or not known.open(rest):
        return
    rows, own, about = (one.number, other.number), one.copies ^ shared, shared & ~known.false
    least, sure = one.pegs - (own & ~known.false).bit_count(), rest & known.true
    if least > 0 and least + sure.bit_count() == other.pegs:
        uses = one.copies & known.false | sure
        yield Inference("carried", rows, 0, rest ^ sure, uses, least, other.pegs, about, sure)
    most, left = one.pegs - (own & known.true).bit_count(), rest & ~known.false
    if most > 0 and most + left.bit_count() == other.pegs:
        uses = own & known.true | rest & known.false
        yield Inference("made_up", rows, left, 0, uses, most, other.pegs, about, left)


def add_to_four(known: Knowledge, one: Clue, other: Clue) -> Found:
    if one.number > other.number:
        return
    rows, total = (one.number, other.number), one.pegs + other.pegs
    shared, outside = one.copies & other.copies, COPIES & ~(one.copies | other.copies)
    twice, sure = shared & ~known.false, outside & known.true
    if total - twice.bit_count() + sure.bit_count() == HOLES:
        uses = shared ^ twice | sure
        if known.open(twice):
            yield Inference("counted_twice", rows, twice, 0, uses, total, about=twice, besides=sure)
        else:
            why = "add_up.shared" if twice else "add_up"
            yield Inference(why, rows, 0, outside ^ sure, uses, total, about=twice, besides=sure)


def blacks_fill_holes(known: Knowledge, one: Clue, other: Clue) -> Found:
    """A hole in which two rows differ can earn only one of them a black."""
    both = one.places | other.places
    left = known.open(both)
    missing = sum(row.dark - (row.places & known.true).bit_count() for row in (one, other))
    holes = [hole for hole in IN_HOLE.values() if hole & left]
    if one.number < other.number and not one.places & other.places & left and len(holes) == missing:
        rows, uses = (one.number, other.number), both & ~sum(holes)
        yield Inference("blacks_fill", rows, 0, sum(holes) & ~both, uses, missing, about=left)
