"""Writes the sentences of a step of reasoning.

A simple step has a reason and its findings. A step that tries several possibilities (a *table*,
whose possibilities are its *ways*) has a question, a "Suppose ..." and a "But then ..." for each
possibility that fails, and a conclusion.
"""

from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    PLACEMENTS,
    PLACEMENTS_OF,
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
    """Returns the text that opens a step, such as "Row 2 got no black, so ...".

    For a step that tries several possibilities, that is the question which they answer. `known` is
    what was known before the step.
    """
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
    """Returns sentences such as "They must include red", to follow a question about a row.

    They name the pegs that are already known to have earned feedback. That tells the reader why no
    possibility without those pegs is listed.
    """
    placed, present = known.true & row.placements, known.true & row.copies
    sentences = []
    if table.counts_black and placed:
        sentences.append(say("why.ways.include", pegs=words.pictured(placed)))
    if not table.counts_black and present:
        sentences.append(say("why.ways.include", pegs=words.amounts(present)))
    if table.why == "ways.black" and (unplaced := present & ~_copies_in(placed)):
        sentences.append(say("why.ways.no_white", pegs=words.extras(unplaced)))
    return sentences


def _copies_in(placements: Claims) -> Claims:
    """Turns facts about holes into facts about how often the secret has each color.

    For example, red in holes 1 and 3 gives "the secret has a red" and "it has a second red".
    """
    return true_of(tuple(colors_of(placements & PLACEMENTS))) & COPIES


def _placed_apart(earners: Claims, row: Clue, known: Knowledge) -> Claims:
    """Returns the known pegs for which a reader might expect more white than the row got.

    Suppose that hole 1 is known to be red, and the row has red in hole 2. That red seems to deserve
    white. Yet it can earn black, because the secret may have a second red.
    """
    apart = 0
    for color in set(colors_of(earners)):
        placed = PLACEMENTS_OF[color] & known.true
        if not placed & row.placements:
            apart |= placed
    return apart if len(set(colors_of(apart))) > row.light else 0


def findings(deduction: Deduction, known: Knowledge) -> list[str]:
    """Returns a sentence for each thing that the step proves, such as "Hole 2 is red."

    `known` is what was known before the step.
    """
    news = _news(deduction, known)
    if deduction.why in ("four_known", "all_four"):
        return [*words.facts(Knowledge(news.true, 0)), say("known.nothing_else")]
    return words.facts(news)


def _news(deduction: Deduction, known: Knowledge) -> Knowledge:
    """Returns what the step proves, without what goes without saying.

    For example, if it proves that hole 1 is red, then "hole 1 is not blue" is left out.
    """
    placed, absent = deduction.true & PLACEMENTS, deduction.false & FIRST_COPIES
    implied = known.supposing(placed, absent)
    return Knowledge(placed | implied.open(deduction.true), absent | implied.open(deduction.false))


def way_picture(way: Way, table: Deduction) -> str:
    """Returns the picture of pegs that labels one of the possibilities that a step tries.

    If the possibility says which holes the pegs are in, they are drawn in those holes. If it only
    says that the secret has them, they are drawn side by side.
    """
    placed = way.true & PLACEMENTS
    if not placed:
        return pictures.pegs(*colors_of(way.true))
    if table.why.startswith("ways.codes"):
        return pictures.code(words.by_hole(placed))
    in_holes = pictures.holes(words.by_hole(placed))
    if table.why == "ways.both":
        return say("way.both", black=in_holes, white=pictures.pegs(*colors_of(_whites(way))))
    return in_holes


def supposition(way: Way, table: Deduction, key: str = "suppose") -> str:
    """Returns the sentence that introduces a possibility, such as "Suppose the secret has red."

    With the `key` "still" it begins "We are still supposing", for a later screen about the same
    possibility.
    """
    placed = way.true & PLACEMENTS
    if table.why.startswith("ways.codes"):
        return say("suppose.code", code=way_picture(way, table))
    if table.why == "ways.both":
        return say(f"{key}.both", black=words.pictured(placed), white=words.extras(_whites(way)))
    return say(key, pegs=words.pictured(placed) if placed else words.amounts(way.true))


