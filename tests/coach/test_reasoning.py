"""The steps of `explain`, held against the oracle by brute force."""

import json
import random
import re
import subprocess
import sys
from functools import cache, reduce
from itertools import pairwise
from operator import and_, or_

from mastermind import Level, explain, riddle
from mastermind.coach.reasoning import arguments, obstacles, slides, steps, words
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    IN_HOLE,
    MEANING,
    PLACEMENTS,
    Knowledge,
    clues_of,
    copy,
    each,
    placement,
)
from mastermind.coach.reasoning.contradictions import struck
from mastermind.coach.reasoning.deductions import Contradiction, Way
from mastermind.coach.reasoning.grounds import earlier_grounds, grounds_in_way
from mastermind.coach.search import finish
from mastermind.coach.solving import checked_rows
from mastermind.text import english, pictures, say
from tests.support import oracle
from tests.support.histories import sloppy_round
from web.bundle.tools import ROOT

SEEDS = range(10)
# Positions with rare kinds of argument, which the seeded ones lack.
RARE = [
    "hard 5314=1,2 2151=0,1 2528=0,1 8371=1,2",
    "easy 2233=1,2 2325=2,1 2216=2,1",
    "easy 1331=2,0 2211=2,0 4431=1,0 3224=0,0",
    "easy 4522=0,2 2616=0,2 3553=0,0 4455=0,1",
    "medium 4137=1,2 2234=2,0",
    "easy 1551=1,0 4333=0,0 2556=1,0",
    "easy 3633=1,0 2421=1,0 1625=2,0 6136=0,1",
    "easy 3262=1,0 1662=0,1 1451=0,1 5345=0,1",
]
LOOKS_WRONG = "easy 2231=1,2 2645=2,0 4125=2,0"
# These arguments point to the grid instead of naming each fact.
READ_OFF_THE_GRID = ("last_color", "no_color")
# These name the limits that they need, and leave it to the grid to show which colors are gone.
COUNT_WHAT_IS_LEFT = ("under_four", "too_few_left")


def where(level, holds):
    """The set of codes for which `holds` is true, as the bits of a number."""
    return sum(1 << rank for rank, code in enumerate(oracle.codes(level)) if holds(code))


def all_of(level, sets):
    return reduce(and_, sets, everything(level))


def implies(these, those):
    return not these & ~those


@cache
def everything(level):
    return where(level, bool)


@cache
def by_feedback(level, guess):
    sets = {}
    for rank, code in enumerate(oracle.codes(level)):
        earned = oracle.feedback(code, guess)
        sets[earned] = sets.get(earned, 0) | 1 << rank
    return sets


def fitting(level, row):
    return by_feedback(level, row[0])[row[1:]]


@cache
def holding(level, fact):
    colors, holes, least, most = fact
    return where(
        level, lambda code: least <= sum(int(code[h - 1]) in colors for h in holes) <= most
    )


def having(level, true, false=0):
    def of_claim(claim):
        color, number = MEANING[claim]
        fact = (
            ((color,), (number,), 1, 1)
            if claim & PLACEMENTS
            else ((color,), (1, 2, 3, 4), number, 4)
        )
        return holding(level, fact)

    return all_of(level, [*map(of_claim, each(true)), *(~of_claim(claim) for claim in each(false))])


def colors_by_hole(level, codes):
    return [[c for c in range(1, 9) if codes & holding(level, ((c,), (h,), 1, 1))] for h in IN_HOLE]


def for_engine(level, rows):
    return checked_rows(Level(level), [(tuple(map(int, code)), counts) for code, *counts in rows])


def read(position):
    level, *rows = position.split()
    return level, tuple((row[:4], int(row[5]), int(row[7])) for row in rows)


def seeded(level, seed):
    """The first row, the first two rows, and so on, of a riddle and of a careless round."""
    puzzle = [("".join(map(str, g)), *f) for g, f in riddle(level, seed, seed % 5 + 1).rows]
    secret, guesses = sloppy_round(level, random.Random(seed), care=0.3)
    played = [(guess, *oracle.feedback(secret, guess)) for guess in guesses]
    return [tuple(rows[: end + 1]) for rows in (puzzle, played) for end in range(len(rows))]


