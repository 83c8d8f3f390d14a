"""Checks that each level has its book, riddles and texts, and each lesson one answer and texts."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from mastermind.coach import book, collection
from mastermind.coach.codes import space_of
from mastermind.game import lessons
from mastermind.game.rules import COLORS, DIFFICULTIES, Level
from mastermind.text import CATALOG


def faults() -> Iterator[str]:
    for level in Level:
        yield from _faults_of_level(level)
    for number in lessons.NUMBERS:
        yield from _faults_of_lesson(number)


def _faults_of_level(level: Level) -> Iterator[str]:
    name, folder = level.value, Path(book.__file__).parent
    if level.colors > len(COLORS):
        yield f"The level {name} has more colors than the game's {len(COLORS)}."
    if name not in json.loads((folder / book.FILE).read_bytes()):
        yield f"The level {name} has no opening book. Run `python build.py book`."
    shelves = json.loads((folder / collection.FILE).read_bytes())
    if not all(shelves.get(f"{name} {difficulty}") for difficulty in DIFFICULTIES):
        yield f"The level {name} lacks shelves of riddles. Run `python build.py riddles`."
    yield from _missing_texts(f"level.{name}", f"menu.facts.{name}")


def _faults_of_lesson(number: int) -> Iterator[str]:
    round = lessons.lesson(number)
    if (count := space_of(round.level).possible(round.rows).bit_count()) != 1:
        yield f"{count} codes fit the rows of lesson {number}, but exactly one must."
    yield from _missing_texts(
        f"lesson.{number}", f"lesson.{number}.title", f"lesson.{number}.taught"
    )


def _missing_texts(*keys: str) -> Iterator[str]:
    return (f"The English catalog lacks {key!r}." for key in keys if key not in CATALOG)


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
