"""The opening book: exact totals and best guesses that take too long for the page to find.

`python build.py book` writes `book.json`. Its positions and guesses are in the standard frame (see
`symmetry.py`), and `search.py` explains what a total is. Each level has:

- `openings`: the total of each first guess.
- `seconds`: for each opening, the distinct second guesses.
- `tables`: for each first row, a line for each of those guesses, with commas between them. A line
  is the guess's total, then the entry of each large position that it leaves, by falling size.
- `others`: the entry of any other position, by its name.

An entry is a best guess with its total written straight after it. For example, `11235625` is the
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
    """Names a position. For example, `1123:10` is the guess 1123 with one dark and no light peg."""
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
    """Returns the total of every distinct first guess or, given one row, second guess."""
    chapter = _book()[level.value]
    guesses = chapter["seconds"][format_code(rows[0][0])].split() if rows else chapter["openings"]
    return {code: book_total(level, rows, code) for code in map(parse_code, guesses)}


def book_total(level: Level, rows: Rows, guess: Code) -> int:
    """Returns the total of one first or second guess."""
    if rows:
        return int(_line(level, rows, guess)[0])
    return int(_book()[level.value]["openings"][format_code(guess)])


def by_falling_size(level: Level, rows: Rows, guess: Code) -> list[tuple[int, Feedback]]:
    """Lists each feedback but the win with the number of codes that it leaves, the most first."""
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
