"""Which lessons are done. A lesson stays done when it is played again."""

from mastermind.game import lessons
from mastermind.records.fields import Fields
from mastermind.records.record import lesson_id
from mastermind.records.storage.saved import Saved

_KEY = "lessons"


def lessons_done(saved: Saved) -> set[int]:
    """Those whose stored play was solved, and those that were remembered."""
    plays = filter(None, (saved.find(lesson_id(number)) for number in lessons.NUMBERS))
    solved = {play.number for play in plays if play.round.status == "won"}
    return solved | set(saved.store.value(_KEY, read_lessons) or ())


def next_lesson(saved: Saved) -> int | None:
    return min(set(lessons.NUMBERS) - lessons_done(saved), default=None)


def remember_lessons(saved: Saved, more: tuple[int, ...] = ()) -> None:
    """Before a stored play is replaced, and for `more` that were done elsewhere."""
    if done := lessons_done(saved).union(more):
        saved.store.put(_KEY, read_lessons, {"lessons": sorted(done)})


def read_lessons(fields: Fields) -> tuple[int, ...]:
    return tuple(fields.items("lessons", int, lessons.NUMBERS))
