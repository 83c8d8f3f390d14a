"""What was wrong with a faulted guess, in a person's terms."""

from collections import Counter
from typing import Literal, NamedTuple

from mastermind.coach.codes import colors_in, members, space_of
from mastermind.coach.reasoning import words
from mastermind.coach.reasoning.claims import FIRST_COPIES, PLACES, Claims, nothing_known, true_of
from mastermind.coach.reasoning.deductions import Deduction
from mastermind.coach.reasoning.plain import plain_deductions
from mastermind.coach.reasoning.proof import shortened
from mastermind.coach.reasoning.steps import shown
from mastermind.coach.reasoning.ways import Position
from mastermind.coach.review import Turn
from mastermind.coach.search import finish
from mastermind.game.clash import first_clash
from mastermind.game.round import Round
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
_CROWDED = 3
_STEPS_ON_A_CARD = 2


class Mistake(NamedTuple):
    """`rows` are the earlier ones that the `text` speaks of."""

    kind: Kind
    text: str
    rows: tuple[int, ...] = ()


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
        return _with_clash(Mistake("covering", say("remark.covering")), round, turn)
    if found := _against_what_was_known(round, turn):
        return found if len(found.rows) == 1 else _with_clash(found, round, turn)
    ((color, holes),) = Counter(turn.guess).most_common(1)
    untested = round.level.colors - len(colors_in(earlier) | set(turn.guess))
    if holes >= _CROWDED > max(Counter(turn.advice).values()) and untested:
        text = say("remark.crowding", holes=holes, color=pictures.pegs(color), count=untested)
        return _with_clash(Mistake("crowding", text), round, turn)
    if turn.passed_up_a_win:
        return _with_clash(Mistake("ruled_out", say("remark.ruled_out")), round, turn)
    is_useless = max(turn.split) == turn.before
    return Mistake("split", say("remark.useless" if is_useless else "remark.split"))


def _with_clash(found: Mistake, round: Round, turn: Turn) -> Mistake:
    """Where the coach's guess fits every row, the text names a row that the player's does not."""
    clash = first_clash(turn.guess, round.rows[: turn.number - 1])
    if not (clash and turn.passed_up_a_win) or clash.row in found.rows:
        return found
    return Mistake(found.kind, f"{found.text} {clash.sentence}", (*found.rows, clash.row))


def only_covers(round: Round, turn: Turn) -> bool:
    """The FAQ's plan of new colors in the second guess, where the coach keeps an old one."""
    played = colors_in(round.rows[:1])
    is_new = played.isdisjoint(turn.guess) and len(set(turn.guess)) > 1
    return turn.number == 2 and turn.is_probe and is_new and not played.isdisjoint(turn.advice)


def _against_what_was_known(round: Round, turn: Turn) -> Mistake | None:
    """By plain steps alone, in the order in which a player would find them."""
    has_fillers = bool(dead_colors(round, turn))
    own, coachs = true_of(turn.guess), true_of(turn.advice)
    position = Position(round.level, round.rows[: turn.number - 1])
    start = known = nothing_known(round.level)
    deductions: list[Deduction] = []
    while found := next(plain_deductions(known, position.clues), None):
        deductions.append(found)
        known = known.learning(found.true, found.false)
        wrong = found.false & own & ~coachs
        faults: dict[Kind, Claims] = {
            "dead_color": 0 if has_fillers else wrong & FIRST_COPIES,
            "dead_place": wrong & PLACES,
            "ignored": 0 if turn.advice_is_probe else found.true & ~own & (PLACES | FIRST_COPIES),
        }
        for kind, claims in faults.items():
            # Without the steps that it rests on, a step would look false.
            needed = finish(shortened(deductions, start, position, claims)) if claims else []
            if 0 < len(needed) <= _STEPS_ON_A_CARD:
                key = "remark.ignored" if kind == "ignored" else "remark.dead"
                reasons = [step.why for step in shown(needed, start)]
                text = " ".join([*reasons, say(key, about=words.pictured(claims))])
                return Mistake(
                    kind, text, tuple(sorted({row for each in needed for row in each.rows}))
                )
    return None


def dead_colors(round: Round, turn: Turn) -> list[int]:
    """Those of the coach's guess that no possible code has."""
    codes = space_of(round.level).codes
    alive = {color for rank in members(turn.codes) for color in codes[rank]}
    return [color for color in dict.fromkeys(turn.advice) if color not in alive]
