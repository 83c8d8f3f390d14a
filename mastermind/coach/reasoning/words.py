"""Claims put into words: phrases such as "red in hole 1", and sentences that state facts.

Each color is a picture of its peg. A peg that a fact rules out is drawn crossed out.
"""

from collections.abc import Callable, Iterable
from functools import reduce

from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACES,
    PLACES_OF,
    Claims,
    Knowledge,
    colors_of,
    each,
)
from mastermind.text import listing, pictures, say


def pictured(claims: Claims) -> str:
    """Places as "red in hole 1 and blue in hole 2", and copies as "red and blue".

    Copies with a repeated color are drawn side by side, so that they are easy to count.
    """
    if not claims & PLACES:
        colors = colors_of(claims)
        if len(set(colors)) < len(colors):
            return pictures.pegs(*colors)
        return listing(map(pictures.pegs, colors)) if claims else ""
    phrases = []
    for color in dict.fromkeys(colors_of(claims)):
        holes = holes_of(claims & PLACES_OF[color])
        key = for_number("claim.place", len(holes))
        phrases.append(say(key, color=pictures.pegs(color), hole=listing(holes)))
    return _chained("list.and", phrases)


def any_of(claims: Claims) -> str:
    """For a sentence that denies them all: "red or blue", or "red in hole 1 or blue in hole 2"."""
    return _chained("list.or", map(pictured, each(claims)))


def amounts(copies: Claims) -> str:
    """Like `pictured`, but several pegs of a single color become "red twice"."""
    phrases = _amounts(copies)
    return phrases[0] if len(phrases) == 1 else pictured(copies)


def _amounts(copies: Claims) -> list[str]:
    colors = colors_of(copies)
    phrases = []
    for color in sorted(set(colors), key=lambda color: (-colors.count(color), color)):
        peg, count = pictures.pegs(color), colors.count(color)
        phrases.append(peg if count == 1 else say("claim.amount", pegs=peg, times=times(count)))
    return phrases


def any_amount(claims: Claims) -> str:
    """Such as "red in hole 1 or blue twice", to follow the words "none of them has"."""
    repeats = (MEANING[claim] for claim in each(claims & COPIES & ~FIRST_COPIES))
    phrases = [
        *map(pictured, each(claims & PLACES)),
        *(say("claim.amount", pegs=pictures.pegs(color), times=times(n)) for color, n in repeats),
        *map(pictured, each(claims & FIRST_COPIES)),
    ]
    return _chained("list.or", phrases)


def any_extra(copies: Claims) -> str:
    """Such as "blue or a second red"."""
    return _chained("list.or", map(extras, each(copies)))


def lacking(false: Claims, drawn: Callable[[int], str] = pictures.crossed_out) -> str:
    """The copies that the secret or a row does not have, as in "no blue and no second green"."""
    phrases = []
    for color, count in (MEANING[claim] for claim in each(limits(false))):
        if count == 1:
            phrases.append(say("claim.none", pegs=drawn(color)))
        else:
            phrases.append(say(f"claim.none.{count}", pegs=pictures.pegs(color)))
    return listing(phrases)


def limits(false: Claims) -> Claims:
    """The lowest of these copies of each color, since "no second red" covers "no third red"."""
    return sum(next(each(false & copies), 0) for copies in COPIES_OF.values())


def singled_out(copies: Claims, among: Claims) -> str:
    """The pegs one by one. It says "a single red" if red is `among` the others more often."""
    phrases = []
    for color in colors_of(copies):
        is_single = colors_of(copies).count(color) == 1 < colors_of(among).count(color)
        peg = pictures.pegs(color)
        phrases.append(say("claim.single", pegs=peg) if is_single else peg)
    return listing(phrases)


def extras(copies: Claims, family: str = "claim.copy") -> str:
    """Pegs that come on top of others, such as "blue and a second red"."""
    with_first = sum(COPIES_OF[color] for color in colors_of(copies & FIRST_COPIES))
    phrases = _amounts(copies & with_first)
    for claim in each(copies & ~with_first):
        color, count = MEANING[claim]
        phrases.append(say(f"{family}.{count}", pegs=pictures.pegs(color)))
    return listing(phrases)


def times(count: int) -> str:
    return say(f"times.{count}")


def facts(stated: Knowledge, family: str = "known") -> list[str]:
    """A sentence for each fact, from the catalog's entries that begin with `family`."""
    placed = (MEANING[claim] for claim in each(stated.true & PLACES))
    sentences = [
        say(f"{family}.hole", hole=hole, pegs=pictures.pegs(color)) for color, hole in placed
    ]
    return sentences + _how_often(stated, family) + _barred(stated.false & PLACES, family)


def so(stated: Knowledge) -> list[str]:
    """The same sentences for facts that follow from what was just said: the first says "So"."""
    if not stated.true and not stated.false & PLACES:
        return [say("so.absent", lacking=lacking(stated.false))]
    return facts(stated, "so")[:1] + facts(stated)[1:]


def _how_often(stated: Knowledge, family: str) -> list[str]:
    """Says which colors are in the secret, how often, and which are not."""
    in_holes = Knowledge(0, 0).supposing(stated.true & PLACES, 0)
    whole = Knowledge(0, 0).supposing(*stated)
    absent = stated.false & FIRST_COPIES
    present, counted = 0, []
    for color in sorted(set(colors_of((stated.true | stated.false & ~absent) & COPIES))):
        least, most, peg = whole.least(color), whole.most(color), pictures.pegs(color)
        if most == 0:
            continue
        if least == most:
            counted.append(say(f"{family}.exactly", pegs=peg, times=times(least)))
            continue
        if least > max(1, in_holes.least(color)):
            counted.append(say(f"{family}.at_least", pegs=peg, times=times(least)))
        elif least > in_holes.least(color):
            present |= COPIES_OF[color] & FIRST_COPIES
        if stated.false & COPIES_OF[color]:
            counted.append(say(f"{family}.at_most", pegs=peg, times=times(most)))
    first = [say(f"{family}.present", pegs=pictured(present))] if present else []
    last = [say(f"{family}.absent", lacking=lacking(absent))] if absent else []
    return first + counted + last


def _barred(places: Claims, family: str) -> list[str]:
    """Holes from which the same colors are barred share a sentence."""
    holes_by_colors: dict[str, list[int]] = {}
    for hole in holes_of(places):
        colors = map(pictures.crossed_out, colors_of(places & IN_HOLE[hole]))
        holes_by_colors.setdefault(_chained("list.or", colors), []).append(hole)
    return [
        say(for_number(f"{family}.barred", len(holes)), holes=listing(holes), pegs=pegs)
        for pegs, holes in holes_by_colors.items()
    ]


def for_number(key: str, count: int) -> str:
    """A sentence that lists rows or holes, and does not count them, has an entry for several."""
    return key if count == 1 else f"{key}.several"


def holes_of(places: Claims) -> list[int]:
    return [hole for hole in ALL_HOLES if places & IN_HOLE[hole]]


def by_hole(places: Claims) -> tuple[int, ...]:
    """The color that these claims put into each hole, or 0."""
    return tuple(next(iter(colors_of(places & IN_HOLE[hole])), 0) for hole in ALL_HOLES)


def _chained(key: str, phrases: Iterable[str]) -> str:
    """Puts a word between every two phrases. A comma would leave two numbers side by side."""
    return reduce(lambda first, second: say(key, first=first, second=second), phrases)