@cache
def positions():
    drawn = [(level, rows) for level in oracle.LEVELS for s in SEEDS for rows in seeded(level, s)]
    return [*drawn, *map(read, [*RARE, LOOKS_WRONG])]


@cache
def walked(level, rows):
    return finish(steps.walk(Level(level), for_engine(level, rows)))


def check_facts(level, rows):
    def fit(numbers):
        return all_of(level, (fitting(level, rows[number - 1]) for number in numbers))

    def hold(facts):
        return all_of(level, (holding(level, fact) for fact in facts))

    held, found = everything(level), explain(level, for_engine(level, rows))
    for step, shown in zip(found.steps, walked(level, rows).steps, strict=True):
        assert step.facts
        assert implies(held & fit(step.rows), hold(step.facts)), "does not follow"
        assert {int(n) for n in re.findall(r"[Rr]ow (\d+)", step.text)} <= set(step.rows)
        assert bool(step.ways) == (step.technique == "ways")
        if step.ways:
            asked = fit([shown.deduction.clue.number] if shown.deduction.clue else [])
            listed = reduce(or_, (hold(way.facts) for way in step.ways))
            assert implies(held & asked, listed), "a way is missing"
        for way in step.ways:
            if way.struck_by:
                assert not held & hold(way.facts) & fit(way.struck_by), "struck without cause"
            else:
                assert implies(held & hold(way.facts), hold(step.facts)), "not shared"
        held &= hold(step.facts)
        assert implies(held, having(level, *shown.after)), "the grid shows more than was found"
    codes = fit(range(1, len(rows) + 1))
    assert found.left == codes.bit_count()
    assert colors_by_hole(level, held) == colors_by_hole(level, codes)


def test_every_fact_and_every_way_is_true_and_together_they_settle_all():
    for position in positions():
        check_facts(*position)


def check_reason(level, rows, reason, supposed):
    """The pegs that a contradiction names must really earn the feedback that it claims."""
    about, count = reason.about, reason.about.bit_count()
    if reason.why.startswith(("too_many", "over", "five_pegs", "no_hole")):
        assert implies(about, supposed.true)
    if reason.why == "too_few_left":
        assert implies(COPIES & ~about, supposed.false)
        assert count < 4
    if not reason.clues:
        assert not having(level, *supposed)
        return
    if reason.why == "no_code":
        fit = (fitting(level, rows[clue.number - 1]) for clue in reason.clues)
        assert not having(level, *supposed) & all_of(level, fit)
        return
    (clue,) = reason.clues
    guess, dark, light = rows[clue.number - 1]

    def earned(true=0, false=0):
        codes = having(level, true, false)
        return [feedback for feedback, some in by_feedback(level, guess).items() if some & codes]

    def without_all_but_these(among):
        assert implies(among & ~about, supposed.false)
        return earned(false=among & ~about)

    match reason.why:
        case "too_many.pegs":
            assert min(map(sum, earned(about))) >= count > dark + light
        case "too_many.black":
            assert min(earned(about))[0] >= count > dark
        case "too_many.white":
            barred = clue.placements & supposed.false
            assert all(white >= count > light for _, white in earned(about, barred))
        case "too_few.pegs":
            assert max(map(sum, without_all_but_these(clue.copies))) <= count < dark + light
        case "too_few.black":
            assert max(without_all_but_these(clue.placements))[0] <= count < dark
        case "over_four":
            most = 4 - (about & ~clue.copies).bit_count()
            assert max(map(sum, earned(about))) <= most < dark + light
        case "under_four":
            outside = COPIES & ~clue.copies
            assert min(map(sum, without_all_but_these(outside))) + count >= 4 > dark + light + count
        case _:
            assert reason.why == "clash"
            assert earned(about) != [(dark, light)]


def check_way(level, rows, way, known):
    stages = way.followed(known)
    assert implies(
        having(level, known.true | way.true, known.false | way.false), having(level, *stages[0])
    )
    for consequence, before, after in zip(way.consequences, stages, stages[1:], strict=False):
        row = [fitting(level, rows[number - 1]) for number in consequence.rows]
        assert implies(having(level, *before) & all_of(level, row), having(level, *after))
    if way.contradiction:
        check_reason(level, rows, way.contradiction, stages[-1])


