"""Ranks all guesses at once, by how many different feedbacks they can get.

Feedback stays the same if the secret and the guess swap places. So `by_feedback(secret)` also says
which guesses would get each feedback from that secret. Joining those sets over all possible secrets
finds every guess that can get a feedback, with no loop over the guesses.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from mastermind.coach.codes import CodeSet, Space, by_feedback, members

_GROUP = 16
_MOST_GROUPS = 10
_SCATTER = 2_654_435_761  # Multiplying by it shuffles the codes, the same way on every device.


def by_parts(
    space: Space, groups: Sequence[Sequence[int]], codes: CodeSet, guesses: CodeSet
) -> Iterator[tuple[int, CodeSet]]:
    """Yields each score with the set of guesses that have it, the highest score first.

    A guess scores 1 for each different feedback that it can get from each group of secrets, and 1
    more if it is one of the possible `codes`.
    """
    # All scores are counted at once, in binary: `digits[k]` has the guesses whose bit k is set.
    digits = [codes]
    for group in groups:
        for column in zip(*(by_feedback(space, secret) for secret in group), strict=True):
            carry = reduce(or_, column)
            for index, digit in enumerate(digits):
                digits[index], carry = digit ^ carry, digit & carry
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
    """Returns up to `length` promising guesses.

    Nearly any guess can get every feedback from a large set, so that would not tell guesses apart.
    They are scored against several small samples of the set instead.
    """
    secrets = sorted(members(codes), key=lambda rank: rank * rank * _SCATTER % 1_000_003)
    count = min(_MOST_GROUPS, -(-len(secrets) // _GROUP))
    groups = [secrets[start::count][:_GROUP] for start in range(count)]
    ranked = by_parts(space, groups, codes, guesses)
    return list(islice((g for _, tied in ranked for g in possible_first(tied, codes)), length))


def possible_first(guesses: CodeSet, codes: CodeSet) -> Iterator[int]:
    yield from members(guesses & codes)
    yield from members(guesses & ~codes)
