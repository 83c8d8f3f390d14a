"""How hard a riddle is: by its hardest technique, and then by how many steps need that."""

from mastermind.coach.codes import Rows
from mastermind.coach.reasoning.claims import PLACES
from mastermind.coach.reasoning.proof import prove
from mastermind.coach.reasoning.techniques import BY_NAME
from mastermind.coach.search import finish
from mastermind.game.rules import Level

_TWO_ROWS = 3


def difficulty_of(level: Level, rows: Rows) -> int:
    """1 and 2 read one row at a time. 3 and 4 read two together. Only 5 has to suppose."""
    proof = finish(prove(level, rows, may_suppose=False))
    if proof.known.open(PLACES):
        return 5
    steps = [BY_NAME[each.technique].difficulty for each in proof.deductions]
    # More easy steps make a riddle longer, but no harder.
    return 4 if steps.count(_TWO_ROWS) > 1 else max(steps)