def test_every_reason_is_true():
    for level, rows in positions():
        for step in walked(level, rows).steps:
            for way in step.deduction.ways:
                check_way(level, rows, way, step.before)


def follows(level, rows, argument, codes):
    """Whether the argument holds for these codes, given only the rows that it names."""
    codes &= all_of(level, (fitting(level, rows[clue.number - 1]) for clue in argument.clues))
    if isinstance(argument, Contradiction):
        return not codes
    if argument.ways:
        return implies(codes, reduce(or_, (having(level, *way[:2]) for way in argument.ways)))
    return implies(codes, having(level, argument.true, argument.false))


def check_grounds(level, rows, step):
    found, known = step.deduction, step.before
    if not found.is_last_resort and found.why not in READ_OFF_THE_GRID:
        named = having(level, *earlier_grounds(found, known))
        assert implies(having(level, *known), named)
        assert follows(level, rows, found, named), found.why
    for way in (way for way in found.ways if way.contradiction and not found.is_last_resort):
        stages = [known, *way.followed(known)]
        for at, argument in enumerate([*way.consequences, way.contradiction]):
            grounds = grounds_in_way(argument, way, at, known)
            for facts, stage in zip(grounds, stages, strict=False):
                assert implies(facts.true, stage.true)
                assert implies(facts.false, stage.false)
            # The sentence for these blames the supposition alone.
            assert implies(having(level, *way[:2]), having(level, 0, grounds[1].false))
            named = all_of(level, (having(level, *facts) for facts in [*grounds, (way.true, 0)]))
            if argument.why in COUNT_WHAT_IS_LEFT:
                named &= having(level, 0, known.false & FIRST_COPIES)
            assert argument.why in READ_OFF_THE_GRID or follows(level, rows, argument, named)


def test_the_facts_that_an_argument_names_are_known_and_are_enough():
    for level, rows in positions():
        for step in walked(level, rows).steps:
            check_grounds(level, rows, step)


def check_obstacle(level, line, step, way, supposed):
    """The reason that a line gives must by itself keep its peg out of its hole."""
    hole, number = int(line.split()[1]), re.search(r"(?:step|row) (\d+)", line)
    color, *other = (p.numbers[0] for p in pictures.pieces(line) if not isinstance(p, str))
    if other:
        assert supposed.true & placement(hole, *other)
        assert other != [color]
    elif "from step" in line:
        assert not having(level, *step.stages[int(number[1])]) & having(
            level, placement(hole, color)
        )
    elif "extra black" in line:
        assert int(number[1]) == step.deduction.clue.number
        assert placement(hole, color) & step.deduction.clue.placements & ~way.true
        assert (way.true & PLACEMENTS).bit_count() == step.deduction.clue.dark
    elif "is out" in line:
        assert supposed.false & copy(color, 1)
    else:
        assert supposed.false & placement(hole, color)


def test_each_reason_why_a_hole_cannot_have_a_peg_is_true():
    for level, rows in positions():
        for slide in (slide for slide in every_slide((level, rows)) if slide.way):
            way = slide.step.deduction.ways[slide.way - 1]
            for paragraph in slide.paragraphs:
                for line in paragraph.sentences if paragraph.kind == "list" else ():
                    supposed = way.followed(slide.step.before)[-1]
                    check_obstacle(level, line, slide.step, way, supposed)


def every_slide(position):
    return [slide for step in walked(*position).steps for slide in slides.slides_of(step)]


def test_no_step_says_what_an_earlier_one_said():
    for position in positions():
        endings = [slide.paragraphs[-1] for slide in every_slide(position) if slide.ends_step]
        said = [finding for ending in endings for finding in ending.sentences]
        assert all(ending.sentences for ending in endings), position
        assert len(set(said)) == len(said), position


