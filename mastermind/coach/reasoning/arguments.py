"""The sentences of each argument: a reason, a question, a supposition, a failure, a conclusion."""

from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    PLACES,
    PLACES_OF,
    Claims,
    Clue,
    Knowledge,
    colors_of,
    copy,
    true_of,
)
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way
from mastermind.game.rules import HOLES, feedback
from mastermind.text import listing, pictures, say


def why(deduction: Deduction, known: Knowledge) -> str:
    """The reason of a plain step, or the question of a table. `known` is from before the step."""
    row, about, key = deduction.clue, deduction.about, f"why.{deduction.why}"
    count = about.bit_count()
    match deduction.why:
        case "last_color" | "ways.hole":
            holes = words.holes_of(about)
            return say(words.for_number(key, len(holes)), holes=listing(holes))
        case "last_hole":
            holes = words.holes_of(deduction.true)
            pegs = words.extras(about & ~_copies_in(known.true))
            return say(words.for_number(key, len(holes)), holes=listing(holes), pegs=pegs)
        case "used_up":
            return say(key, pegs=pictures.pegs(colors_of(about)[0]), count=count)
        case "four_known":
            return say(key, pegs=words.amounts(about))
        case "ways.codes":
            return say(key)
        case "repeated_color" if row:
            extra, pegs = words.extras(deduction.false), words.pictured(about)
            return say(key, **_about_row(row), extra=extra, pegs=pegs, count=count)
    assert row
    count = row.dark if deduction.counts_black else row.pegs
    sentence = say(key, **_about_row(row), count=count, pegs=words.pictured(about))
    if deduction.why == "accounted_for.pegs" and (apart := _placed_apart(about, row, known)):
        return f"{sentence} {say('why.color_repeats', pegs=words.pictured(apart))}"
    if deduction.ways and not deduction.is_last_resort:
        return " ".join([sentence, *_in_every_way(deduction, row, known)])
    return sentence


def _in_every_way(table: Deduction, row: Clue, known: Knowledge) -> list[str]:
    """Names the pegs that are known to count, which explains why the ways without them are gone."""
    placed, present = known.true & row.places, known.true & row.copies
    sentences = []
    if table.counts_black and placed:
        sentences.append(say("why.ways.include", pegs=words.pictured(placed)))
    if not table.counts_black and present:
        sentences.append(say("why.ways.include", pegs=words.amounts(present)))
    if table.why == "ways.black" and (unplaced := present & ~_copies_in(placed)):
        sentences.append(say("why.ways.no_white", pegs=words.extras(unplaced)))
    return sentences


def _copies_in(places: Claims) -> Claims:
    """The copies that these places account for. Two red holes give a first and a second red."""
    return true_of(tuple(colors_of(places & PLACES))) & COPIES


def _placed_apart(earners: Claims, row: Clue, known: Knowledge) -> Claims:
    """The known places that make it look as if the row should have got more white than it did.

    If red is known in hole 1, a row with red in hole 2 seems to deserve white for it. Yet it can
    earn black, because the secret may have a second red.
    """
    apart = 0
    for color in set(colors_of(earners)):
        placed = PLACES_OF[color] & known.true
        if not placed & row.places:
            apart |= placed
    return apart if len(set(colors_of(apart))) > row.light else 0


def findings(deduction: Deduction, known: Knowledge) -> list[str]:
    """A sentence for each thing that the step finds. `known` is from before the step."""
    news = _news(deduction, known)
    if deduction.why in ("four_known", "all_four"):
        return [*words.facts(Knowledge(news.true, 0)), say("known.nothing_else")]
    return words.facts(news)


def _news(deduction: Deduction, known: Knowledge) -> Knowledge:
    """Leaves out what goes without saying, such as that a hole with red has no blue."""
    placed, absent = deduction.true & PLACES, deduction.false & FIRST_COPIES
    implied = known.supposing(placed, absent)
    return Knowledge(placed | implied.open(deduction.true), absent | implied.open(deduction.false))


def way_picture(way: Way, table: Deduction) -> str:
    """The label of a way. Only a peg that the way puts into a hole is drawn in a hole."""
    placed = way.true & PLACES
    if not placed:
        return pictures.pegs(*colors_of(way.true))
    if table.why.startswith("ways.codes"):
        return pictures.code(words.by_hole(placed))
    in_holes = pictures.holes(words.by_hole(placed))
    if table.why == "ways.both":
        return say("way.both", black=in_holes, white=pictures.pegs(*colors_of(_whites(way))))
    return in_holes


def supposition(way: Way, table: Deduction, key: str = "suppose") -> str:
    """With the `key` "still", it is worded for a later screen of the same way."""
    placed = way.true & PLACES
    if table.why.startswith("ways.codes"):
        return say("suppose.code", code=way_picture(way, table))
    if table.why == "ways.both":
        return say(f"{key}.both", black=words.pictured(placed), white=words.extras(_whites(way)))
    return say(key, pegs=words.pictured(placed) if placed else words.amounts(way.true))


def _whites(way: Way) -> Claims:
    """The pegs that a way puts into the secret, but into no hole."""
    return way.true & COPIES & ~_copies_in(way.true)


def ruled_out(false: Claims, table: Deduction) -> list[str]:
    """Says why supposing a way of this table makes these claims false."""
    sentences = []
    for key, claims in (("then.unmatched", false & COPIES), ("then.misplaced", false & PLACES)):
        if claims and table.clue:
            sentences += [say(key, row=table.clue.number), *words.so(Knowledge(0, claims))]
    return sentences


