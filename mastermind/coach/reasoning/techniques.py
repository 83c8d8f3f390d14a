"""The techniques, easiest first. The sentences of each are `why.*` in the catalog."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from mastermind.coach.reasoning import no_row, one_row, two_rows
from mastermind.coach.reasoning.claims import Clue, Knowledge
from mastermind.coach.reasoning.inference import Inference


class Technique(NamedTuple):
    """It reads so many `rows` at once. A riddle that needs it has at least this `difficulty`."""

    name: str
    rows: int
    difficulty: int
    find: Callable[..., Iterator[Inference]]


TECHNIQUES = (
    Technique("no_pegs", 1, 1, one_row.no_pegs),
    Technique("all_four", 1, 1, one_row.all_four),
    Technique("only_earners", 1, 1, one_row.only_earners),
    Technique("last_color", 0, 1, no_row.last_color),
    Technique("last_hole", 0, 1, no_row.last_hole),
    Technique("only_whites", 1, 1, one_row.only_whites),
    Technique("accounted_for", 1, 1, one_row.accounted_for),
    Technique("used_up", 0, 1, no_row.used_up),
    Technique("four_known", 0, 1, no_row.four_known),
    Technique("no_white_left", 1, 2, one_row.no_white_left),
    Technique("repeated_color", 1, 2, one_row.repeated_color),
    Technique("black_of_one_color", 1, 2, one_row.black_of_one_color),
    Technique("rest_of_the_secret", 1, 2, one_row.rest_of_the_secret),
    Technique("little_room", 1, 2, one_row.little_room),
    Technique("black_somewhere", 1, 2, one_row.black_somewhere),
    Technique("one_to_spare", 1, 2, one_row.one_to_spare),
    Technique("one_difference", 2, 3, two_rows.one_difference),
    Technique("shared_colors", 2, 3, two_rows.shared_colors),
    Technique("add_to_four", 2, 3, two_rows.add_to_four),
    Technique("blacks_fill_holes", 2, 4, two_rows.blacks_fill_holes),
)
BY_NAME = {technique.name: technique for technique in TECHNIQUES}
SUPPOSE = "suppose"


def easiest(
    known: Knowledge, clues: Sequence[Clue], most_rows: int = 2
) -> tuple[str, Inference] | None:
    """The easiest technique that adds something, with what it adds."""
    for technique in TECHNIQUES:
        if technique.rows <= most_rows:
            for rows in permutations(clues, technique.rows):
                if found := apply(technique, known, rows):
                    return technique.name, found
    return None


def apply(technique: Technique, known: Knowledge, rows: Iterable[Clue]) -> Inference | None:
    for found in technique.find(known, *rows):
        true, false = found.true & ~known.true, found.false & ~known.false
        if true or false:
            return found._replace(true=true, false=false)
    return None
