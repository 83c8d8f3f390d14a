"""What a player's notes and marks on a riddle say about its secret."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from mastermind.game.draft import Count, Draft
from mastermind.game.rules import COLORS, HOLES, Code

Color = Annotated[int, COLORS]
Hole = Annotated[int, range(1, HOLES + 1)]


class Cross(NamedTuple):
    """This color is not in this hole."""

    hole: Hole
    color: Color


class Notes(NamedTuple):
    """The colors that are `ringed` are in the secret."""

    crosses: tuple[Cross, ...] = ()
    ringed: tuple[Color, ...] = ()
    counts: tuple[Count, ...] = ()

    def include(self, other: "Notes") -> bool:
        """Counts aside, since a player cannot mark those by hand."""
        return {*other.crosses} <= {*self.crosses} and {*other.ringed} <= {*self.ringed}


def notes_of(draft: Draft) -> Notes:
    everywhere = (Cross(hole, color) for hole in range(1, HOLES + 1) for color in COLORS)
    crosses = tuple(cross for cross in everywhere if draft.is_crossed_out(*cross))
    ringed = tuple(color for color in COLORS if draft.marks[color - 1] == "sure")
    return Notes(crosses, ringed, draft.counts)


def first_untrue(notes: Notes, secret: Code) -> Notes | None:
    """One cross or one ring that the secret does not agree with."""
    for cross in notes.crosses:
        if secret[cross.hole - 1] == cross.color:
            return Notes(crosses=(cross,))
    return next((Notes(ringed=(color,)) for color in notes.ringed if color not in secret), None)


def with_notes(draft: Draft, notes: Notes) -> Draft:
    """A color that is then crossed out under every hole is marked as out on the palette too."""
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
