"""What was wrong with a faulted guess, in a person's terms."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from mastermind.coach.codes import Rows, colors_in, members, space_of
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import FIRST_COPIES, PLACES, Claims, Knowledge, clue, true_of
from mastermind.coach.reasoning.proof import Deduction, needed_for
from mastermind.coach.reasoning.techniques import easiest
from mastermind.coach.review import Turn
from mastermind.game.clash import first_clash
from mastermind.game.round import Round
from mastermind.game.rules import Level
from mastermind.text import color_name, say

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
_CROWDED = 3
_STEPS_ON_A_CARD = 2


class Mistake(NamedTuple):
    """`rows` are the earlier ones that the `text` speaks of."""

    kind: Kind
    text: str
    rows: tuple[int, ...] = ()


@lru_cache(64)
def _easily_known(level: Level, rows: Rows) -> list[Deduction]:
    """What follows from one row at a time, in the order in which a player would find it."""
    known, deductions = Knowledge(level), []
    clues = [clue(number, *row) for number, row in enumerate(rows, 1)]
    while found := easiest(known, clues, most_rows=1):
        deductions.append(Deduction(*found, known.behind(found[1].uses)))
        known.state(found[1].true, found[1].false)
    return deductions


def mistake(round: Round, turn: Turn) -> Mistake | None:
    """The first that applies. A guess is not faulted for what the coach's own does too."""
    if not turn.is_faulted:
        return None
    earlier = round.rows[: turn.number - 1]
    if (first := round.guesses.index(turn.guess) + 1) < turn.number:
        return Mistake("repeat", say("remark.repeat", row=first), (first,))
    if not earlier:
        return Mistake("opening", say("remark.opening"))
    if only_covers(round, turn):
        return Mistake("covering", say("remark.covering"))
    if found := _against_what_was_known(round, turn):
        return found
    ((color, holes),) = Counter(turn.guess).most_common(1)
    untested = round.level.colors - len(colors_in(earlier) | set(turn.guess))
    if holes >= _CROWDED > max(Counter(turn.advice).values()) and untested:
        text = say("remark.crowding", holes=holes, color=color_name(color), count=untested)
        return Mistake("crowding", text)
    if not turn.advice_is_probe and (clash := first_clash(turn.guess, earlier)):
        return Mistake("ruled_out", f"{say('remark.ruled_out')} {clash.sentence}", (clash.row,))
    return Mistake(
        "split", say("remark.useless" if max(turn.split) == turn.before else "remark.split")
    )


def only_covers(round: Round, turn: Turn) -> bool:
    """The FAQ's plan of new colors in the second guess, where the coach keeps an old one."""
    played = colors_in(round.rows[:1])
    is_new = played.isdisjoint(turn.guess) and len(set(turn.guess)) > 1
    return turn.number == 2 and turn.is_probe and is_new and not played.isdisjoint(turn.advice)


def _against_what_was_known(round: Round, turn: Turn) -> Mistake | None:
    own, coachs = true_of(turn.guess), true_of(turn.advice)
    fillers = dead_colors(round, turn)
    deductions = _easily_known(round.level, round.rows[: turn.number - 1])
    for deduction in deductions:
        found = deduction.found
        wrong = found.false & own & ~coachs
        faults: list[tuple[Kind, str, Claims]] = [
            ("dead_color", "dead", 0 if fillers else wrong & FIRST_COPIES),
            ("dead_place", "dead", wrong & PLACES),
            (
                "ignored",
                "ignored",
                0 if turn.advice_is_probe else found.true & ~own & (PLACES | FIRST_COPIES),
            ),
        ]
        for kind, key, claims in faults:
            # Without the steps that it rests on, a step would look false.
            if claims and len(steps := needed_for(deductions, claims)) <= _STEPS_ON_A_CARD:
                fault = say(f"remark.{key}", about=words.names_of(claims))
                rows = sorted({row for step in steps for row in step.found.rows})
                return Mistake(kind, " ".join([*map(words.why, steps), fault]), tuple(rows))
    return None


def dead_colors(round: Round, turn: Turn) -> list[int]:
    """Those of the coach's guess that no possible code has."""
    codes = space_of(round.level).codes
    alive = {color for rank in members(turn.codes) for color in codes[rank]}
    return [color for color in dict.fromkeys(turn.advice) if color not in alive]