def test_a_slide_lights_the_rows_it_names_and_never_puts_two_numbers_side_by_side():
    for position in positions():
        for slide in every_slide(position):
            text = "".join(map(as_seen, pictures.pieces(slide.text)))
            assert {int(row) for row in re.findall(r"[Rr]ow (\d+)", text)} <= slide.rows
            assert not re.search(r"[\d@][.:]? [\d@]|\d, @|@, \d", text), text


def test_only_the_first_slide_of_a_way_begins_with_suppose():
    for position in positions():
        for before, slide in pairwise(every_slide(position)):
            goes_on = slide.way == before.way > 0
            assert slide.text.startswith("We are still supposing") == goes_on
            assert slide.text.startswith("Suppose") == (slide.way > 0 and not goes_on)


def test_a_long_list_is_explained_from_the_rows_that_matter_under_their_own_numbers():
    level, (first, *others) = read(RARE[2])
    rows = (first,) * 500 + tuple(others) * 100
    check_facts(level, rows)
    used = {row for step in explain(level, for_engine(level, rows)).steps for row in step.rows}
    assert max(used) > 500
    assert used <= {1, 501, 502, 503}


def as_seen(piece):
    """Each picture of pegs becomes @, and each picture of feedback becomes *."""
    if isinstance(piece, str):
        return piece
    return "*" if piece.kind == "feedback" else "@"


def test_a_line_that_looks_wrong_says_why_it_is_right():
    found = explain("easy", for_engine(*read(LOOKS_WRONG)))
    assert any("But a color can be in two holes" in step.text for step in found.steps)


def test_a_few_codes_that_are_left_are_named():
    level, rows = read("easy 1331=2,0 2211=2,0 4431=1,0 3224=0,0")
    last = explain(level, for_engine(level, rows)).steps[-1]
    assert re.findall(r"\d{4}", last.text) == oracle.possible(level, rows)


def test_every_sentence_of_a_step_is_used(monkeypatch):
    used = set()
    for module in (arguments, obstacles, slides, words):
        monkeypatch.setattr(module, "say", lambda key, **more: used.add(key) or say(key, **more))
    for position in positions():
        assert not any("{" in slide.text for slide in every_slide(position))
    # No known position leaves only the pegs of one row, so this case is made by hand.
    (row,) = clues_of({1: ((1, 2, 3, 4), (1, 1))})
    only_its_pegs = Knowledge(0, COPIES & ~row.copies)
    found = struck(Way(0, 0), only_its_pegs, [row], 0).contradiction
    arguments.failure(found, only_its_pegs, only_its_pegs)
    prefixes = ("ask.", "why.", "then.", "but.", "left.")
    assert {key for key in english.reasoning.CATALOG if key.startswith(prefixes)} - used == set()


def run(*arguments):
    command = [sys.executable, "-m", "mastermind", *arguments]
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


def test_the_terminal_prints_what_the_readme_shows():
    readme = (ROOT / "README.md").read_text("utf-8")
    ((command, shown),) = re.findall(r"\$ mastermind (explain .*)\n([^`]*)", readme)
    assert run(*command.split()) == shown


def test_the_terminal_gives_each_way_its_own_line():
    question, *ways, conclusion = (
        run("explain", "1145=2,0", "5161=2,0", "3454=0,2").partition("\n2. ")[0].splitlines()
    )
    assert question.endswith("?")
    assert ways
    assert all(way.startswith("   Suppose") and way.count("Suppose") == 1 for way in ways)
    assert "Suppose" not in conclusion


def test_the_terminal_prints_json():
    printed = json.loads(run("explain", "--json", "6521=0,0", "4423=2,1", "2312=1,0"))
    first = printed["steps"][0]
    assert (printed["left"], first["rows"], first["technique"]) == (1, [1], "no_pegs")
    assert first["text"].startswith("Row 1 got no pegs, so")
    assert first["facts"] == [
        {"colors": [1, 2, 5, 6], "holes": [1, 2, 3, 4], "least": 0, "most": 0}
    ]
    assert first["ways"] == []
    printed = json.loads(run("explain", "--json", "6341=0,1", "3631=1,1", "4524=0,1"))
    ways = [way for step in printed["steps"] for way in step["ways"]]
    assert {bool(way["struck_by"]) for way in ways} == {True, False}
    assert all(way["facts"] for way in ways)
