"""The kinds of round (plain, daily, riddle and so on), with a table of how each behaves."""

from enum import Enum, Flag, auto
from typing import Self

from mastermind.game.rules import Level
from mastermind.text import say


class Trait(Flag):
    """A behavior that some kinds of round have. `Kind` lists the traits of each kind."""

    COUNTED = auto()  # The round counts as played, and perhaps as won, in the statistics.
    ARCHIVED = auto()  # A finished round is stored permanently, and is included in an export.
    SCORED = auto()  # The round can change the best score and the streaks.
    SHARED = auto()  # The round can be shared with a link.
    DATED = auto()  # The date is part of the round's id, so each day has a round of its own.
    # Once the round has a guess, choosing any level in the menu returns to this round.
    LOCKS = auto()
    # Continue offers the round even if it is untouched, since the menu could not begin it again.
    WAITS = auto()
    REPEATS = auto()  # The result screen offers another round of the same kind.
    JUDGED = auto()  # The coach gives a verdict on each guess.
    # The player deduces the secret from the rows given at the start. A wrong answer adds no row.
    DEDUCED = auto()


COUNTED = Trait.COUNTED
ARCHIVED = Trait.ARCHIVED
SCORED = Trait.SCORED
SHARED = Trait.SHARED
DATED = Trait.DATED
LOCKS = Trait.LOCKS
WAITS = Trait.WAITS
REPEATS = Trait.REPEATS
JUDGED = Trait.JUDGED
DEDUCED = Trait.DEDUCED


class Kind(Enum):
    """A kind of round, with its name and its traits.

    A round's id begins with the name of its kind. The name is also in the keys of the kind's texts
    in the catalog, such as `kind.daily.title`.
    """

    PLAIN = "plain", COUNTED | ARCHIVED | SCORED | SHARED | LOCKS | REPEATS
    DAILY = "daily", COUNTED | ARCHIVED | SCORED | SHARED | DATED
    CHALLENGE = "challenge", COUNTED | ARCHIVED | SHARED | WAITS
    PRACTICE = "practice", WAITS | REPEATS | JUDGED
    RIDDLE = "riddle", ARCHIVED | SHARED | WAITS | REPEATS | DEDUCED
    LESSON = "lesson", REPEATS | DEDUCED

    _value_: str
    traits: Trait

    def __new__(cls, name: str, traits: Trait = COUNTED) -> Self:
        kind = object.__new__(cls)
        kind._value_, kind.traits = name, traits
        return kind

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    def title(self, level: Level) -> str:
        return say(f"kind.{self.value}.title", level=level.title, colors=level.colors)

    def text(self, name: str) -> str:
        """Returns the catalog's text `kind.<kind>.<name>` for this kind of round.

        Every kind needs a `caption`. A kind also needs a `note` unless it is `SCORED`, an
        `instruction` unless it is `COUNTED`, and `again` if it `REPEATS`.
        """
        return say(f"kind.{self.value}.{name}")
