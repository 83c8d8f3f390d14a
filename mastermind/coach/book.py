"""The opening book: guesses that took too long to find for the page to search for them.

`python build.py book` writes `book.json`. Its positions and guesses are in the standard frame.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from mastermind.coach.codes import Rows
from mastermind.game.notation import format_code, parse_code
from mastermind.game.rules import Code, Level

PATH = Path(__file__).with_name("book.json")


def position_name(rows: Rows) -> str:
    """`1123:10 2445:01` is two guesses, each with its dark and light pegs."""
    return " ".join(f"{format_code(guess)}:{reply.dark}{reply.light}" for guess, reply in rows)


def book_guess(level: Level, rows: Rows) -> Code | None:
    guess = _book()[level.value]["guesses"].get(position_name(rows))
    return parse_code(guess) if guess else None


def opening_total(level: Level, guess: Code) -> int:
    return int(_book()[level.value]["openings"][format_code(guess)])


@cache
def _book() -> Any:
    return json.loads(PATH.read_bytes())
