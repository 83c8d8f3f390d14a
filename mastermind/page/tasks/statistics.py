"""Reads all finished rounds from storage, and adds up the figures for the statistics screen."""

from typing import NamedTuple

from mastermind.game.rules import Level
from mastermind.page.tasks.runs import ReadStorage, Slices
from mastermind.page.tasks.storage import read_history
from mastermind.records.kinds import Kind
from mastermind.records.progress.statistics import Tally, longest_daily_streak, tally
from mastermind.records.progress.trend import CHARTED_ROUNDS
from mastermind.records.record import Record
from mastermind.records.storage.history import History
from mastermind.records.storage.saved import ROUND
from mastermind.records.storage.store import PREFIX, Store


class Totals(NamedTuple):
    """The figures and the lists of rounds that the statistics screen shows.

    `tallies` has the figures for each level, and under the key None for all levels together. `past`
    has the finished rounds and riddles, the latest first. `charted` has the rounds of the skill
    chart, the earliest first.
    """

    history: History
    tallies: dict[Level | None, Tally]
    past: list[Record]
    charted: list[Record]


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
    past = sorted(history.rounds + history.riddles, key=lambda record: record.ended or 0)[::-1]
    charted = [record for record in history.rounds if record.turn][-CHARTED_ROUNDS:]
    yield Totals(history, tallies, past, charted)


def _only(store: Store, start: str) -> Store:
    return Store({key: text for key, text in store.texts.items() if key.startswith(PREFIX + start)})
