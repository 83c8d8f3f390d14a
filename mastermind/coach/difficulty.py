"""How hard a riddle is, measured by how much its solver has to try out."""

from bisect import bisect_left
from collections.abc import Sequence

from mastermind.coach.reasoning.deductions import Deduction
from mastermind.game.rules import DIFFICULTIES

# The most lines that difficulties 1 to 4 may have. Anything more is difficulty 5.
_MOST_LINES = (0, 3, 6, 11)


def difficulty_of(deductions: Sequence[Deduction]) -> int:
    """Counts a line for each way of a table, and one for each consequence that a way needs.

    Plain steps are not counted, because they make a riddle longer but no harder.
    """
    lines = sum(1 + len(way.consequences) for step in deductions for way in step.ways)
    return DIFFICULTIES[bisect_left(_MOST_LINES, lines)]
