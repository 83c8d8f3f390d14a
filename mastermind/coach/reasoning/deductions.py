"""A step of reasoning, before it is put into words."""

from typing import NamedTuple

from mastermind.coach.reasoning.claims import Claims, Clue, Knowledge


class Contradiction(NamedTuple):
    """Why a way fails.

    `why` names one of the catalog's `but.*` sentences. `clues` are the rows that the way does not
    fit, and `about` are the claims that the sentence names.
    """

    why: str
    clues: tuple[Clue, ...] = ()
    about: Claims = 0

    @property
    def counts_black(self) -> bool:
        return self.why.endswith(".black")


class Way(NamedTuple):
    """One way in which a row can have earned its feedback, as the claims that it makes.

    The way fails, or is *struck*, if it has a `contradiction`. Any `consequences` are the plain
    deductions that lead from supposing the way to that contradiction.
    """

    true: Claims
    false: Claims
    consequences: tuple["Deduction", ...] = ()
    contradiction: Contradiction | None = None

    @property
    def rows(self) -> set[int]:
        """The numbers of the rows that are needed to strike it."""
        clues = [each.clue for each in self.consequences]
        clues += self.contradiction.clues if self.contradiction else ()
        return {clue.number for clue in clues if clue}

    def followed(self, known: Knowledge) -> list[Knowledge]:
        """What is known on supposing it, and after each of its consequences."""
        stages = [known.supposing(self.true, self.false)]
        for consequence in self.consequences:
            stages.append(stages[-1].supposing(consequence.true, consequence.false))
        return stages


class Deduction(NamedTuple):
    """One step, which finds some claims to be `true` and others to be `false`.

    `why` is the name of its technique, perhaps with a variant, as in `only_earners.black`. It also
    names one of the catalog's `why.*` sentences, which speaks of the row `clue` and of the claims
    in `about`. A step of the technique `ways` is called a *table*, and only a table has `ways`.
    """

    why: str
    clue: Clue | None = None
    about: Claims = 0
    true: Claims = 0
    false: Claims = 0
    ways: tuple[Way, ...] = ()

    @property
    def technique(self) -> str:
        return self.why.partition(".")[0]

    @property
    def counts_black(self) -> bool:
        """Whether it argues from the row's black alone, and not from all its feedback."""
        return self.why.endswith((".black", ".holes"))

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (self.clue,) if self.clue else ()

    @property
    def rows(self) -> tuple[int, ...]:
        """The numbers of its own row and of the rows that strike its ways."""
        own = {self.clue.number} if self.clue else set()
        return tuple(sorted(own.union(*(way.rows for way in self.ways))))

    @property
    def depth(self) -> int:
        """The largest number of consequences that one of its ways needs before it fails."""
        return max((len(way.consequences) for way in self.ways), default=0)

    @property
    def is_last_resort(self) -> bool:
        """Whether it tries whole codes or the colors of a hole, because no row's ways help."""
        return self.why in ("ways.codes", "ways.codes.row", "ways.hole")
