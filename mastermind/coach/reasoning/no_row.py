"""Techniques that need no row: they tidy up what is known."""

from collections.abc import Iterator

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    IN_HOLE,
    PLACES_OF,
    Knowledge,
    copy,
)
from mastermind.coach.reasoning.inference import Inference
from mastermind.game.rules import HOLES

Found = Iterator[Inference]


def last_color(known: Knowledge) -> Found:
    true = uses = 0
    for hole in IN_HOLE.values():
        if (left := hole & ~known.false).bit_count() == 1 and known.open(left):
            true, uses = true | left, uses | hole ^ left
    yield Inference("last_color", (), true, 0, uses, true.bit_count(), about=true)


def last_hole(known: Knowledge) -> Found:
    true = uses = 0
    for color in known.colors:
        left, sure = PLACES_OF[color] & ~known.false, COPIES_OF[color] & known.true
        if left.bit_count() == sure.bit_count() and known.open(left):
            true, uses = true | left, uses | PLACES_OF[color] ^ left | sure
    yield Inference("last_hole", (), true, 0, uses, true.bit_count(), about=uses & COPIES)


def used_up(known: Knowledge) -> Found:
    false = uses = names = 0
    for color in known.colors:
        placed = PLACES_OF[color] & known.true
        if (limit := copy(color, placed.bit_count() + 1) & known.false) and known.open(
            PLACES_OF[color]
        ):
            false, uses = false | PLACES_OF[color] ^ placed, uses | placed | limit
            names |= copy(color, 1)
    yield Inference("used_up", (), 0, false, uses, about=names)


def four_known(known: Knowledge) -> Found:
    if (sure := COPIES & known.true).bit_count() == HOLES:
        yield Inference("four_known", (), 0, COPIES ^ sure, sure, about=sure)
