"""Finds the facts that a guess overlooked, such as "red is not in the secret".

Nothing is deduced step by step here. Some rows prove a fact if every code that fits those rows
agrees with it, and that is quick to check on sets of codes.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from mastermind.coach.codes import CodeSet, Rows, Space, space_of
from mastermind.coach.review import Turn
from mastermind.game.round import Round

# A player cannot be expected to combine more rows than this at a glance.
_MOST_ROWS = 2


class Fact(NamedTuple):
    """A statement about one color of the secret. With a `hole` (from 1), it is about that hole.

    The kind `dead_color` says that the color is not in the secret, `dead_place` that it is not in
    the hole, and `ignored` that it is in the secret, or in the hole.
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


def overlooked(round: Round, turn: Turn) -> Iterator[tuple[Fact, tuple[int, ...]]]:
    """Yields facts that the guess went against, each with the numbers of the rows that prove it.

    Facts that one row proves come before those that need two. Each kind of fact comes only once.
    """
    space, rows = space_of(round.level), round.rows[: turn.number - 1]
    facts = _facts_that_only_the_coach_heeds(space, turn)
    proved = [(fact, numbers) for fact in facts if (numbers := _plain_proof(space, rows, fact))]
    kinds = set()
    for fact, numbers in sorted(proved, key=lambda pair: len(pair[1])):
        if fact.kind not in kinds:
            kinds.add(fact.kind)
            yield fact, numbers


def dead_colors(round: Round, turn: Turn) -> list[int]:
    """Returns the colors of the coach's guess that the earlier rows had ruled out."""
    having = space_of(round.level).at_least
    return [color for color in dict.fromkeys(turn.advice) if not turn.codes & having[color][1]]


def _plain_proof(space: Space, rows: Rows, fact: Fact) -> tuple[int, ...] | None:
    """Returns the numbers of the fewest rows that prove a fact, or None if no proof is plain."""
    exceptions = space.all ^ fact.codes(space)
    for size in range(1, _MOST_ROWS + 1):
        proofs = [
            numbers
            for numbers in combinations(range(1, len(rows) + 1), size)
            if not exceptions & space.possible(tuple(rows[number - 1] for number in numbers))
        ]
        if proofs and size == 1 and fact.kind == "dead_place":
            # A row with black can rule out a hole too, but only by an argument that is hard to see.
            return next((proof for proof in proofs if not rows[proof[0] - 1][1].dark), None)
        if proofs:
            return proofs[0]
    return None


def _facts_that_only_the_coach_heeds(space: Space, turn: Turn) -> list[Fact]:
    """Lists the known facts that the player's guess goes against.

    The coach sometimes plays a color that is ruled out, or a code that cannot win, because that
    makes a better test. So a kind of fact is left out if the coach's guess goes against one too.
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
