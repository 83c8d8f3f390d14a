"""Deductions put into words: why, and what is now known."""

from typing import NamedTuple

from mastermind.coach.reasoning.claims import (
    ALL_HOLES,
    COPIES,
    COPIES_OF,
    FIRST_COPIES,
    MEANING,
    PLACES,
    Claims,
    Knowledge,
    copy,
    each,
    place,
    with_fewer,
)
from mastermind.coach.reasoning.inference import Inference
from mastermind.coach.reasoning.proof import Cases, Deduction
from mastermind.game.notation import format_code
from mastermind.game.rules import COLORS, HOLES
from mastermind.text import CATALOG, alternatives, color_name, listing, say

_LISTED_CODES = 4


class Fact(NamedTuple):
    """Of these holes, at least `least` and at most `most` hold one of these colors."""

    colors: tuple[int, ...]
    holes: tuple[int, ...]
    least: int
    most: int


def facts_of(found: Inference, after: Knowledge) -> tuple[Fact, ...]:
    every, out = tuple(ALL_HOLES), _colors(found.false & FIRST_COPIES)
    facts = [Fact((color,), (hole,), 1, 1) for color, hole in _meanings(found.true & PLACES)]
    for color in _colors((found.true | found.false) & COPIES):
        least = (COPIES_OF[color] & after.true).bit_count()
        is_limited = found.false & COPIES_OF[color]
        most = (COPIES_OF[color] & ~after.false).bit_count() if is_limited else HOLES
        facts += [Fact((color,), every, least, most)] if color not in out else []
    facts += [Fact(out, every, 0, 0)] if out else []
    for hole in ALL_HOLES:
        if barred := tuple(color for color in COLORS if found.false & place(hole, color)):
            facts.append(Fact(barred, (hole,), 0, 0))
    return tuple(facts)


def what_is_known(facts: tuple[Fact, ...], colors_left: dict[int, list[int]]) -> str:
    """`colors_left` is by hole. Where it is shorter, a fact about a hole says what it leaves."""
    sentences, present, barred = [], [], []
    for colors, holes, least, most in facts:
        names = listing(map(color_name, colors))
        if len(holes) == 1 and least:
            sentences.append(say("known.hole", hole=holes[0], color=names))
        elif len(holes) == 1 and len(colors) > len(colors_left[holes[0]]) > 0:
            left = listing(map(color_name, colors_left[holes[0]]))
            sentences.append(say("known.left", hole=holes[0], colors=left))
        elif len(holes) == 1:
            barred += [say("claim.place", color=color_name(each), hole=holes[0]) for each in colors]
        elif most == 0:
            sentences.append(say("known.absent", colors=names))
        elif len(colors) > 1:
            key = "known.group.exactly" if least == most else "known.group.least"
            sentences.append(say(key, count=least, colors=alternatives(map(color_name, colors))))
        elif least == most:
            sentences.append(say("known.exactly", count=least, color=names))
        elif least == 1 and most == HOLES:
            present.append(names)
        else:
            key, count = ("known.least", least) if most == HOLES else ("known.most", most)
            sentences.append(say(key, count=count, color=names))
    sentences += [say("known.present", colors=listing(present))] if present else []
    sentences += [say("known.barred", pegs=listing(barred))] if barred else []
    return " ".join(sentences)


def why(deduction: Deduction) -> str:
    argument = deduction.argument
    if argument is None:
        return sentence("why", deduction.found)
    (color, number), denial = MEANING[argument.claim], "not_" if argument.is_denied else ""
    kind = "place" if argument.claim & PLACES else "present" if number == 1 else "copies"
    opening = say(f"suppose.{denial}{kind}", color=color_name(color), hole=number, count=number)
    if isinstance(argument, Cases):
        return f"{opening} {_cases(argument)}"
    consequences = map(_consequence, argument.consequences)
    return " ".join([opening, *consequences, sentence("but", argument.refutation)])


def sentence(part: str, found: Inference) -> str:
    key = f"{part}.{found.why}"
    key += ".besides" if found.besides and f"{key}.besides" in CATALOG else ""
    row, other, *_ = *found.rows, 0, 0
    named = {"about": names_of(found.about), "besides": names_of(found.besides)}
    holes = listing(sorted({hole for _, hole in _meanings(found.about & PLACES)}) or [""])
    return say(key, row=row, other=other, count=found.amount, of=found.of, holes=holes, **named)


def names_of(claims: Claims) -> str:
    """Such as "red in hole 1", "blue", "blue twice" or "another blue"."""
    names = [
        say("claim.place", color=color_name(c), hole=hole) for c, hole in _meanings(claims & PLACES)
    ]
    for color in _colors(claims & COPIES):
        name, count = color_name(color), (claims & COPIES_OF[color]).bit_count()
        if claims & copy(color, 1):
            names.append(name if count == 1 else say("claim.times", color=name, times=count))
        else:
            names.append(say("claim.more", color=name, count=count))
    return listing(names) if names else ""


def _consequence(found: Inference) -> str:
    """The short form of a step, in one sentence."""
    what = "black" if (found.true or found.false) & PLACES else "pegs"
    key = _SHORT_FORMS.get(found.why, f"{'needs' if found.true else 'bars'}.{what}")
    about = names_of(with_fewer(found.true or found.false))
    row, *_ = *found.rows, 0
    return say(f"then.{key}", row=row, about=about)


_SHORT_FORMS = {
    "last_color": "last",
    "last_hole": "last",
    "used_up": "used_up",
    "four_known": "used_up",
    "black_or_out": "bars.white",
    "must_be_black": "not_white",
    "rest.known": "no_room",
    "little_room": "no_room",
    "rest.only": "missed",
    "black_needs_it": "costs_black",
    "one_to_spare": "costs_black",
}


def _cases(cases: Cases) -> str:
    codes = [format_code(code) for code in cases.codes]
    if not 0 < len(codes) <= _LISTED_CODES:
        return say("cases.many", count=len(codes), row=cases.row)
    return say("cases.few", count=len(codes), codes=listing(codes), row=cases.row)


def _meanings(claims: Claims) -> list[tuple[int, int]]:
    return [MEANING[claim] for claim in each(claims)]


def _colors(claims: Claims) -> tuple[int, ...]:
    return tuple(sorted({color for color, _ in _meanings(claims)}))
