"""Ranks all guesses at once, by how many different feedbacks they can get.

Feedback is symmetric, so the secrets that give a guess some feedback are also the guesses that get
the same from it as the secret. One OR for each possible secret and feedback serves every guess.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from mastermind.coach.codes import CodeSet, Space, by_feedback, members

_GROUP = 16
_MOST_GROUPS = 10
_SCATTER = 2_654_435_761  # Multiplying by it shuffles ranks, the same way everywhere.


def by_parts(
    space: Space, groups: Sequence[Sequence[int]], codes: CodeSet, guesses: CodeSet
) -> Iterator[tuple[int, CodeSet]]:
    """The guesses by falling score: the feedbacks that each group can give, and 1 if it can win."""
    # A binary counter for every guess: `digits[k]` holds the guesses whose bit k is set.
    digits = [codes]
    for group in groups:
        for column in zip(*(by_feedback(space, secret) for secret in group), strict=True):
            carry = reduce(or_, column)
            for place, digit in enumerate(digits):
                digits[place], carry = digit ^ carry, digit & carry
                if not carry:
                    break
            else:
                digits.append(carry)
    while guesses:
        score, leaders = 0, guesses
        for digit in reversed(digits):
            ahead = leaders & digit
            score, leaders = 2 * score + bool(ahead), ahead or leaders
        yield score, leaders
        guesses ^= leaders


def shortlist(space: Space, codes: CodeSet, guesses: CodeSet, length: int) -> list[int]:
    """Promising guesses. A large set gives nearly every feedback, so it goes in small groups."""
    secrets = sorted(members(codes), key=lambda rank: rank * rank * _SCATTER % 1_000_003)
    count = min(_MOST_GROUPS, -(-len(secrets) // _GROUP))
    groups = [secrets[start::count][:_GROUP] for start in range(count)]
    ranked = by_parts(space, groups, codes, guesses)
    return list(islice((g for _, tied in ranked for g in possible_first(tied, codes)), length))


def possible_first(guesses: CodeSet, codes: CodeSet) -> Iterator[int]:
    yield from members(guesses & codes)
    yield from members(guesses & ~codes)
