"""Quickly picks promising guesses: those that can get many different feedbacks.

All guesses are ranked at once. Feedback stays the same if the secret and the guess are swapped, so
`by_feedback(secret)` also says which guesses would get each feedback from that secret. The union of
those sets over all possible secrets has every guess that can get a feedback, with no loop over the
guesses.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_

from mastermind.coach.codes import CodeSet, Space, by_feedback, members

_GROUP = 16
_MOST_GROUPS = 10
# A large multiplier that puts the codes in a random-looking order, the same on every device.
_SCATTER = 2_654_435_761


def by_parts(
    space: Space, groups: Sequence[Sequence[int]], codes: CodeSet, guesses: CodeSet
) -> Iterator[tuple[int, CodeSet]]:
    """Ranks the `guesses` by how well they tell secrets apart.

    Yields pairs of a score and the set of guesses with that score, the highest score first.

    `groups` has one or more lists of possible secrets. For each list, a guess scores the number of
    different feedbacks that those secrets would give it. For example, if three secrets would give
    it one black, one black and two white, it scores 2. A guess scores 1 more if it is in `codes`,
    and so could win.
    """
    # The scores of all guesses are added up at once, as binary numbers. `digits[k]` is the set of
    # the guesses whose score has bit k set.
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
    """Returns up to `length` guesses that are good at telling the possible `codes` apart.

    A guess is rated by how many different feedbacks it can get. Against a large set of codes,
    nearly any guess can get them all. So guesses are rated against several small samples of the
    codes instead.
    """
    secrets = sorted(members(codes), key=lambda rank: rank * rank * _SCATTER % 1_000_003)
    count = min(_MOST_GROUPS, -(-len(secrets) // _GROUP))
    groups = [secrets[start::count][:_GROUP] for start in range(count)]
    ranked = by_parts(space, groups, codes, guesses)
    return list(islice((g for _, tied in ranked for g in possible_first(tied, codes)), length))


def possible_first(guesses: CodeSet, codes: CodeSet) -> Iterator[int]:
    yield from members(guesses & codes)
    yield from members(guesses & ~codes)
