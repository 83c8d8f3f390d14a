"""Techniques that read one row."""

from collections.abc import Iterator

from mastermind.coach.reasoning.claims import (
    COPIES,
    COPIES_OF,
    MEANING,
    PLACES_OF,
    Clue,
    Knowledge,
    copy,
    each,
    place,
    with_fewer,
)
from mastermind.coach.reasoning.inference import Inference
from mastermind.game.rules import HOLES

Found = Iterator[Inference]


def no_pegs(known: Knowledge, row: Clue) -> Found:
    if row.pegs == 0:
        yield Inference("no_pegs", (row.number,), false=row.copies)


def all_four(known: Knowledge, row: Clue) -> Found:
    if row.pegs == HOLES:
        yield Inference("all_four", (row.number,), row.copies, COPIES & ~row.copies)


def only_whites(known: Knowledge, row: Clue, other: Clue | None = None) -> Found:
    """A finished proof joins these steps in pairs."""
    if row.dark == 0 and other is None:
        yield Inference("only_whites", (row.number,), false=row.places)
    elif other and row.dark == other.dark == 0:
        rows = row.number, other.number
        yield Inference("only_whites.both", rows, false=row.places | other.places)


def only_earners(known: Knowledge, row: Clue) -> Found:
    for why, claims, count in (("black", row.places, row.dark), ("pegs", row.copies, row.pegs)):
        left, out = claims & ~known.false, claims & known.false
        if left.bit_count() == count:
            why = f"only_earners.{why}" if out else "all_black"
            yield Inference(why, (row.number,), left, 0, out, count, about=left)


def accounted_for(known: Knowledge, row: Clue) -> Found:
    for why, claims, count in (("black", row.places, row.dark), ("pegs", row.copies, row.pegs)):
        if (sure := claims & known.true).bit_count() == count:
            yield Inference(
                f"accounted.{why}", (row.number,), 0, claims ^ sure, sure, count, about=sure
            )


def repeated_color(known: Knowledge, row: Clue) -> Found:
    """A color that the row has several times cannot earn too many pegs, or too few."""
    for color in known.colors:
        own = row.copies & COPIES_OF[color]
        if own.bit_count() < 2 or not known.open(own):
            continue
        others, name = row.copies ^ own, copy(color, 1)
        sure, left = others & known.true, others & ~known.false
        least, most = row.pegs - left.bit_count(), row.pegs - sure.bit_count()
        true, false = copy(color, least), copy(color, most + 1) & own
        if least == most:
            yield Inference(
                "only_from", (row.number,), true, false, others, row.pegs, about=name, besides=sure
            )
        yield Inference(
            "too_few", (row.number,), true, 0, others ^ left, row.pegs, left.bit_count(), name
        )
        yield Inference("too_many", (row.number,), 0, false, sure, row.pegs, most + 1, name, sure)


def black_of_one_color(known: Knowledge, row: Clue) -> Found:
    left = row.places & ~known.false
    for color in known.colors:
        if known.open(own := left & PLACES_OF[color]) and own.bit_count() > 1:
            others, elsewhere = (left ^ own).bit_count(), known.true & PLACES_OF[color] & ~own
            if row.dark > others:
                true = copy(color, row.dark - others + elsewhere.bit_count())
                uses = row.places & known.false | elsewhere
                yield Inference(
                    "black_color",
                    (row.number,),
                    true,
                    0,
                    uses,
                    row.dark - others,
                    row.dark,
                    copy(color, 1),
                    elsewhere,
                )


