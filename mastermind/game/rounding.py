"""Rounds scores and averages to whole numbers for display."""

import math
from collections.abc import Sequence


def half_up(value: float) -> int:
    """Rounds halves up, as players expect. Python's own `round` would turn 2.5 into 2."""
    return math.floor(value + 0.5 + 1e-9)


def average(scores: Sequence[int]) -> int:
    return half_up(sum(scores) / len(scores)) if scores else 0
