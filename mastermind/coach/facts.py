"""Finds the facts that a guess overlooked, such as "red is not in the secret".

Nothing is deduced step by step here. A row proves a fact if every code that fits that row agrees
with it, and that is quick to check on sets of codes. Only facts that one row proves are named,
because readers could not check those that need two.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mastermind.coach.codes import CodeSet, Rows, Space, space_of
from mastermind.coach.review import Turn
from mastermind.game.round import Round


class Fact(NamedTuple):
    """A statement about one color of the secret, which a guess may have overlooked.

    The kind `dead_color` means "the secret has no red", and `dead_place` means "this hole is not
    red". The kind `ignored` means "the secret has red" or, with a `hole`, "this hole is red". Holes
    count from 1.
    """

    kind: Literal["dead_color", "dead_place", "ignored"]
    color: int
    hole: int | None = None

    def codes(self, space: Space) -> CodeSet:
        """Returns all the codes of which this statement is true."""
        if self.hole is None:
            having = space.at_least[self.color][1]
        else:
            having = space.at[self.color][self.hole - 1]
        return having if self.kind == "ignored" else space.all ^ having


def overlooked(round: Round, turn: Turn) -> Iterator[tuple[Fact, int]]:
    """Yields facts that the guess went against, each with the number of a row that proves it.

    An example is that red is not in the secret. At most one fact of each kind is yielded.
    """
    space, rows = space_of(round.level), round.rows[: turn.number - 1]
    kinds = set()
    for fact in _facts_that_only_the_coach_heeds(space, turn):
        if fact.kind not in kinds and (number := _row_that_shows(space, rows, fact)):
            kinds.add(fact.kind)
            yield fact, number


def dead_colors(round: Round, turn: Turn) -> list[int]:
    """Returns the colors of the coach's guess that the earlier rows had ruled out."""
    having = space_of(round.level).at_least
    return [color for color in dict.fromkeys(turn.advice) if not turn.codes & having[color][1]]


def _row_that_shows(space: Space, rows: Rows, fact: Fact) -> int | None:
    """Returns the number of the first row from which a player can see the fact at a glance."""
    exceptions = space.all ^ fact.codes(space)
    for number, (guess, earned) in enumerate(rows, 1):
        if fact.kind == "dead_place" and fact.hole:
            # For "this hole is not red", accept only a row that had red there and got no black.
            # Other rows can prove it too, but only by an argument that is hard to see.
            if not earned.dark and guess[fact.hole - 1] == fact.color:
                return number
        elif not exceptions & space.possible(((guess, earned),)):
            return number
    return None


def _facts_that_only_the_coach_heeds(space: Space, turn: Turn) -> list[Fact]:
    """Lists the known facts that the player's guess goes against, such as "there is no red".

    The coach sometimes plays a color that is ruled out, or a code that cannot win, because that
    makes a better test. So if the coach's guess has a color that is ruled out, the player is not
    blamed for having one either. The same goes for the other kinds of fact.
    """

    def known(facts: Iterator[Fact]) -> list[Fact]:
        return [fact for fact in facts if turn.codes & fact.codes(space) == turn.codes]

    found = []
    if not known(Fact("dead_color", color) for color in turn.advice):
        found += known(Fact("dead_color", color) for color in turn.guess)
    if not known(Fact("dead_place", color, hole) for hole, color in enumerate(turn.advice, 1)):
        found += known(
            Fact("dead_place", color, hole)
            for hole, color in enumerate(turn.guess, 1)
            if Fact("dead_color", color) not in found
        )
    if not turn.advice_is_probe:
        found += known(Fact("ignored", color) for color in space.colors if color not in turn.guess)
        found += known(
            Fact("ignored", color, hole)
            for hole, color in enumerate(turn.advice, 1)
            if color != turn.guess[hole - 1]
        )
    return found
