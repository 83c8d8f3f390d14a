"""Says what was wrong with a weak guess, with one reason and its consequence.

Every mistake keeps two promises: the player could have avoided it with the earlier rows alone, and
the coach's own guess does avoid it. tests/coach/test_consistency.py checks both by brute force.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mastermind.coach.codes import Rows, colors_in, space_of
from mastermind.coach.facts import Fact, overlooked
from mastermind.coach.review import Turn
from mastermind.game.round import Round
from mastermind.game.rules import HOLES, Code, feedback
from mastermind.text import pictures, say

Kind = Literal[
    "repeat",
    "opening",
    "dead_color",
    "dead_place",
    "ignored",
    "crowding",
    "covering",
    "ruled_out",
    "split",
]
_CROWDED = 3  # A guess is crowded if one color fills at least this many holes.


class Mistake(NamedTuple):
    """One thing that was wrong with a guess, and the `text` that tells the player so.

    `rows` has the numbers of the earlier rows that the text mentions.
    """

    kind: Kind
    text: str
    rows: tuple[int, ...] = ()


def mistake(round: Round, turn: Turn) -> Mistake | None:
    """Returns the most obvious mistake of a weak guess, or None if the guess was good or won."""
    return next(mistakes(round, turn), None)


def mistakes(round: Round, turn: Turn) -> Iterator[Mistake]:
    """Yields every mistake of a weak guess, the most obvious first.

    A weak guess always has at least one. A guess that was good, or that won, has none.
    """
    if not turn.is_faulted:
        return
    # How much a guess reveals does not matter if it is the last guess, or if only one code is left.
    should_learn = turn.number < round.level.guesses and turn.before > 1
    if (first := round.guesses.index(turn.guess) + 1) < turn.number:
        yield Mistake("repeat", say("remark.repeat", row=first), (first,))
    if turn.number == 1:
        yield Mistake("opening", say("remark.opening", count=len(set(turn.guess))))
    if only_covers(round, turn):
        yield Mistake("covering", say("remark.covering"), (1,))
    if should_learn and turn.tells_nothing and len(set(turn.guess)) == 1:
        yield Mistake("split", _color_was_counted(round, turn))
    for fact, row in overlooked(round, turn):
        yield Mistake(fact.kind, _overlooked(round, fact, row), (row,))
    if should_learn:
        yield from _crowding(round, turn)
    if turn.passed_up_a_win:
        yield from _contradictions(turn.guess, round.rows[: turn.number - 1])
    if should_learn:
        yield Mistake("split", _weak_test(turn))
    else:
        yield Mistake("ruled_out", say("remark.ruled_out"))


def only_covers(round: Round, turn: Turn) -> bool:
    """Says whether this second guess just tries new colors, where the coach reuses an old one.

    It must have several colors, none of them from the first guess, and no chance to win. The FAQ
    suggests that plan to beginners, so it gets a gentler remark than other mistakes.
    """
    played = colors_in(round.rows[:1])
    is_new = played.isdisjoint(turn.guess) and len(set(turn.guess)) > 1
    return turn.number == 2 and turn.is_probe and is_new and not played.isdisjoint(turn.advice)


def _color_was_counted(round: Round, turn: Turn) -> str:
    """Returns the remark on a guess of a single color that could reveal nothing.

    The earlier rows had already shown how often the secret has that color.
    """
    color = turn.guess[0]
    counted = {guess[0] for guess in round.guesses[: turn.number - 1] if len(set(guess)) == 1}
    if not turn.feedback.dark:
        key = "remark.useless.absent"
    elif len(counted - {color}) == round.level.colors - 1:
        key = "remark.useless.rest"
    else:
        key = "remark.useless.counted"
    return say(key, color=pictures.pegs(color))


def _weak_test(turn: Turn) -> str:
    """Returns the remark on a guess whose only fault is that it finds the secret more slowly."""
    if len(set(turn.guess)) == 1 < len(set(turn.advice)):
        return say("remark.one_color", color=pictures.pegs(turn.guess[0]))
    if turn.tells_nothing:
        return say("remark.useless")
    if max(turn.split) > max(turn.advice_split):
        return say("remark.split.lumps", count=turn.before)
    return say("remark.split", count=turn.before)


def _overlooked(round: Round, fact: Fact, row: int) -> str:
    """Returns the remark on a guess that went against a fact which an earlier row had shown.

    If a color was ruled out, the remark also says how the row's feedback showed that.
    """
    key = f"remark.{fact.kind}"
    if fact.kind == "ignored":
        key += ".hole" if fact.hole else ".color"
    elif fact.kind == "dead_color":
        _, earned = round.rows[row - 1]
        key += ".all_pegs" if sum(earned) else ".no_pegs"
    color = pictures.pegs(fact.color)
    return say(key, row=row, color=color, hole=fact.hole)


def _crowding(round: Round, turn: Turn) -> Iterator[Mistake]:
    """Yields a mistake if the guess put one color in three or four holes without good reason.

    That is so only if the rows had not proved three of that color, and the coach's guess has no
    such repeat and tests a possible color that the player had not tried.
    """
    having = space_of(round.level).at_least
    ((color, holes),) = Counter(turn.guess).most_common(1)
    tried = colors_in(round.rows[: turn.number])
    untried = [new for new in turn.advice if new not in tried and turn.codes & having[new][1]]
    is_proved = turn.codes & having[color][_CROWDED] == turn.codes
    if holes >= _CROWDED > max(Counter(turn.advice).values()) and untried and not is_proved:
        colors = {"color": pictures.pegs(color), "untried": pictures.pegs(untried[0])}
        key = "remark.crowding.all" if holes == HOLES else "remark.crowding"
        yield Mistake("crowding", say(key, **colors))


def _contradictions(guess: Code, rows: Rows) -> Iterator[Mistake]:
    """Yields a mistake for each earlier row that shows that the guess could not be the secret.

    A row's feedback says how many of its pegs the secret has, and how many in the same holes. A
    guess that shares any other number of pegs with that row cannot be the secret. Where the
    feedback's count is zero it is skipped, because `overlooked` leads to a simpler remark for that
    case.
    """
    for number, (earlier, earned) in enumerate(rows, 1):
        kept = feedback(guess, earlier)
        if sum(earned) not in (0, sum(kept)):
            key, count, own = "remark.kept.pegs", sum(earned), sum(kept)
        elif earned.dark not in (0, kept.dark):
            key, count, own = "remark.kept.holes", earned.dark, kept.dark
        else:
            continue
        key += ".none" if own == 0 else ".fewer" if own < count else ".more"
        named = _spelled(own) if own else ""
        text = say(key, row=number, count=count, earned=_spelled(count), kept=named)
        yield Mistake("ruled_out", text, (number,))


def _spelled(count: int) -> str:
    """Returns a count as a word, because a digit could be mistaken for a row or for a peg."""
    return say(f"remark.count.{count}")