def _whites(way: Way) -> Claims:
    """Returns the pegs that earn white in this possibility: in the secret, but in no named hole."""
    return way.true & COPIES & ~_copies_in(way.true)


def ruled_out(false: Claims, table: Deduction) -> list[str]:
    """Returns sentences that say what a supposition rules out, and why.

    For example: "Then no other peg of row 2 earned black. So hole 3 can't be red." `false` has the
    claims that are ruled out, and `table` is the step that makes the supposition.
    """
    sentences = []
    for key, claims in (("then.unmatched", false & COPIES), ("then.misplaced", false & PLACEMENTS)):
        if claims and table.clue:
            sentences += [say(key, row=table.clue.number), *words.so(Knowledge(0, claims))]
    return sentences


def consequence(deduction: Deduction, supposed: Knowledge) -> str:
    """Returns the reason for a follow-up step that is made while a possibility is supposed."""
    if deduction.why != "used_up":
        return why(deduction, supposed)
    peg = pictures.pegs(colors_of(deduction.about)[0])
    return say("then.used_up", pegs=peg, count=deduction.about.bit_count())


def failure(found: Contradiction, known: Knowledge, supposed: Knowledge) -> str:
    """Returns the text that says why a supposition fails, such as "But then row 3 would get ...".

    `known` is what was known before the step. `supposed` also has the supposition and what followed
    from it.
    """
    key, about = f"but.{found.why}", found.about
    count = about.bit_count()
    match found.why, found.clues:
        case "no_color", _:
            possible = sum(copy(color, 1) for color in colors_of(about & ~known.false))
            return say(key, hole=words.holes_of(about)[0], pegs=words.any_of(possible))
        case "no_hole", _:
            color = colors_of(about)[0]
            holes = words.holes_of(PLACEMENTS_OF[color] & ~supposed.false)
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
            would = feedback(words.by_hole(about), words.by_hole(row.placements))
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
    """Explains that the supposed secret shares too few pegs with a row to give it its feedback.

    The text shows the secret's four pegs, with a question mark for each unknown one. Then it names
    those that could earn feedback in the row.
    """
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
    """Returns the sentences that sum up a step, after it has tried all its possibilities.

    The first says how many possibilities remain, such as "Only one way is left." The others
    describe the one that remains, or say what the remaining ones have in common, such as "Each of
    them has red."
    """
    left = [way for way in table.ways if way.contradiction is None]
    has_lost_none = 1 < len(left) == len(table.ways)
    sentences = [say("left.all") if has_lost_none else say("left.some", count=len(left))]
    if table.is_last_resort or table.clue is None:
        return sentences if len(left) == 1 else [*sentences, say("left.shared")]
    if len(left) > 1:
        return sentences + _shared(_news(table, known), table.clue, table.why)
    true, row = left[0].true, table.clue.number
    if table.why == "ways.both":
        black, white = words.pictured(true & PLACEMENTS), words.extras(_whites(left[0]))
        return [*sentences, say("left.ways.both", row=row, black=black, white=white)]
    return [
        *sentences,
        say(f"left.{table.why}", row=row, pegs=words.pictured(true & PLACEMENTS or true)),
    ]


def _shared(news: Knowledge, row: Clue, why: str) -> list[str]:
    """Returns sentences about what the remaining possibilities have in common.

    For example: "Each of them has red. None of them has blue. So blue in row 2 earned nothing."
    """
    sentences = []
    if placed := news.true & PLACEMENTS:
        sentences.append(say("left.each_has", pegs=words.pictured(placed)))
    if present := news.true & COPIES:
        every_copy = Knowledge(0, 0).supposing(present, 0).true
        sentences.append(say("left.each_has", pegs=words.amounts(every_copy)))
    if barred := news.false & PLACEMENTS:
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
