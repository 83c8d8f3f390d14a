"""Deductions put into sentences, with pictures of the pegs that they speak of."""

from collections.abc import Iterator
from typing import NamedTuple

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
    Clue,
    Knowledge,
    colors_of,
    each,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way
from mastermind.coach.reasoning.exclusions import Exclusion, exclusions
from mastermind.game.rules import feedback
from mastermind.text import listing, pictures, say


class Line(NamedTuple):
    """Of a table: the `way`, then any `consequences`, and its `verdict`."""

    way: str
    consequences: tuple[str, ...]
    verdict: str


def why(deduction: Deduction, known: Knowledge) -> str:
    """The reason of a plain step, or the question of a table. `known` is from before it."""
    row, about, key = deduction.clue, deduction.about, f"why.{deduction.why}"
    if deduction.why == "ways.hole":
        return say(key, hole=_hole_of(about))
    if row is None:
        holes = [MEANING[claim][1] for claim in each(about & PLACES)] or [0]
        pegs = pictured(next(each(about)) if deduction.why == "used_up" else about)
        return say(key, pegs=pegs, count=about.bit_count(), holes=listing(holes))
    if deduction.why == "repeated_color":
        return _reason(Contradiction("too_many.pegs", (row,), about), known)
    counts_black = deduction.why.endswith((".black", ".holes"))
    sentence = say(
        key,
        **_facts_of(row),
        count=row.dark if counts_black else row.pegs,
        pegs=pictured(about) if about else "",
    )
    if not deduction.ways or deduction.why == "ways.codes.row":
        return sentence
    return " ".join([sentence, *_already_known(deduction.why, row, known)])


def _already_known(why: str, row: Clue, known: Knowledge) -> list[str]:
    """Why some ways are not listed."""
    sentences = []
    if why != "ways.colors":
        if placed := row.places & known.true:
            sentences.append(say("given.placed", pegs=pictured(placed)))
        if barred := row.places & known.false:
            sentences.append(say("given.barred", pegs=pictured(barred)))
    if why in ("ways.colors", "ways.both"):
        if present := row.copies & known.true:
            sentences.append(say("given.present", pegs=pictured(present)))
        if absent := row.copies & known.false:
            sentences.append(say("given.absent", pegs=_copies(absent)))
    return sentences


def findings(deduction: Deduction, known: Knowledge) -> list[str]:
    """A sentence for each thing that it finds. `known` is from before it."""
    after = known.supposing(deduction.true, deduction.false)
    placed = deduction.true & PLACES
    # What the placed pegs show by themselves goes without saying.
    implied = known.supposing(placed, deduction.false & FIRST_COPIES)
    present = {*colors_of(implied.open(deduction.true & COPIES))}
    # Of each color only the first copy that is out: a third red goes with the second.
    limited = {*colors_of(deduction.false & COPIES)}
    out = sum(next(each(COPIES_OF[color] & after.false)) for color in limited)
    sentences = []
    if placed.bit_count() == 1:
        sentences.append(say("known.hole", hole=_hole_of(placed), pegs=_colors(placed)))
    elif placed:
        sentences.append(say("known.placed", pegs=pictured(placed)))
    if present:
        copies = sum(COPIES_OF[color] for color in present) & after.true
        sentences.append(say("known.present", pegs=pictured(copies)))
    if out and deduction.why in ("four_known", "all_four"):
        sentences.append(say("known.nothing_else"))
    elif out:
        sentences.append(say("known.absent", pegs=_copies(out)))
    return [*sentences, *_barred(implied.open(deduction.false & PLACES))]


def _barred(places: Claims) -> list[str]:
    by_hole = {hole: places & IN_HOLE[hole] for hole in ALL_HOLES if places & IN_HOLE[hole]}
    if 1 < len(by_hole) == places.bit_count():
        return [say("known.barred", pegs=pictured(places))]
    return [say("known.not_in", hole=hole, pegs=_colors(own)) for hole, own in by_hole.items()]


def lines(deduction: Deduction, known: Knowledge) -> tuple[Line, ...]:
    is_one_left = sum(way.contradiction is None for way in deduction.ways) == 1
    stands = say("way.only" if is_one_left else "way.possible")
    table = []
    for way in deduction.ways:
        reason = way.contradiction and _reason(way.contradiction, way.followed(known)[-1])
        consequences = tuple(_consequences(way, deduction, known))
        table.append(Line(_way(way, deduction), consequences, reason or stands))
    return tuple(table)


