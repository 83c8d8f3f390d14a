"""The figures of all finished rounds."""

from typing import NamedTuple

from mastermind.game.rules import Level
from mastermind.page.tasks.runs import ReadStorage, Slices
from mastermind.page.tasks.storage import read_history
from mastermind.records.kinds import Kind
from mastermind.records.progress.statistics import Tally, longest_daily_streak, tally
from mastermind.records.storage.history import History
from mastermind.records.storage.saved import ROUND
from mastermind.records.storage.store import PREFIX, Store


class Totals(NamedTuple):
    """`tallies` has all levels together under None."""

    history: History
    tallies: dict[Level | None, Tally]


def longest_streak() -> Slices[int]:
    dailies = _only((yield ReadStorage()), f"{ROUND}{Kind.DAILY.value}")
    yield longest_daily_streak((yield from read_history(dailies, 1)))


def totals() -> Slices[Totals]:
    store: Store = yield ReadStorage()
    history = yield from read_history(store, 1)
    tallies = {}
    for level in (None, *Level):
        tallies[level] = tally(history, level)
        yield None
    yield Totals(history, tallies)


def _only(store: Store, start: str) -> Store:
    return Store({key: text for key, text in store.texts.items() if key.startswith(PREFIX + start)})
