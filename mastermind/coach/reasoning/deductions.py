"""The data types for one step of reasoning, before it is put into words.

A *plain* step draws a conclusion directly. A *table* is a step that lists several possibilities,
called *ways*, supposes each in turn, and rules out those that lead to a contradiction.
"""

from typing import NamedTuple

from mastermind.coach.reasoning.claims import Claims, Clue, Knowledge


class Contradiction(NamedTuple):
    """The reason why a supposed possibility, such as "the secret has red and blue", cannot be.

    `why` is the kind of reason, and selects one of the `but.*` sentences in the text catalog.
    `clues` are the rows that the possibility does not fit, and `about` has the pegs that the
    sentence mentions.
    """

    why: str
    clues: tuple[Clue, ...] = ()
    about: Claims = 0

    @property
    def counts_black(self) -> bool:
        return self.why.endswith(".black")


class Way(NamedTuple):
    """One possible explanation of a row's feedback, such as "red in hole 1 earned the black".

    `true` and `false` say what would then be true and false of the secret. If the possibility has
    been ruled out (*struck*), `contradiction` says why. `consequences` are the simple steps, if
    any, that lead from supposing it to that contradiction.
    """

    true: Claims
    false: Claims
    consequences: tuple["Deduction", ...] = ()
    contradiction: Contradiction | None = None

    @property
    def rows(self) -> set[int]:
        """Returns the numbers of the rows that are needed to rule out this possibility."""
        clues = [each.clue for each in self.consequences]
        clues += self.contradiction.clues if self.contradiction else ()
        return {clue.number for clue in clues if clue}

    def followed(self, known: Knowledge) -> list[Knowledge]:
        """Returns what is known at each stage of trying this possibility.

        The first item adds the supposition to `known`. Each later item adds one consequence.
        """
        stages = [known.supposing(self.true, self.false)]
        for consequence in self.consequences:
            stages.append(stages[-1].supposing(consequence.true, consequence.false))
        return stages


class Deduction(NamedTuple):
    """One step of reasoning, such as "row 2 got no feedback, so the secret has no red or blue".

    `true` and `false` are what the step proves about the secret. `clue` is the row that it argues
    from, if there is one, and `about` has the pegs or holes that its sentence mentions.

    `why` names the technique, sometimes with a variant after a dot, as in `only_earners.black`. It
    also selects the step's `why.*` sentence in the text catalog.

    Some steps try several possibilities and rule out those that fail. Such a step is called a
    *table*, and `ways` has its possibilities. For any other step `ways` is empty.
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
        """Says whether the step uses only the row's number of black, and ignores its white."""
        return self.why.endswith((".black", ".holes"))

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (self.clue,) if self.clue else ()

    @property
    def rows(self) -> tuple[int, ...]:
        """Returns the numbers of all the rows that the step uses.

        Those are the row that it starts from, and the rows that rule out possibilities it tries.
        """
        own = {self.clue.number} if self.clue else set()
        return tuple(sorted(own.union(*(way.rows for way in self.ways))))

    @property
    def depth(self) -> int:
        """Returns the most follow-up steps that it takes to rule out any one possibility.

        The result is 0 if each fails at once, or if the step tries no possibilities.
        """
        return max((len(way.consequences) for way in self.ways), default=0)

    @property
    def is_last_resort(self) -> bool:
        """Says whether the step tries out whole codes, or each color for one hole.

        That is done only when asking which pegs earned a row's feedback leads nowhere.
        """
        return self.why in ("ways.codes", "ways.codes.row", "ways.hole")
