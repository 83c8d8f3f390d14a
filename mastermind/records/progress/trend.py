"""Decides whether a player's skill has changed by more than chance would explain."""

import math
from collections.abc import Sequence
from typing import Literal

Trend = Literal["none", "up", "steady", "down"]

# A player's skill is the mean over this many rounds. A trend compares two groups of this size.
GROUP = 20
ROUNDS_FOR_A_TREND = 2 * GROUP
CHARTED_ROUNDS = 200
# A difference must be at least this many standard errors to count as a trend. Chance alone gives
# such a difference for about one player in twenty.
_STANDARD_ERRORS = 2
# A smaller difference could be rounded away on screen, and "up 0 points" would be silly.
_LEAST_DIFFERENCE = 1


def trend_of(before: Sequence[int], now: Sequence[int]) -> Trend:
    """Compares the skills of an earlier group of rounds with those of the latest."""
    if not before:
        return "none"
    difference = _mean(now) - _mean(before)
    standard_error = math.sqrt(_variance(before) / len(before) + _variance(now) / len(now))
    if abs(difference) < max(_STANDARD_ERRORS * standard_error, _LEAST_DIFFERENCE):
        return "steady"
    return "up" if difference > 0 else "down"


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)


def _variance(values: Sequence[int]) -> float:
    """Returns the sample variance. Importing `statistics` would add to the page's download."""
    mean = _mean(values)
    return sum((value - mean) * (value - mean) for value in values) / (len(values) - 1)
