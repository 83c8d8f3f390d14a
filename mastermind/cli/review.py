"""The `review` command, which prints the coach's judgment of each guess of a round."""

import json
from collections.abc import Sequence

from mastermind.cli.codes import read_code
from mastermind.cli.play import row_text
from mastermind.cli.reports import row_json
from mastermind.coach import remarks
from mastermind.coach.review import SOUND, Turn, coachs_round, review_turn, weakest
from mastermind.coach.search import finish
from mastermind.game.notation import format_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.game.rules import Level
from mastermind.text import say
from mastermind.text.pictures import in_words


def read_round(level: Level, secret: str, guesses: Sequence[str]) -> Round:
    """Builds the round from the arguments. A `ValueError` says which code is at fault."""
    try:
        round = Round(level, read_code(level, secret))
    except ValueError as error:
        raise ValueError(say("cli.bad_secret", cause=error)) from None
    for turn, guess in enumerate(guesses, 1):
        try:
            round = round.play(read_code(level, guess))
        except ValueError as error:
            raise ValueError(say("cli.bad_guess", turn=turn, cause=error)) from None
    return round


def review(round: Round, as_json: bool) -> None:
    turns = [finish(review_turn(round, number + 1)) for number in range(len(round.guesses))]
    if as_json:
        faulted = weakest(turns)
        takeaway = {
            "turn": faulted.number if faulted else None,
            "text": remarks.takeaway(round, turns),
        }
        judged = [_turn_json(round, turn, turns) for turn in turns]
        print(json.dumps({"turns": judged, "takeaway": takeaway}))
        return
    skill, luck = average([turn.skill for turn in turns]), average([turn.luck for turn in turns])
    print(remarks.takeaway(round, turns), say("cli.round", skill=skill, luck=luck), sep="\n")
    for turn in turns:
        shown = turn.skill if turn.is_exact else f"~{turn.skill}"
        figures = {"left": turn.left, "skill": shown, "luck": turn.luck}
        print()
        print(say("cli.turn", turn=turn.number, row=row_text(turn.guess, turn.feedback), **figures))
        print(f"   {in_words(remarks.remark(round, turn, turns))}")
        if turn.skill < SOUND:
            print(f"   {_advice(round, turn)}")
    coachs = finish(coachs_round(round))
    print(f"\n{say('review.coach_needs', count=len(coachs.guesses))}")
    for row in coachs.rows:
        print(f"   {row_text(*row)}")


def _advice(round: Round, turn: Turn) -> str:
    reason = in_words(remarks.reason(round, turn))
    text = f"{remarks.advice_caption(turn)}: {format_code(turn.advice)}. {reason}"
    return f"{text} {say('review.fitting')}: {format_code(turn.fitting)}." if turn.fitting else text


def _turn_json(round: Round, turn: Turn, turns: Sequence[Turn]) -> dict[str, object]:
    remark = in_words(remarks.remark(round, turn, turns))
    return {
        **row_json(turn.guess, turn.feedback),
        "left": turn.left,
        "skill": turn.skill,
        "luck": turn.luck,
        "best": format_code(turn.advice),
        "proved": turn.is_proved,
        "exact": turn.is_exact,
        "remark": f"{remark} {_advice(round, turn)}" if turn.skill < SOUND else remark,
        "lesson": remarks.fault(round, turn),
    }
