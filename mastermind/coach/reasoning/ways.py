"""The technique "Try each way".

It lists the ways in which a row can have earned its feedback, strikes those that lead to a
contradiction, and keeps what the remaining ways have in common.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import or_

from mastermind.coach.codes import CodeSet, Rows, members, narrowing_rows, space_of
from mastermind.coach.reasoning import claims
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    IN_HOLE,
    PLACES,
    Claims,
    Clue,
    Knowledge,
    codes_with,
    each,
)
from mastermind.coach.reasoning.contradictions import struck
from mastermind.coach.reasoning.deductions import Contradiction, Deduction, Way
from mastermind.game.rules import MOST_GUESSES, Level

MOST_WAYS = 6


class Position:
    """The rows to reason about, with the codes that fit them.

    The codes only save time, by telling which ways cannot be struck. No step uses them as a reason.
    """

    def __init__(self, level: Level, rows: Rows) -> None:
        self.level = level
        self.space = space_of(level)
        # A row that rules out no further code can still allow an easier step, so all rows of a
        # round are used. A longer list is cut to the rows that matter, to keep the search quick.
        is_long = len(rows) > MOST_GUESSES
        used = narrowing_rows(self.space, rows) if is_long else dict(enumerate(rows, 1))
        self.clues = claims.clues_of(used)
        self.fitting = {clue: self.space.possible((rows[clue.number - 1],)) for clue in self.clues}
        self.codes = self.space.possible(tuple(used.values()))

    def allows(self, way: Way) -> bool:
        return bool(codes_with(self.level, self.codes, way.true, way.false))


def questions(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Deduction]:
    """Tables whose ways are yet to be tried. Ways that the grid plainly rules out are left out."""
    for row in clues:
        colors = _choices(known, row.copies, row.pegs)
        holes = _choices(known, row.places, row.dark)
        if row.light > 0:
            yield Deduction("ways.colors", row, ways=colors)
        if row.light > 0 and row.dark > 0:
            yield Deduction("ways.holes", row, ways=holes)
            yield Deduction("ways.both", row, ways=_combined(holes, colors))
        if row.light == 0 and row.dark > 0:
            ways = (_no_white(way, row) for way in holes)
            open_ways = (way for way in ways if not way.true & known.false | way.false & known.true)
            yield Deduction("ways.black", row, ways=tuple(open_ways))
            yield Deduction("ways.colors", row, ways=colors)


def _choices(known: Knowledge, among: Claims, count: int) -> tuple[Way, ...]:
    """One way for each choice of `count` true claims from `among`, given what is known."""
    sure = among & known.true
    ways = []
    for chosen in combinations(each(known.open(among)), count - sure.bit_count()):
        true = sure + sum(chosen)
        if not true & COPIES or true == _first_copies(true):  # No second red without a first.
            ways.append(Way(true, among ^ true))
    return tuple(ways)


def _first_copies(pegs: Claims) -> Claims:
    """The copies for these pegs. Any two claims about red give the first and the second red."""
    return claims.true_of(tuple(claims.colors_of(pegs))) & COPIES


def _no_white(way: Way, row: Clue) -> Way:
    """Adds that the row's other pegs earned nothing, as is so if it got no white."""
    matched = _first_copies(way.true)
    return Way(way.true | matched, way.false | row.copies ^ matched)


def _combined(holes: Sequence[Way], colors: Sequence[Way]) -> tuple[Way, ...]:
    return tuple(
        Way(placed.true | matched.true, placed.false | matched.false)
        for placed, matched in product(holes, colors)
        if not _first_copies(placed.true) & ~matched.true
    )


def tried(
    question: Deduction, known: Knowledge, position: Position, most_consequences: int
) -> Deduction | None:
    """The table with its failing ways struck, or None if it is too long or finds nothing."""
    if not 0 < len(question.ways) <= MOST_WAYS:
        return None
    allowed = [way for way in question.ways if position.allows(way)]
    if not any(_shared(allowed, known)):
        return None
    ways = [
        way if way in allowed else struck(way, known, position.clues, most_consequences)
        for way in question.ways
    ]
    return _concluded(question, ways, known)


def _concluded(question: Deduction, ways: Sequence[Way], known: Knowledge) -> Deduction | None:
    """The ways that fail are put first, since a reader must rule those out to accept the rest."""
    failed = [way for way in ways if way.contradiction]
    left = [way for way in ways if not way.contradiction]
    true, false = _shared(left, known)
    if len(left) > 1:
        # "No second red" would come out of nowhere if no way had red twice. A plain step finds it.
        offered = reduce(or_, (way.true for way in failed), 0)
        false &= offered | PLACES | FIRST_COPIES
    if not true and not false:
        return None
    return question._replace(true=true, false=false, ways=(*failed, *left))


def _shared(ways: Sequence[Way], known: Knowledge) -> tuple[Claims, Claims]:
    """The new claims that all these ways make true, and those that they all make false."""
    true = false = known.open(PLACES | COPIES)
    for way in ways:
        true &= way.true
        false &= way.false
    return true, false


def last_resort(known: Knowledge, position: Position) -> Deduction | None:
    """A table for when no row's ways help. None if no more can be known about any hole."""
    truth = claims.all_that_holds(position.level, position.codes)
    if not known.open((truth.true | truth.false) & PLACES):
        return None
    return _whole_codes(known, position) or _one_hole(known, position, truth)


def _whole_codes(known: Knowledge, position: Position) -> Deduction | None:
    """A table of the codes that fit what is known. If those are many, they must fit a row too."""
    on_grid = codes_with(position.level, position.space.all, known.true, known.false)
    sets: list[tuple[Clue | None, CodeSet]] = [(None, on_grid)]
    if on_grid.bit_count() > MOST_WAYS:
        sets = [(row, on_grid & codes) for row, codes in position.fitting.items()]
    row, codes = min(sets, key=lambda pair: pair[1].bit_count())
    if codes.bit_count() > 2 * MOST_WAYS:
        return None
    ways = []
    for rank in members(codes):
        true = claims.true_of(position.space.codes[rank]) & PLACES
        missed = (clue for clue, fitting in position.fitting.items() if not fitting >> rank & 1)
        clash = next((Contradiction("clash", (clue,), true) for clue in missed), None)
        ways.append(Way(true, PLACES ^ true, contradiction=clash))
    return _concluded(Deduction("ways.codes.row" if row else "ways.codes", row), ways, known)


def _one_hole(known: Knowledge, position: Position, truth: Knowledge) -> Deduction | None:
    """A table of the colors of one hole.

    It always finds something, but a way may fail with no better reason than that no code fits.
    """
    holes = [places for places in IN_HOLE.values() if known.open(places & truth.false)]
    places = min(holes, key=lambda places: known.open(places).bit_count())
    ways = []
    for claim in each(known.open(places)):
        way = Way(claim, places ^ claim)
        if claim & truth.false:
            way = struck(way, known, position.clues, most_consequences=2)
        if claim & truth.false and not way.contradiction:
            way = way._replace(contradiction=_no_code(way, known, position))
        ways.append(way)
    return _concluded(Deduction("ways.hole", about=places), ways, known)


def _no_code(way: Way, known: Knowledge, position: Position) -> Contradiction:
    """Names rows that together rule out this way, leaving out each row that is not needed."""
    codes = codes_with(position.level, position.space.all, known.true | way.true, known.false)
    needed = list(position.clues)
    for spare in reversed(position.clues):
        left = codes
        for clue in needed:
            if clue != spare:
                left &= position.fitting[clue]
        if not left and len(needed) > 1:
            needed.remove(spare)
    return Contradiction("no_code", tuple(needed))