def no_white_left(known: Knowledge, row: Clue) -> Found:
    """Once its whites are explained, a color of the row earns black or nothing."""
    whites = uses = 0
    spare = []
    for color in known.colors:
        if own := row.copies & COPIES_OF[color]:
            sure, places = own & known.true, row.places & PLACES_OF[color]
            most_black = (places & ~known.false).bit_count()
            if sure.bit_count() > most_black:
                whites |= sum(list(each(sure))[most_black:])
                uses |= sure | places & known.false
            else:
                spare.append((color, own, sure, places, most_black))
    if whites.bit_count() != row.pegs - row.dark:
        return
    true = false = needed = barred = 0
    for color, own, sure, places, most_black in spare:
        if sure.bit_count() == most_black and known.open(places):
            true, needed = true | known.open(places), needed | sure | places & known.false
        if surplus := known.open(copy(color, most_black + 1) & own):
            false, barred = false | surplus, barred | places & known.false
    named = sum({copy(MEANING[claim][0], 1) for claim in each(true)})
    yield Inference(
        "black_or_out",
        (row.number,),
        0,
        false,
        uses | barred,
        about=with_fewer(false),
        besides=whites,
    )
    yield Inference(
        "must_be_black", (row.number,), true, 0, uses | needed, about=named, besides=whites
    )


def rest_of_the_secret(known: Knowledge, row: Clue) -> Found:
    """The pegs of the secret that the row did not find are among the copies that it lacks."""
    outside, missed = COPIES & ~row.copies, HOLES - row.pegs
    sure, left = outside & known.true, outside & ~known.false
    if sure.bit_count() == missed:
        yield Inference("rest.known", (row.number,), 0, outside ^ sure, sure, row.pegs, about=sure)
    for color in known.colors:
        own = left & COPIES_OF[color]
        if (least := missed - (left ^ own).bit_count()) > 0:
            true, uses = sum(list(each(own))[:least]), outside & known.false & ~COPIES_OF[color]
            yield Inference("rest.only", (row.number,), true, 0, uses, row.pegs, missed, true)


def little_room(known: Knowledge, row: Clue) -> Found:
    """Few pegs of the secret are left over from the row, so no other color is there often."""
    outside, missed = COPIES & ~row.copies, HOLES - row.pegs
    sure, false = outside & known.true, 0
    for color in known.colors:
        too_many = list(each(known.open(outside & COPIES_OF[color])))[missed - sure.bit_count() :]
        false |= sum(too_many[:1])
    if row.pegs:
        yield Inference(
            "little_room", (row.number,), 0, false, sure, row.pegs, missed, besides=sure
        )


def black_somewhere(known: Knowledge, row: Clue) -> Found:
    """A color is sure to earn a black in one of several holes."""
    for color in known.colors:
        own, left = row.places & PLACES_OF[color], PLACES_OF[color] & ~known.false
        if known.open(own).bit_count() < 2:
            continue
        others, name = row.places ^ own, copy(color, 1)
        sure, placed = COPIES_OF[color] & known.true, others & known.true
        least = sure.bit_count() - (left & ~own).bit_count()
        if least > 0 and least + placed.bit_count() == row.dark:
            uses = sure | placed | PLACES_OF[color] & ~own & known.false
            yield Inference(
                "black_somewhere",
                (row.number,),
                0,
                others ^ placed,
                uses,
                least,
                about=name,
                besides=placed,
            )
        needed, elsewhere = row.dark - (others & ~known.false).bit_count(), left & ~own & known.true
        if needed > 0 and (limit := copy(color, needed + elsewhere.bit_count() + 1) & known.false):
            uses = others & known.false | elsewhere | limit
            yield Inference(
                "black_needs_it",
                (row.number,),
                0,
                left & ~own & ~elsewhere,
                uses,
                needed,
                about=name,
            )


def one_to_spare(known: Knowledge, row: Clue) -> Found:
    """All but one of the row's places that are left are true, and moving a color costs two."""
    left = row.places & ~known.false
    if left.bit_count() != row.dark + 1:
        return
    false = names = 0
    uses = row.places ^ left
    for color in known.colors:
        own, elsewhere = left & PLACES_OF[color], PLACES_OF[color] & ~row.places & known.true
        limit = copy(color, own.bit_count() + elsewhere.bit_count() + 1) & known.false
        if limit and known.open(own):
            moved = sum(place(MEANING[peg][1], color) for peg in each(known.open(left ^ own)))
            if known.open(moved):
                false, names, uses = false | moved, names | copy(color, 1), uses | elsewhere | limit
    yield Inference("one_to_spare", (row.number,), 0, false, uses, row.dark, 0, names, left)
