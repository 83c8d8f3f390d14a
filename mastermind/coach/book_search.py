"""The slow, wide search that finds the opening book. The page never runs it."""

import math
from typing import NamedTuple

from mastermind.coach.book import position_name
from mastermind.coach.codes import REPLIES, CodeSet, Rows, colors_in, partition, space_of
from mastermind.coach.search import Colors, Plan, Search, finish, typical_total, within
from mastermind.coach.symmetry import standard_frame
from mastermind.game.notation import format_code
from mastermind.game.rules import Code, Level

# Every first guess is one of these, with its holes and colors renamed.
OPENINGS = ((1, 1, 1, 1), (1, 1, 1, 2), (1, 1, 2, 2), (1, 1, 2, 3), (1, 2, 3, 4))

_SHORTLIST = 1200
_PROOFS_UP_TO = 24
_PROOF_BUDGET = 30_000


class Effort(NamedTuple):
    """How many guesses to try in a position, and how far its parts may beat their estimate."""

    width: int
    hope: float


QUICK, THOROUGH = Effort(width=40, hope=1.0), Effort(width=100, hope=1.5)


class Branch(NamedTuple):
    """What follows one reply to an opening: its total, and the guesses by position."""

    total: int
    guesses: dict[str, str]


def search_branch(level: Level, opening: Code, effort: Effort, reply: int) -> Branch:
    """`reply` is an index of `REPLIES`."""
    search = _WideSearch(level, effort)
    rows = ((opening, REPLIES[reply]),)
    guesses: dict[str, str] = {}
    search.plan_second_guess(rows)
    return Branch(search.write_tree(rows, guesses), guesses)


class _WideSearch:
    def __init__(self, level: Level, effort: Effort) -> None:
        self.space, self._effort = space_of(level), effort
        self._search = Search(self.space)
        self._plans: dict[CodeSet, Plan] = {}

    def plan_second_guess(self, rows: Rows) -> None:
        """Here a guess has up to 24 mirror images, which would fill the whole width."""
        codes, played = self.space.possible(rows), colors_in(rows)
        if codes.bit_count() <= _PROOFS_UP_TO:
            return
        unlike: dict[Code, Plan] = {}
        for plan in finish(self._search.promising(codes, played, len(self.space.codes))):
            guess = self.space.codes[plan.guess]
            unlike.setdefault(standard_frame([rows[0][0], guess]).apply(guess), plan)
        self._plans[codes] = self._best_of(list(unlike.values()), codes, played)

    def write_tree(self, rows: Rows, guesses: dict[str, str]) -> int:
        """Note a guess for each position that the page could not solve, and return the total."""
        codes = self.space.possible(rows)
        if not codes or rows[-1][1] == REPLIES[-1]:
            return 0
        frame = standard_frame([guess for guess, _ in rows])
        standard = frame.apply_to_rows(rows)
        as_in_the_page = self.space.possible(standard), colors_in(standard)
        if proof := finish(Search(self.space).try_to_solve(*as_in_the_page)):
            return int(proof.total)
        guess = self.space.codes[self._plan(codes, colors_in(rows)).guess]
        guesses[position_name(standard)] = format_code(frame.apply(guess))
        later = (self.write_tree((*rows, (guess, reply)), guesses) for reply in REPLIES)
        return codes.bit_count() + sum(later)

    def _plan(self, codes: CodeSet, played: Colors) -> Plan:
        if codes not in self._plans:
            proof = None
            if codes.bit_count() <= _PROOFS_UP_TO:
                proof = finish(within(_PROOF_BUDGET, self._search.solve(codes, played)))
            self._plans[codes] = proof or self._best_of(
                finish(self._search.promising(codes, played, _SHORTLIST)), codes, played
            )
        return self._plans[codes]

    def _best_of(self, plans: list[Plan], codes: CodeSet, played: Colors) -> Plan:
        best = Plan(math.inf, 0)
        for plan in plans[: self._effort.width]:
            total = self._total(codes, played, plan.guess, best.total)
            best = Plan(total, plan.guess) if total < best.total else best
        return best

    def _total(self, codes: CodeSet, played: Colors, guess: int, limit: float) -> float:
        """Gives up once the parts still to search would have to be implausibly easy."""
        parts = sorted(partition(self.space, codes, guess), key=int.bit_count)
        if parts == [codes]:
            return math.inf
        played = played.union(self.space.codes[guess])
        total: float = codes.bit_count()
        for done, part in enumerate(parts):
            sizes = [part.bit_count() for part in parts[done:]]
            hope = self._effort.hope * math.sqrt(sum(sizes))
            if total + sum(map(typical_total, sizes)) - hope >= limit:
                return math.inf
            total += self._plan(part, played).total
        return total
