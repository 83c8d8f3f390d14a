"""Puts facts about the secret into words, as phrases ("red in hole 1") and as whole sentences.

Wherever the examples here name a color, the real text has a picture of its peg. A peg that a fact
rules out is drawn crossed out.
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
    PLACEMENTS,
    PLACEMENTS_OF,
    Claims,
    Knowledge,
    colors_of,
    each,
)
from mastermind.text import listing, pictures, say


def pictured(claims: Claims) -> str:
    """Returns a phrase that lists pegs, such as "red in hole 1 and blue in hole 2".

    If the claims name no holes, the phrase is like "red and blue". If a color then occurs twice,
    the pegs are drawn side by side with no words between them, so that they are easy to count.
    """
    if not claims & PLACEMENTS:
        colors = colors_of(claims)
        if len(set(colors)) < len(colors):
            return pictures.pegs(*colors)
        return listing(map(pictures.pegs, colors)) if claims else ""
    phrases = []
    for color in dict.fromkeys(colors_of(claims)):
        holes = holes_of(claims & PLACEMENTS_OF[color])
        key = for_number("claim.place", len(holes))
        phrases.append(say(key, color=pictures.pegs(color), hole=listing(holes)))
    return _chained("list.and", phrases)


def any_of(claims: Claims) -> str:
    """Lists pegs with "or", as in "red or blue" or "red in hole 1 or blue in hole 2"."""
    return _chained("list.or", map(pictured, each(claims)))


def amounts(copies: Claims) -> str:
    """Lists pegs in a phrase, as `pictured` does, except that two reds alone become "red twice"."""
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
    """Returns a phrase such as "red in hole 1 or blue twice", to follow "None of them has"."""
    repeats = (MEANING[claim] for claim in each(claims & COPIES & ~FIRST_COPIES))
    phrases = [
        *map(pictured, each(claims & PLACEMENTS)),
        *(say("claim.amount", pegs=pictures.pegs(color), times=times(n)) for color, n in repeats),
        *map(pictured, each(claims & FIRST_COPIES)),
    ]
    return _chained("list.or", phrases)


def any_extra(copies: Claims) -> str:
    """Returns a phrase that lists pegs with "or", such as "blue or a second red"."""
    return _chained("list.or", map(extras, each(copies)))


def lacking(false: Claims, drawn: Callable[[int], str] = pictures.crossed_out) -> str:
    """Returns a phrase for the pegs that a code does not have: "no blue and no second green"."""
    phrases = []
    for color, count in (MEANING[claim] for claim in each(limits(false))):
        if count == 1:
            phrases.append(say("claim.none", pegs=drawn(color)))
        else:
            phrases.append(say(f"claim.none.{count}", pegs=pictures.pegs(color)))
    return listing(phrases)


def limits(false: Claims) -> Claims:
    """Reduces facts such as "there is no third red" to the strictest one for each color.

    For example, of "no second red" and "no third red" only the first is returned.
    """
    return sum(next(each(false & copies), 0) for copies in COPIES_OF.values())


def singled_out(copies: Claims, among: Claims) -> str:
    """Returns a phrase that lists the pegs in `copies` one by one, such as "blue and green".

    They are a selection from the pegs in `among`. If that has several reds and only one is
    selected, the phrase says "a single red".
    """
    phrases = []
    for color in colors_of(copies):
        is_single = colors_of(copies).count(color) == 1 < colors_of(among).count(color)
        peg = pictures.pegs(color)
        phrases.append(say("claim.single", pegs=peg) if is_single else peg)
    return listing(phrases)


def extras(copies: Claims, family: str = "claim.copy") -> str:
    """Returns a phrase for pegs that come on top of others, such as "blue and a second red"."""
    with_first = sum(COPIES_OF[color] for color in colors_of(copies & FIRST_COPIES))
    phrases = _amounts(copies & with_first)
    for claim in each(copies & ~with_first):
        color, count = MEANING[claim]
        phrases.append(say(f"{family}.{count}", pegs=pictures.pegs(color)))
    return listing(phrases)


def times(count: int) -> str:
    return say(f"times.{count}")


def facts(stated: Knowledge, family: str = "known") -> list[str]:
    """Returns sentences that state these facts, such as "Hole 2 is red."

    `family` is the prefix of the catalog keys to use: "known", or "so" for sentences that begin
    with "So".
    """
    placed = (MEANING[claim] for claim in each(stated.true & PLACEMENTS))
    sentences = [
        say(f"{family}.hole", hole=hole, pegs=pictures.pegs(color)) for color, hole in placed
    ]
    return sentences + _how_often(stated, family) + _barred(stated.false & PLACEMENTS, family)


def so(stated: Knowledge) -> list[str]:
    """Returns sentences that state these facts as a conclusion: the first begins with "So"."""
    if not stated.true and not stated.false & PLACEMENTS:
        return [say("so.absent", lacking=lacking(stated.false))]
    return facts(stated, "so")[:1] + facts(stated)[1:]


def _how_often(stated: Knowledge, family: str) -> list[str]:
    """Returns sentences that say which colors the secret has, how often, and which it lacks."""
    in_holes = Knowledge(0, 0).supposing(stated.true & PLACEMENTS, 0)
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


def _barred(placements: Claims, family: str) -> list[str]:
    """Returns sentences such as "Hole 1 can't be red or blue."

    Holes for which the same colors are ruled out share one sentence.
    """
    holes_by_colors: dict[str, list[int]] = {}
    for hole in holes_of(placements):
        colors = map(pictures.crossed_out, colors_of(placements & IN_HOLE[hole]))
        holes_by_colors.setdefault(_chained("list.or", colors), []).append(hole)
    return [
        say(for_number(f"{family}.barred", len(holes)), holes=listing(holes), pegs=pegs)
        for pegs, holes in holes_by_colors.items()
    ]


def for_number(key: str, count: int) -> str:
    """Returns the catalog key for a sentence about one row, hole or step, or about several.

    For example, "hole 1" uses `key`, and "holes 1 and 3" uses `key` with ".several" added. These
    sentences show no count, so the usual plural forms do not apply.
    """
    return key if count == 1 else f"{key}.several"


def holes_of(placements: Claims) -> list[int]:
    return [hole for hole in ALL_HOLES if placements & IN_HOLE[hole]]


def by_hole(placements: Claims) -> tuple[int, ...]:
    """Returns the color that the claims give to each of the four holes, or 0 for none."""
    return tuple(next(iter(colors_of(placements & IN_HOLE[hole])), 0) for hole in ALL_HOLES)


def _chained(key: str, phrases: Iterable[str]) -> str:
    """Joins the phrases with "and" or "or" (as `key` says) between every two of them.

    Commas are avoided because pegs show digits, so "hole 1, red" would put two numbers side by
    side.
    """
    return reduce(lambda first, second: say(key, first=first, second=second), phrases)
