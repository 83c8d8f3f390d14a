"""Tracks which lessons the player has solved. A lesson stays done when it is played again."""

from mastermind.game import lessons
from mastermind.records.fields import Fields
from mastermind.records.record import lesson_id
from mastermind.records.storage.saved import Saved

_KEY = "lessons"


def lessons_done(saved: Saved) -> set[int]:
    """Returns the numbers of the lessons that are stored as solved, or remembered as done."""
    plays = filter(None, (saved.find(lesson_id(number)) for number in lessons.NUMBERS))
    solved = {play.number for play in plays if play.round.status == "won"}
    return solved | set(saved.store.value(_KEY, read_lessons) or ())


def next_lesson(saved: Saved) -> int | None:
    return min(set(lessons.NUMBERS) - lessons_done(saved), default=None)


def remember_lessons(saved: Saved, more: tuple[int, ...] = ()) -> None:
    """Stores the numbers of the lessons that are done, adding `more` from an imported file.

    Call this before a lesson is restarted, since restarting removes the solved record.
    """
    if done := lessons_done(saved).union(more):
        saved.store.put(_KEY, read_lessons, {"lessons": sorted(done)})


def read_lessons(fields: Fields) -> tuple[int, ...]:
    return tuple(fields.items("lessons", int, lessons.NUMBERS))