def consequence(deduction: Deduction, supposed: Knowledge) -> str:
    """The reason of a plain step that is made while a way is supposed."""
    if deduction.why != "used_up":
        return why(deduction, supposed)
    peg = pictures.pegs(colors_of(deduction.about)[0])
    return say("then.used_up", pegs=peg, count=deduction.about.bit_count())


def failure(found: Contradiction, known: Knowledge, supposed: Knowledge) -> str:
    """Says why a way cannot be. `known` is from before the step, and `supposed` adds the way."""
    key, about = f"but.{found.why}", found.about
    count = about.bit_count()
    match found.why, found.clues:
        case "no_color", _:
            possible = sum(copy(color, 1) for color in colors_of(about & ~known.false))
            return say(key, hole=words.holes_of(about)[0], pegs=words.any_of(possible))
        case "no_hole", _:
            color = colors_of(about)[0]
            holes = words.holes_of(PLACES_OF[color] & ~supposed.false)
            homeless = say(key, pegs=words.extras(copy(color, len(holes) + 1)))
            if not holes:
                return homeless
            only = words.for_number(f"{key}.only", len(holes))
            return f"{say(only, holes=listing(holes), pegs=pictures.pegs(color))} {homeless}"
        case "over_limit", _:
            return say(key, pegs=words.amounts(about))
        case "five_pegs", _:
            return say(key, pegs=pictures.pegs(*colors_of(about)), count=count)
        case "no_code", rows:
            return say(words.for_number(key, len(rows)), rows=listing(row.number for row in rows))
        case "clash", (row,):
            would = feedback(words.by_hole(about), words.by_hole(row.places))
            return say(key, **_about_row(row), would=pictures.feedback(*would))
        case "too_many.white", (row,):
            white = (
                say("feedback.light", count=row.light) if row.light else say("feedback.no_light")
            )
            return say(key, row=row.number, pegs=words.pictured(about), count=count, white=white)
        case "too_few_left", _:
            return say(key, pegs=words.singled_out(about, COPIES), count=count)
        case "too_few.pegs" | "too_few.black" | "under_four", (row,) if not about:
            return say(f"{key}.none", **_about_row(row))
        case "too_few.pegs", (row,):
            left = say(f"{key}.left", pegs=words.singled_out(about, row.copies), count=count)
            return f"{say(key, **_about_row(row), count=row.pegs)} {left}"
        case "under_four", (row,):
            needs = say(key, **_about_row(row), count=row.pegs, missing=HOLES - row.pegs)
            return f"{needs} {say(f'{key}.left', pegs=words.extras(about), count=count)}"
        case "over_four", (row,):
            return _too_few_in_common(about, row)
    return say(key, **_about_row(found.clues[0]), pegs=words.pictured(about), count=count)


def _too_few_in_common(sure: Claims, row: Clue) -> str:
    """Draws the secret's four pegs, and names those for which the row could earn feedback."""
    unknown = HOLES - sure.bit_count()
    secret = say("but.over_four.secret", pegs=pictures.pegs(*colors_of(sure), *[0] * unknown))
    earners = [pictures.pegs(color) for color in colors_of(sure & row.copies)]
    most = len(earners) + unknown
    if most == 0:
        return f"{secret} {say('but.over_four.none', **_about_row(row))}"
    if unknown:
        earners.append(say("claim.unknown", count=unknown))
    lacking = words.lacking(sure & ~row.copies, pictures.pegs)
    rest = say(
        "but.over_four", **_about_row(row), lacking=lacking, pegs=listing(earners), count=most
    )
    return f"{secret} {rest}"


def common_ground(table: Deduction, known: Knowledge) -> list[str]:
    """Says how many ways are left. Each further item is one thing that leads to a finding."""
    left = [way for way in table.ways if way.contradiction is None]
    has_lost_none = 1 < len(left) == len(table.ways)
    sentences = [say("left.all") if has_lost_none else say("left.some", count=len(left))]
    if table.is_last_resort or table.clue is None:
        return sentences if len(left) == 1 else [*sentences, say("left.shared")]
    if len(left) > 1:
        return sentences + _shared(_news(table, known), table.clue, table.why)
    true, row = left[0].true, table.clue.number
    if table.why == "ways.both":
        black, white = words.pictured(true & PLACES), words.extras(_whites(left[0]))
        return [*sentences, say("left.ways.both", row=row, black=black, white=white)]
    return [
        *sentences,
        say(f"left.{table.why}", row=row, pegs=words.pictured(true & PLACES or true)),
    ]


def _shared(news: Knowledge, row: Clue, why: str) -> list[str]:
    """Says what all the ways that are left have, what none of them has, and what that means."""
    sentences = []
    if placed := news.true & PLACES:
        sentences.append(say("left.each_has", pegs=words.pictured(placed)))
    if present := news.true & COPIES:
        every_copy = Knowledge(0, 0).supposing(present, 0).true
        sentences.append(say("left.each_has", pegs=words.amounts(every_copy)))
    if barred := news.false & PLACES:
        sentences.append(say("left.no_black", pegs=words.pictured(barred)))
    if idle := words.limits(news.false):
        if why == "ways.black":
            meaning = say("left.no_white", row=row.number, pegs=words.any_extra(idle))
        else:
            meaning = say("left.idle", row=row.number, pegs=words.extras(idle, "claim.row_copy"))
        sentences.append(f"{say('left.none_has', pegs=words.any_amount(idle))} {meaning}")
    return sentences


def _about_row(row: Clue) -> dict[str, object]:
    return {"row": row.number, "feedback": pictures.feedback(row.dark, row.light)}
