"""A step of reasoning, before it is put into words."""

from typing import NamedTuple

from mastermind.coach.reasoning.claims import Claims, Clue, Knowledge


class Contradiction(NamedTuple):
    """Why a way cannot be. `why` names a sentence of the catalog, which speaks `about` claims."""

    why: str
    clues: tuple[Clue, ...] = ()
    about: Claims = 0

    @property
    def counts_black(self) -> bool:
        return self.why.endswith(".black")


class Way(NamedTuple):
    """One way in which a row can have earned its feedback: the claims that it makes.

    It is struck if it leads to a `contradiction`, at once or by some `consequences`.
    """

    true: Claims
    false: Claims
    consequences: tuple["Deduction", ...] = ()
    contradiction: Contradiction | None = None

    @property
    def rows(self) -> set[int]:
        """Those that strike it."""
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
    """It finds claims to be `true` and `false`.

    `why` is the technique, and after any dot its variant. That names a sentence of the catalog,
    which speaks of the `clue` and `about` some claims. Only the technique `ways` has `ways`.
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
        """The most consequences that any of its strikes needs."""
        return max((len(way.consequences) for way in self.ways), default=0)

    @property
    def is_last_resort(self) -> bool:
        """Its ways are not those of a row."""
        return self.why in ("ways.codes", "ways.codes.row", "ways.hole")
