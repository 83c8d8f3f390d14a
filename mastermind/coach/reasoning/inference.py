"""What a technique finds."""

from typing import NamedTuple

from mastermind.coach.reasoning.claims import Claims


class Inference(NamedTuple):
    """`why` names its sentences in the catalog, and `uses` has the known claims that it needs.

    The sentences may speak of an `amount`, of another number `of`, and of the claims `about` and
    `besides`. Where there are claims `besides`, they have the variant `<why>.besides`.
    """

    why: str
    rows: tuple[int, ...]
    true: Claims = 0
    false: Claims = 0
    uses: Claims = 0
    amount: int = 0
    of: int = 0
    about: Claims = 0
    besides: Claims = 0

    def only(self, claims: Claims) -> "Inference":
        return self._replace(true=self.true & claims, false=self.false & claims)
