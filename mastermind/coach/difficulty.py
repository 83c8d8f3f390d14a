"""How hard a riddle is: by the ways that must be tried, and the consequences followed."""

from bisect import bisect_left
from collections.abc import Sequence

from mastermind.coach.reasoning.deductions import Deduction
from mastermind.game.rules import DIFFICULTIES

# The most lines of tables at each difficulty but the last.
_MOST_LINES = (0, 3, 6, 11)


def difficulty_of(deductions: Sequence[Deduction]) -> int:
    """Plain steps make a riddle longer, but no harder."""
    lines = sum(1 + len(way.consequences) for step in deductions for way in step.ways)
    return DIFFICULTIES[bisect_left(_MOST_LINES, lines)]
