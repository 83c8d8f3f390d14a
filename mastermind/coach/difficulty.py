"""How hard a riddle is: by the hardest technique that it needs, and then by its number of steps."""

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.claims import PLACES
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.techniques import BY_NAME
from mastermind.coach.search import finish
from mastermind.game.rules import Level

_LONG_FROM = 11  # Steps.


def difficulty_of(level: Level, rows: Rows) -> int:
    """1 and 2 read one row at a time. 3 and 4 read two together. Only 5 has to suppose."""
    proof = finish(prove(level, rows, may_suppose=False))
    if proof.known.open(PLACES):
        return 5
    hardest = max(BY_NAME[each.technique].difficulty for each in proof.deductions)
    return 4 if hardest == 3 and len(proof.deductions) >= _LONG_FROM else hardest
