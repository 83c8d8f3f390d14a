"""Works out the figures of the statistics page from the finished rounds. It stores nothing."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from mastermind.game.rounding import average
from mastermind.game.rules import Level
from mastermind.records.kinds import SCORED
from mastermind.records.storage.history import History


class Tally(NamedTuple):
    """The statistics of a set of rounds. `streak` and `longest` count wins in a row.

    A round from a friend's link counts as played and won, but not for the streaks or the scores.
    """

    played: int
    won: int
    streak: int
    longest: int
    best: int
    average: int
    wins_by_guesses: Counter[int]

    @property
    def tenths_of_guesses(self) -> int:
        """Returns the average number of guesses in a won round, times ten: 45 means 4.5."""
        return average([10 * guesses for guesses in self.wins_by_guesses.elements()])


def tally(history: History, level: Level | None = None) -> Tally:
    """Returns the statistics for one level, or for all levels if `level` is None."""
    rounds = [record for record in history.rounds if level in (None, record.round.level)]
    wins = Counter(record.turn for record in rounds if record.round.status == "won")
    scores = [record.round.score for record in rounds if record.kind.has(SCORED)]
    runs = [len(list(run)) if won else 0 for won, run in groupby(scores, key=bool)]
    earned = (record.earned for record in history.versions if level in (None, record.round.level))
    return Tally(
        played=len(rounds),
        won=wins.total(),
        streak=runs[-1] if runs else 0,
        longest=max(runs, default=0),
        best=max(earned, default=0),
        average=average(scores),
        wins_by_guesses=wins,
    )


def longest_daily_streak(history: History) -> int:
    days = sorted({record.date.toordinal() for record in history.rounds if record.extends_streak})
    runs = groupby(enumerate(days), key=lambda numbered: numbered[1] - numbered[0])
    return max((len(list(run)) for _, run in runs), default=0)
