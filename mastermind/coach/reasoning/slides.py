"""Divides a step of reasoning into *slides*, each of which is one screen of "Step by step".

A simple step is one slide. A step that tries several possibilities (a *table*) has a slide for its
question, one or more for each possibility that fails, and one for its conclusion. The terminal and
the printed sheet show the same slides, one under the other.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from mastermind.coach.reasoning import arguments, obstacles, words
from mastermind.coach.reasoning.claims import (
    COPIES,
    FIRST_COPIES,
    PLACEMENTS,
    PLACEMENTS_OF,
    Claims,
    Knowledge,
    colors_of,
    each,
)
from mastermind.coach.reasoning.deductions import Deduction, Way
from mastermind.coach.reasoning.grounds import (
    NOTHING,
    Argument,
    earlier_grounds,
    grounds_in_way,
    relied_on,
)
from mastermind.text import listing, say


class Shown(NamedTuple):
    """A step of reasoning, together with the steps before it, which its text may refer to.

    `stages` lists what was known at the start and after each of the `earlier` steps. `after` is
    what is known after this step.
    """

    deduction: Deduction
    earlier: Sequence[Deduction]
    stages: Sequence[Knowledge]
    after: Knowledge

    @property
    def number(self) -> int:
        return len(self.earlier) + 1

    @property
    def before(self) -> Knowledge:
        return self.stages[-1]

    @property
    def why(self) -> str:
        return arguments.why(self.deduction, self.before)


class Paragraph(NamedTuple):
    """Some sentences of one screen. Their `kind` decides how they are drawn.

    A `reminder` repeats facts that were found before. A `reason` argues, and a `list` does so with
    each sentence on a line of its own. A `contradiction` says why a supposition fails, and
    `findings` say what the step has proved.
    """

    kind: Literal["reminder", "reason", "list", "contradiction", "findings"]
    sentences: Sequence[str]

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


class Slide(NamedTuple):
    """One screen of an explanation: its text, and what the board shows beside it.

    The board shows the facts in `known`, and highlights the rows that the arguments in `about` use.
    In those rows it crosses out only the pegs in `denied`, which are those that the text rules out.

    Two fields are for a step that tries several possibilities. `way` is the number of the one being
    supposed, counting from 1, or 0 for none. `tried` is how many of them are already marked as
    failed or as still possible.
    """

    step: Shown
    paragraphs: Sequence[Paragraph]
    known: Knowledge
    about: Sequence[Argument]
    denied: Claims
    way: int = 0
    tried: int = 0

    @property
    def text(self) -> str:
        return " ".join(paragraph.text for paragraph in self.paragraphs)

    @property
    def rows(self) -> set[int]:
        return {clue.number for argument in self.about for clue in argument.clues}

    @property
    def ends_step(self) -> bool:
        return self.paragraphs[-1].kind == "findings"


def slides_of(step: Shown, *, splits_ways: bool = True) -> list[Slide]:
    """Returns the screens that explain one step.

    Ruling out one possibility can take several screens. If `splits_ways` is false, it always takes
    just one, however long, which suits paper.
    """
    found, before = step.deduction, step.before
    opening = [*_reminder(earlier_grounds(found, before), step), Paragraph("reason", [step.why])]
    ending = [Paragraph("findings", arguments.findings(found, before))]
    given = relied_on(found, before).false
    if not found.ways:
        return [Slide(step, opening + ending, step.after, [found], given | found.false)]
    how_many, *points = arguments.common_ground(found, before)
    if len(points) > 1:
        ending = [Paragraph("reason", [how_many]), Paragraph("list", points), *ending]
    else:
        ending = [Paragraph("reason", [how_many, *points]), *ending]
    slides = [Slide(step, opening, before, [found], given)]
    for number, way in enumerate(found.ways, 1):
        if way.contradiction:
            slides += _Working(step, number, way).slides(splits_ways)
    left = [way for way in found.ways if not way.contradiction]
    denied = left[0].false if len(left) == 1 else found.false
    return [*slides, Slide(step, ending, step.after, [found], denied, tried=len(found.ways))]


class _Working:
    """Builds the screens that rule out one possibility, from "Suppose ..." to "But then ...".

    Its `arguments` are the consequences of the supposition, followed by the contradiction. A
    `position` is an index into that list.
    """

    def __init__(self, step: Shown, number: int, way: Way) -> None:
        assert way.contradiction
        self.step, self.number, self.way = step, number, way
        self.stages = way.followed(step.before)
        self.arguments: list[Argument] = [*way.consequences, way.contradiction]
        self.grounds: dict[int, list[Knowledge]] = {}
        # Start from the contradiction and go backwards, so that each consequence can be cut down to
        # the part that the later arguments use.
        for at, argument in reversed(list(enumerate(self.arguments))):
            if argument.why == "last_color":
                self.arguments[at] = argument._replace(about=self._needed_of(at).true)
            self.grounds[at] = grounds_in_way(self.arguments[at], way, at, step.before)

    def slides(self, splits: bool) -> list[Slide]:
        positions = range(len(self.arguments))
        if splits:
            return [self._slide(range(at, at + 1)) for at in positions]
        return [self._slide(positions)]

    def _needed_of(self, position: int) -> Knowledge:
        """Returns the part of one consequence's findings that the later arguments use.

        If they use none of it, all its findings are returned.
        """
        later = range(position + 1, len(self.arguments))
        needed = _united(self.grounds[at][position + 2] for at in later)
        consequence = self.way.consequences[position]
        # The sentence "only these pegs can earn black" names all those pegs, so it would be odd to
        # give the holes of only some of them.
        if needed == NOTHING or consequence.why == "only_earners.black":
            return Knowledge(consequence.true, consequence.false)
        return needed

    def _slide(self, positions: range) -> Slide:
        table, last = self.step.deduction, positions[-1]
        about = [table, *(self.arguments[at] for at in positions)]
        tried = self.number if last == len(self.way.consequences) else self.number - 1
        paragraphs = list(self._paragraphs(positions))
        # Mark on the board only what this screen's text says, so that no mark goes unexplained.
        found = [self._needed_of(at) for at in range(min(last + 1, len(self.way.consequences)))]
        grounds = [part for at in positions for part in self.grounds[at]]
        listed = [Knowledge(0, self._blocked(at)) for at in positions]
        denied = _united([*grounds, *listed, *found[positions[0] :]]).false
        if self._excluded(positions) & COPIES:
            denied |= self.way.false
        true = self.way.true | _united(found).true
        known = self.step.before.supposing(true, denied)
        return Slide(self.step, paragraphs, known, about, denied, self.number, tried)

    def _excluded(self, positions: range) -> Claims:
        """Returns what the supposition directly rules out, as far as these arguments use it.

        If they use that one color is not in the secret, every color that the supposition rules out
        is included. Otherwise the reader might think that the others are still possible.
        """
        needed = _united(self._unlisted(at)[1] for at in positions).false
        if needed & COPIES:
            needed |= self.step.before.open(self.way.false & FIRST_COPIES)
        return needed

    def _blocked(self, position: int) -> Claims:
        return obstacles.blocked_placements(self.arguments[position], self.stages[position])

    def _unlisted(self, position: int) -> list[Knowledge]:
        """Returns the facts that an argument needs, except those in its hole-by-hole list.

        That list has lines such as "Hole 1 can't be blue", which need not be said twice.
        """
        grounds = self.grounds[position]
        if not self._blocked(position):
            return grounds
        own = sum(PLACEMENTS_OF[color] for color in set(colors_of(self.arguments[position].about)))
        earlier = Knowledge(grounds[0].true & (COPIES | own), 0)
        return [earlier, *(Knowledge(true, false & ~PLACEMENTS) for true, false in grounds[1:])]

    def _paragraphs(self, positions: range) -> Iterator[Paragraph]:
        table, first = self.step.deduction, positions[0]
        opening = [arguments.supposition(self.way, table, "still" if first else "suppose")]
        opening += arguments.ruled_out(self._excluded(positions), table)
        if carried := words.facts(_united(self._unlisted(first)[2:])):
            opening += [say("then.so_far"), *carried]
        yield Paragraph("reason", opening)
        named = NOTHING
        for at in positions:
            earlier = self._unlisted(at)[0]
            yield from _reminder(Knowledge(*map(named.open, earlier)), self.step)
            named = _united([named, earlier])
            argument = self.arguments[at]
            if blocked := self._blocked(at):
                yield Paragraph("reason", [obstacles.question(argument)])
                lines = obstacles.obstacles(blocked, table, self.step.stages, self.stages)
                yield Paragraph("list", lines)
            if isinstance(argument, Deduction):
                reason = arguments.consequence(argument, self.stages[at])
                yield Paragraph("reason", [reason, *words.so(self._needed_of(at))])
            else:
                failure = arguments.failure(argument, self.step.before, self.stages[at])
                yield Paragraph("contradiction", [failure])


def _reminder(facts: Knowledge, step: Shown) -> list[Paragraph]:
    """Returns a paragraph that recalls these facts, as in "From step 2 we know: ...".

    In a hint, the source can also be the player's notes. The list is empty if there are no facts.
    """
    # A color also drops out once it is ruled out for all four holes, but no step says so. For such
    # a color, the reminder points to "Still possible" on the board instead of to a step.
    announced = step.stages[0].false | sum(earlier.false for earlier in step.earlier)
    homeless = facts.false & FIRST_COPIES & ~announced
    stated = Knowledge(facts.true, facts.false ^ homeless)
    sentences = [_source(stated, step), *words.facts(stated)] if stated != NOTHING else []
    if homeless:
        sentences.append(say("given.no_hole", pegs=words.any_of(homeless)))
    return [Paragraph("reminder", sentences)] if sentences else []


def _source(facts: Knowledge, step: Shown) -> str:
    numbers = sorted({_found_at(claim, step) for claim in each(facts.true | facts.false)})
    if numbers[0] == 0:
        return say("given.notes" if numbers == [0] else "given.notes_and_steps")
    return say(words.for_number("given.step", len(numbers)), steps=listing(numbers))


def _found_at(claim: Claims, step: Shown) -> int:
    return next(number for number, known in enumerate(step.stages) if not known.open(claim))


def _united(parts: Iterable[Knowledge]) -> Knowledge:
    true = false = 0
    for part in parts:
        true, false = true | part.true, false | part.false
    return Knowledge(true, false)
