"""What each kind of round does, in one table."""

from enum import Enum, Flag, auto
from typing import Self

from mastermind.game.rules import Level
from mastermind.text import say


class Trait(Flag):
    COUNTED = auto()  # As played and won.
    ARCHIVED = auto()  # Once finished, it is stored for good and exported.
    SCORED = auto()  # It may change the best score and the streaks.
    SHARED = auto()  # It has a link.
    DATED = auto()  # Its date tells it from the next.
    LOCKS = auto()  # Once a row is sent, a level press returns to it.
    WAITS = auto()  # Under Continue even if untouched, since the menu could not begin it again.
    REPEATS = auto()  # Its result offers another of its kind.
    JUDGED = auto()  # The coach gives a verdict on each guess.
    DEDUCED = auto()  # Its given rows settle the secret. A wrong answer adds no row.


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
    """The name begins a round's id, and its texts in the catalog: `kind.<name>.title` and so on."""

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
        """Each has a `caption`. It needs a `note` unless scored, an `instruction` unless
        counted, and `again` if it repeats."""
        return say(f"kind.{self.value}.{name}")
