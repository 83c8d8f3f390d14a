"""Reads and changes a player's notes on a riddle as claims about the secret, for the hints."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from mastermind.game.draft import Count, Draft
from mastermind.game.rules import COLORS, HOLES, Code

Color = Annotated[int, COLORS]
Hole = Annotated[int, range(1, HOLES + 1)]


class Cross(NamedTuple):
    """A note that says that the secret does not have this color in this hole."""

    hole: Hole
    color: Color


class Notes(NamedTuple):
    """What a player's marks on a riddle claim about the secret.

    Each of the `crosses` rules a color out of one hole. The `ringed` colors are marked as being in
    the secret. `counts` limits how often a color occurs.
    """

    crosses: tuple[Cross, ...] = ()
    ringed: tuple[Color, ...] = ()
    counts: tuple[Count, ...] = ()

    def include(self, other: "Notes") -> bool:
        """Returns whether these notes have every cross and every ringed color of `other`.

        Counts are ignored, since a player cannot mark those by hand.
        """
        return {*other.crosses} <= {*self.crosses} and {*other.ringed} <= {*self.ringed}


def notes_of(draft: Draft) -> Notes:
    everywhere = (Cross(hole, color) for hole in range(1, HOLES + 1) for color in COLORS)
    crosses = tuple(cross for cross in everywhere if draft.is_crossed_out(*cross))
    ringed = tuple(color for color in COLORS if draft.marks[color - 1] == "sure")
    return Notes(crosses, ringed, draft.counts)


def first_untrue(notes: Notes, secret: Code) -> Notes | None:
    """Returns the first cross or ringed color that is wrong about the secret, or None."""
    for cross in notes.crosses:
        if secret[cross.hole - 1] == cross.color:
            return Notes(crosses=(cross,))
    return next((Notes(ringed=(color,)) for color in notes.ringed if color not in secret), None)


def with_notes(draft: Draft, notes: Notes) -> Draft:
    """Returns the draft with these notes added.

    A color that ends up crossed out under every hole is also marked as out on the palette.
    """
    for cross in notes.crosses:
        if not draft.is_crossed_out(*cross):
            draft = draft.toggle_note(*cross)
    for color in {cross.color for cross in notes.crosses}:
        if all(draft.is_crossed_out(hole, color) for hole in range(1, HOLES + 1)):
            draft = draft.with_mark(color, "out")
    for color in notes.ringed:
        draft = draft.with_mark(color, "sure")
    return replace(draft, counts=notes.counts)


def taken_back(draft: Draft, notes: Notes) -> Draft:
    for cross in notes.crosses:
        if draft.marks[cross.color - 1] == "out":
            draft = draft.with_mark(cross.color, "none")
        if draft.is_crossed_out(*cross):
            draft = draft.toggle_note(*cross)
    for color in notes.ringed:
        draft = draft.with_mark(color, "none")
    return draft
