"""The technique "Try each way", which reasons by trial and error.

It lists the possible explanations of a row's feedback, such as "the one black is for hole 1, or for
hole 2, or ...". Each is called a *way*, and the whole step is called a *table*. The ways that lead
to a contradiction are ruled out. Whatever the remaining ones agree on is true of the secret.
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
    PLACEMENTS,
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
    """The rows to reason about, together with the codes that fit them all.

    The codes are only a shortcut: if one of them matches a possibility, there is no point in trying
    to rule that possibility out. They are never given to the reader as a reason.
    """

    def __init__(self, level: Level, rows: Rows) -> None:
        self.level = level
        self.space = space_of(level)
        # Even a row that rules out no further code can allow an easier step, so every row of a
        # round is used. A list that is longer than any round is cut down to the rows that do rule
        # out further codes, to keep the search quick.
        is_long = len(rows) > MOST_GUESSES
        used = narrowing_rows(self.space, rows) if is_long else dict(enumerate(rows, 1))
        self.clues = claims.clues_of(used)
        self.fitting = {clue: self.space.possible((rows[clue.number - 1],)) for clue in self.clues}
        self.codes = self.space.possible(tuple(used.values()))

    def allows(self, way: Way) -> bool:
        return bool(codes_with(self.level, self.codes, way.true, way.false))


def questions(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Deduction]:
    """Yields the questions to ask about each row, such as "Which of its pegs earned black?".

    Each comes as an unfinished step whose `ways` are the possible answers, none of them tested yet.
    Answers that directly contradict what is `known` are left out.
    """
    for row in clues:
        colors = _choices(known, row.copies, row.pegs)
        holes = _choices(known, row.placements, row.dark)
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
    """Lists every possibility for which `count` of a row's pegs earned its feedback.

    `among` has one claim for each peg, such as "hole 2 is red". Each possibility makes exactly
    `count` of them true and the rest false, and agrees with what is `known`.
    """
    sure = among & known.true
    ways = []
    for chosen in combinations(each(known.open(among)), count - sure.bit_count()):
        true = sure + sum(chosen)
        # Skip a choice that has a second red, say, but not a first one.
        if not true & COPIES or true == _first_copies(true):
            ways.append(Way(true, among ^ true))
    return tuple(ways)


def _first_copies(pegs: Claims) -> Claims:
    """Returns what these pegs say about how often the secret has each color.

    For example, any two red pegs give "the secret has a red" and "it has a second red".
    """
    return claims.true_of(tuple(claims.colors_of(pegs))) & COPIES


def _no_white(way: Way, row: Clue) -> Way:
    """Completes a choice of the pegs that earned black, for a row that got no white.

    The result also says that the row's other pegs earned nothing at all.
    """
    matched = _first_copies(way.true)
    return Way(way.true | matched, way.false | row.copies ^ matched)


def _combined(holes: Sequence[Way], colors: Sequence[Way]) -> tuple[Way, ...]:
    """Pairs each choice of pegs that earned black with each choice of pegs that earned feedback.

    A pair is left out unless the second choice includes the pegs of the first.
    """
    return tuple(
        Way(placed.true | matched.true, placed.false | matched.false)
        for placed, matched in product(holes, colors)
        if not _first_copies(placed.true) & ~matched.true
    )


def tried(
    question: Deduction, known: Knowledge, position: Position, most_consequences: int
) -> Deduction | None:
    """Tests each possible answer to a question about a row, and returns the finished step.

    Answers that lead to a contradiction within `most_consequences` follow-up steps are ruled out.
    Returns None if there are too many answers to show, or if those that remain prove nothing new.
    """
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
    """Finishes a trial-and-error step: it proves whatever the remaining possibilities agree on.

    Returns None if that is nothing new. The possibilities that failed are listed first, because a
    reader must see those ruled out before accepting the rest.
    """
    failed = [way for way in ways if way.contradiction]
    left = [way for way in ways if not way.contradiction]
    true, false = _shared(left, known)
    if len(left) > 1:
        # Conclude a limit such as "no second red" only if one of the failed possibilities had red
        # twice. Otherwise it would puzzle the reader, and a simpler step can find it later.
        offered = reduce(or_, (way.true for way in failed), 0)
        false &= offered | PLACEMENTS | FIRST_COPIES
    if not true and not false:
        return None
    return question._replace(true=true, false=false, ways=(*failed, *left))


def _shared(ways: Sequence[Way], known: Knowledge) -> tuple[Claims, Claims]:
    """Returns the new facts on which all these possibilities agree: (true claims, false claims)."""
    true = false = known.open(PLACEMENTS | COPIES)
    for way in ways:
        true &= way.true
        false &= way.false
    return true, false


def last_resort(known: Knowledge, position: Position) -> Deduction | None:
    """Returns a step that tries out whole codes or, failing that, each color for one hole.

    It is used when no question about a single row makes progress. Returns None if the rows reveal
    nothing more about any hole.
    """
    truth = claims.all_that_holds(position.level, position.codes)
    if not known.open((truth.true | truth.false) & PLACEMENTS):
        return None
    return _whole_codes(known, position) or _one_hole(known, position, truth)


def _whole_codes(known: Knowledge, position: Position) -> Deduction | None:
    """Returns a step that lists the codes which agree with what is known, and tests each one.

    If there are more than `MOST_WAYS`, it lists only those that also fit one row, and picks the row
    that leaves the fewest. Returns None if they are still too many, or if the step proves nothing
    new.
    """
    on_grid = codes_with(position.level, position.space.all, known.true, known.false)
    sets: list[tuple[Clue | None, CodeSet]] = [(None, on_grid)]
    if on_grid.bit_count() > MOST_WAYS:
        sets = [(row, on_grid & codes) for row, codes in position.fitting.items()]
    row, codes = min(sets, key=lambda pair: pair[1].bit_count())
    if codes.bit_count() > 2 * MOST_WAYS:
        return None
    ways = []
    for rank in members(codes):
        true = claims.true_of(position.space.codes[rank]) & PLACEMENTS
        missed = (clue for clue, fitting in position.fitting.items() if not fitting >> rank & 1)
        clash = next((Contradiction("clash", (clue,), true) for clue in missed), None)
        ways.append(Way(true, PLACEMENTS ^ true, contradiction=clash))
    return _concluded(Deduction("ways.codes.row" if row else "ways.codes", row), ways, known)


def _one_hole(known: Knowledge, position: Position, truth: Knowledge) -> Deduction | None:
    """Returns a step that tries each color that is still possible for one hole.

    The step always rules out some color. But its reason may be no better than "no code with that
    color fits these rows".
    """
    holes = [placements for placements in IN_HOLE.values() if known.open(placements & truth.false)]
    placements = min(holes, key=lambda placements: known.open(placements).bit_count())
    ways = []
    for claim in each(known.open(placements)):
        way = Way(claim, placements ^ claim)
        if claim & truth.false:
            way = struck(way, known, position.clues, most_consequences=2)
        if claim & truth.false and not way.contradiction:
            way = way._replace(contradiction=_no_code(way, known, position))
        ways.append(way)
    return _concluded(Deduction("ways.hole", about=placements), ways, known)


def _no_code(way: Way, known: Knowledge, position: Position) -> Contradiction:
    """Returns the reason "no such code fits these rows" for a possibility that fails.

    Each row that is not needed to rule out the possibility is left out of the reason.
    """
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
