"""Rates how hard a riddle is, by how much trial and error it takes to solve."""

from bisect import bisect_left
from collections.abc import Sequence

from mastermind.coach.reasoning.deductions import Deduction
from mastermind.game.rules import DIFFICULTIES

# The highest counts of trial and error (see `difficulty_of`) for difficulties 1, 2, 3 and 4.
# Anything higher is difficulty 5.
_MOST_LINES = (0, 3, 6, 11)


def difficulty_of(deductions: Sequence[Deduction]) -> int:
    """Returns the difficulty, from 1 to 5, of a riddle that is solved by these steps.

    It counts each possibility that has to be tried, and each follow-up step that is needed to rule
    one out. Steps without trial and error do not count, because they make a riddle longer but no
    harder.
    """
    lines = sum(1 + len(way.consequences) for step in deductions for way in step.ways)
    return DIFFICULTIES[bisect_left(_MOST_LINES, lines)]