def _consequences(way: Way, question: Deduction, known: Knowledge) -> Iterator[str]:
    """Before each argument stands what it takes to be ruled out."""
    stages = way.followed(known)
    for number, excluded in enumerate(exclusions(way, known)):
        for exclusion in excluded:
            yield _exclusion(exclusion, question, stages[number])
        if number < len(way.consequences):
            step = way.consequences[number]
            yield " ".join([why(step, stages[number]), *findings(step, stages[number])])


def _exclusion(exclusion: Exclusion, question: Deduction, supposed: Knowledge) -> str:
    key, claims = f"then.{exclusion.why}", exclusion.claims
    if exclusion.why == "taken" or question.clue is None:
        holes = [hole for hole in ALL_HOLES if claims & IN_HOLE[hole]]
        takers = supposed.true & sum(IN_HOLE[hole] for hole in holes)
        pegs = _colors(claims) if len(holes) == 1 else pictured(claims)
        by = _colors(takers)
        return say("then.taken", count=len(holes), holes=listing(holes), by=by, pegs=pegs)
    pegs = _copies(claims) if claims & COPIES else pictured(claims)
    return say(key, row=question.clue.number, pegs=pegs)


def _way(way: Way, question: Deduction) -> str:
    placed = way.true & PLACES
    if question.why.startswith("ways.codes"):
        return pictures.code(_by_hole(placed))
    if question.why != "ways.both" or question.clue is None:
        return pictured(placed or way.true)
    whites = colors_of(way.true & COPIES)
    for color in colors_of(placed):
        whites.remove(color)
    row = []
    for color, in_place in zip(_by_hole(question.clue.places), _by_hole(placed), strict=True):
        if in_place:
            row.append((color, pictures.DARK))
        elif color in whites:
            whites.remove(color)
            row.append((color, pictures.LIGHT))
        else:
            row.append((0, 0))
    return pictures.earned(row)


def _reason(found: Contradiction, supposed: Knowledge) -> str:
    key, about = f"but.{found.why}", found.about
    count = about.bit_count()
    match found.why, found.clues:
        case "no_color", _:
            return say(key, hole=_hole_of(about))
        case "no_hole", _:
            holes = (PLACES_OF[colors_of(about)[0]] & ~supposed.false).bit_count()
            return say(key if holes else f"{key}.none", pegs=pictured(about), count=holes)
        case "over_limit", _:
            return say(key, pegs=_copies(next(each(about & supposed.false))))
        case "five_pegs", _:
            return say(key, pegs=pictured(about), total=count)
        case "no_code", rows:
            return say(key, rows=listing(row.number for row in rows), count=len(rows))
        case "clash", (row,):
            would = feedback(_by_hole(about), _by_hole(row.places))
            return say(key, **_facts_of(row), would=pictures.feedback(*would))
        case "too_few.pegs" | "too_few.black", (row,):
            return say(key if about else f"{key}.none", **_facts_of(row), pegs=pictured(about))
        case "over_four" | "under_four", (row,):
            pegs = _copies(about) if about else ""
            key = key if about else f"{key}.none"
            total = row.pegs + count
            return say(key, **_facts_of(row), count=row.pegs, pegs=pegs, total=total)
    return say(key, **_facts_of(found.clues[0]), pegs=pictured(about), count=count)


def pictured(claims: Claims) -> str:
    """Places as pegs in their holes, and copies as so many pegs."""
    return pictures.holes(_by_hole(claims)) if claims & PLACES else _colors(claims)


def _copies(claims: Claims) -> str:
    """Unlike `pictured`, this tells a second red from the first."""
    with_first = sum(COPIES_OF[color] for color in colors_of(claims & FIRST_COPIES))
    names = [pictured(claims & with_first)] if claims & with_first else []
    for claim in each(claims & ~with_first):
        color, times = MEANING[claim]
        names.append(say(f"claim.copy.{times}", pegs=pictures.pegs(color)))
    return listing(names)


def _colors(claims: Claims) -> str:
    return pictures.pegs(*colors_of(claims))


def _by_hole(places: Claims) -> tuple[int, ...]:
    return tuple(next(iter(colors_of(places & IN_HOLE[hole])), 0) for hole in ALL_HOLES)


def _hole_of(places: Claims) -> int:
    return MEANING[next(each(places))][1]


def _facts_of(row: Clue) -> dict[str, object]:
    return {
        "row": row.number,
        "feedback": pictures.feedback(row.dark, row.light),
    }
