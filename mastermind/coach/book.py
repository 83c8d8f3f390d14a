"""The opening book: stored answers for early guesses, which would take the page too long to find.

`python build.py book` writes `book.json`. All its codes have their colors and holes renamed into a
standard order (see `symmetry.py`). A guess is rated by its *total*: the number of guesses needed
with best play, summed over all possible secrets. A *position* is the rows played so far.

Each level has:

- `openings`: the total of each first guess.
- `seconds`: for each first guess, the second guesses that differ by more than a renaming.
- `tables`: for each first row, a line for each of those second guesses, with commas between the
  lines. A line has the guess's total, and then an entry for each feedback that leaves many codes,
  starting with the feedback that leaves the most.
- `others`: the entry for any other position, under the name that `position_name` gives it.

An *entry* is a best guess with its total written straight after it. For example, `11235625` is the
guess 1123 with a total of 5,625.
"""

import json
import pkgutil
from functools import cache
from typing import Any, NamedTuple

from mastermind.coach.codes import FEEDBACKS, Rows, by_feedback, space_of
from mastermind.game.notation import format_code, parse_code
from mastermind.game.rules import HOLES, Code, Feedback, Level, rank_of

FILE = "book.json"


class Entry(NamedTuple):
    guess: Code
    total: int


def position_name(rows: Rows) -> str:
    """Returns the key under which the book stores these rows.

    For example, `1123:10` is the guess 1123 with one dark and no light feedback peg.
    """
    return " ".join(
        f"{format_code(guess)}:{feedback.dark}{feedback.light}" for guess, feedback in rows
    )


def book_entry(level: Level, rows: Rows) -> Entry | None:
    text = _book()[level.value]["others"].get(position_name(rows))
    if not text and len(rows) == 2:
        first, (guess, feedback) = rows[:1], rows[1]
        listed = (feedback for _, feedback in by_falling_size(level, first, guess))
        text = dict(zip(listed, _line(level, first, guess)[1:], strict=False)).get(feedback)
    return Entry(parse_code(text[:HOLES]), int(text[HOLES:])) if text else None


def book_totals(level: Level, rows: Rows) -> dict[Code, int]:
    """Returns the stored rating of each first guess or, given one row, of each second guess.

    The rating is the guesses needed, summed over all possible secrets. Of guesses that differ only
    by a renaming of colors and holes, just one is listed.
    """
    chapter = _book()[level.value]
    guesses = chapter["seconds"][format_code(rows[0][0])].split() if rows else chapter["openings"]
    return {code: book_total(level, rows, code) for code in map(parse_code, guesses)}


def book_total(level: Level, rows: Rows, guess: Code) -> int:
    """Looks up how many guesses are needed, summed over all secrets, if this guess comes next.

    The guess must be the first or the second of the round.
    """
    if rows:
        return int(_line(level, rows, guess)[0])
    return int(_book()[level.value]["openings"][format_code(guess)])


def by_falling_size(level: Level, rows: Rows, guess: Code) -> list[tuple[int, Feedback]]:
    """Lists each feedback that is not a win, with how many codes it would leave after this guess.

    The feedback that leaves the most codes comes first.
    """
    space = space_of(level)
    codes = space.possible(rows)
    sizes = ((codes & secrets).bit_count() for secrets in by_feedback(space, rank_of(level, guess)))
    return sorted(zip(sizes, FEEDBACKS[:-1], strict=False), reverse=True)


def _line(level: Level, rows: Rows, guess: Code) -> list[str]:
    chapter = _book()[level.value]
    at = chapter["seconds"][format_code(rows[0][0])].split().index(format_code(guess))
    line: str = chapter["tables"][position_name(rows)].split(",")[at]
    return line.split()


@cache
def _book() -> Any:
    return json.loads(pkgutil.get_data(__name__, FILE) or b"")
