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
    each,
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
        case "last_hole" | "used_up":
            return say(key, pegs=pictures.pegs(colors_of(about)[0]), count=count)
        case "four_known":
            return say(key, pegs=words.amounts(about))
        case "ways.codes":
            return say(key)
        case "repeated_color" if row:
            return say(key, **_about_row(row), pegs=words.amounts(about), count=count)
    assert row
    count = row.dark if deduction.counts_black else row.pegs
    sentence = say(key, **_about_row(row), count=count, pegs=words.pictured(about))
    if deduction.why == "accounted_for.pegs" and (apart := _placed_apart(about, row, known)):
        return f"{sentence} {say('why.color_repeats', pegs=words.pictured(apart))}"
    sure = known.true & (row.places if deduction.counts_black else row.copies)
    if deduction.ways and sure and not deduction.is_last_resort:
        key = "why.ways.both.include" if deduction.why == "ways.both" else "why.ways.include"
        pegs = words.pictured(sure) if deduction.counts_black else words.amounts(sure)
        return f"{sentence} {say(key, pegs=pegs)}"
    return sentence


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
    if table.why == "ways.both" and (row := table.clue):
        white = pictures.pegs(*colors_of(_whites(way)))
        dark, light = pictures.feedback(row.dark, 0), pictures.feedback(0, row.light)
        return say("way.both", dark=dark, black=in_holes, light=light, white=white)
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
    return way.true & COPIES & ~true_of(tuple(colors_of(way.true & PLACES)))


def ruled_out(false: Claims, table: Deduction) -> list[str]:
    """Says why supposing a way of this table makes these claims false."""
    if not false or not table.clue:
        return []
    row = table.clue.number
    if not false & COPIES:
        return [say("then.misplaced", row=row), *words.so(Knowledge(0, false))]
    if table.why == "ways.both" and false & PLACES:
        # The peg that is barred from its hole may have earned white, so it is not one of the rest.
        no_black = say("then.no_other_black", lacking=words.lacking(false & PLACES))
        return [*ruled_out(false & COPIES, table), no_black]
    return [say("then.unmatched", row=row, lacking=words.lacking(false))]


def consequence(deduction: Deduction, supposed: Knowledge) -> str:
    """The reason of a plain step that is made while a way is supposed."""
    if deduction.why != "used_up":
        return why(deduction, supposed)
    peg = pictures.pegs(colors_of(deduction.about)[0])
    return say("then.used_up", pegs=peg, count=deduction.about.bit_count())


def failure(found: Contradiction, supposed: Knowledge) -> str:
    """Says why a way cannot be. `supposed` is all that would be known if it were true."""
    key, about = f"but.{found.why}", found.about
    count = about.bit_count()
    match found.why, found.clues:
        case "no_color", _:
            return say(key, hole=words.holes_of(about)[0])
        case "no_hole", _:
            color = colors_of(about)[0]
            holes = (PLACES_OF[color] & ~supposed.false).bit_count()
            key = key if holes else f"{key}.none"
            return say(key, pegs=pictures.pegs(color), times=words.times(count), count=holes)
        case "over_limit" | "five_pegs", _:
            return say(key, pegs=words.amounts(about), count=count)
        case "no_code", rows:
            return say(words.for_number(key, len(rows)), rows=listing(row.number for row in rows))
        case "clash", (row,):
            would = feedback(words.by_hole(about), words.by_hole(row.places))
            return say(key, **_about_row(row), would=pictures.feedback(*would))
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
            pegs, total = words.extras(about), row.pegs + count
            return say(key, **_about_row(row), count=row.pegs, pegs=pegs, total=total)
    return say(key, **_about_row(found.clues[0]), pegs=words.pictured(about), count=count)


def common_ground(table: Deduction, known: Knowledge) -> list[str]:
    """Says how many ways are left, and what about them leads to the table's findings."""
    left = [way for way in table.ways if way.contradiction is None]
    has_lost_none = 1 < len(left) == len(table.ways)
    sentences = [say("left.all") if has_lost_none else say("left.some", count=len(left))]
    if table.is_last_resort or table.clue is None:
        return sentences if len(left) == 1 else [*sentences, say("left.shared")]
    if len(left) > 1:
        return _shared(table, _news(table, known), sentences, table.clue.number)
    true, row = left[0].true, table.clue.number
    if table.why == "ways.both":
        black, white = words.pictured(true & PLACES), words.extras(_whites(left[0]))
        return [*sentences, say("left.ways.both", row=row, black=black, white=white)]
    return [
        *sentences,
        say(f"left.{table.why}", row=row, pegs=words.pictured(true & PLACES or true)),
    ]


def _shared(table: Deduction, news: Knowledge, how_many: list[str], row: int) -> list[str]:
    """A finding comes from the ways that failed, or from what holds in all those that are left."""
    left = [way for way in table.ways if not way.contradiction]
    denied = news.false & PLACES | words.limits(news.false)
    failed = [way.true & denied for way in table.ways if way.true & denied]
    refuted = sum(claim for claim in each(denied) if any(claim & true for true in failed))
    sentences = list(how_many)
    if failed:
        key = words.for_number("left.failed", len(failed))
        sentences.insert(0, say(key, pegs=words.any_way_with(refuted)))
    if placed := news.true & PLACES:
        sentences.append(say("left.each_has", pegs=words.pictured(placed)))
    if present := news.true & COPIES:
        every_copy = Knowledge(0, 0).supposing(present, 0).true
        sentences.append(say("left.each_has", pegs=words.amounts(every_copy)))
    if idle := denied & COPIES & ~refuted:
        earners = dict.fromkeys(pictures.pegs(*colors_of(way.true & COPIES)) for way in left)
        if len(earners) > 1:
            sentences.append(say("left.earners", row=row, pegs=words.either(earners)))
        sentences.append(say("left.idle", row=row, pegs=words.extras(idle, "claim.row_copy")))
    return sentences


def _about_row(row: Clue) -> dict[str, object]:
    return {"row": row.number, "feedback": pictures.feedback(row.dark, row.light)}
