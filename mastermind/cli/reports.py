"""The commands that print a report: `review`, `solve`, `riddle` and `evaluate`."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence

from mastermind.cli.codes import read_code
from mastermind.cli.play import row_text
from mastermind.cli.streams import tell
from mastermind.coach import remarks
from mastermind.coach.reasoning.steps import Step, explain
from mastermind.coach.review import SOUND, Turn, coachs_round, review_turn, weakest
from mastermind.coach.riddles import riddle
from mastermind.coach.search import finish
from mastermind.coach.solving import solve
from mastermind.coach.strategies import guesses_needed, strategy
from mastermind.game.notation import format_code
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.game.rules import Code, Feedback, Level
from mastermind.text import say
from mastermind.text.pictures import in_words

_PROGRESS_SECONDS = 0.5
_LISTED_CODES = 50


def read_round(level: Level, secret: str, guesses: Sequence[str]) -> Round:
    """The error says which of the codes is at fault."""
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
        print(
            json.dumps({"turns": [_turn_json(round, turn) for turn in turns], "takeaway": takeaway})
        )
        return
    skill, luck = average([turn.skill for turn in turns]), average([turn.luck for turn in turns])
    print(remarks.takeaway(round, turns), say("cli.round", skill=skill, luck=luck), sep="\n")
    for turn in turns:
        shown = turn.skill if turn.is_exact else f"~{turn.skill}"
        figures = {"left": turn.left, "skill": shown, "luck": turn.luck}
        print()
        print(say("cli.turn", turn=turn.number, row=row_text(turn.guess, turn.feedback), **figures))
        print(f"   {in_words(remarks.remark(round, turn))}")
        if turn.skill < SOUND:
            print(f"   {_advice(round, turn)}")
    coachs = finish(coachs_round(round))
    print(f"\n{say('review.coach_needs', count=len(coachs.guesses))}")
    for row in coachs.rows:
        print(f"   {row_text(*row)}")


def print_solution(level: Level, rows: Sequence[tuple[Code, Feedback]], as_json: bool) -> None:
    solution = solve(level, rows)
    codes, best = [format_code(code) for code in solution.codes], format_code(solution.best)
    if as_json:
        print(json.dumps({"left": solution.left, "best": best, "codes": codes}))
        return
    listed = " ".join(codes[:_LISTED_CODES]) + " ..." * (len(codes) > _LISTED_CODES)
    print(say("cli.left", count=solution.left, codes=listed), say("cli.next", code=best), sep="\n")


def print_explanation(level: Level, rows: Sequence[tuple[Code, Feedback]], as_json: bool) -> None:
    steps, left = explain(level, rows)
    if as_json:
        print(json.dumps({"left": left, "steps": list(map(_step_json, steps))}))
        return
    for number, step in enumerate(steps, 1):
        print(f"{number}. {step.text}")
    print(say("cli.fit", count=left))


def print_riddle(
    level: Level, seed: int, grade: int, difficulty: int | None, as_json: bool
) -> None:
    rows, secret = riddle(level, seed, grade, difficulty=difficulty)
    if as_json:
        print(
            json.dumps({"rows": [_row_json(*row) for row in rows], "secret": format_code(secret)})
        )
    else:
        print(*(row_text(*row) for row in rows), say("cli.riddle", seed=str(seed)), sep="\n")


def evaluate(level: Level, name: str, as_json: bool) -> None:
    count = level.code_count
    needed = list(_with_progress(guesses_needed(level, strategy(name, level)), count))
    totals = {"total": sum(needed), "worst": max(needed)}
    facts = {"strategy": name, "level": level.title, "count": count, "mean": sum(needed) / count}
    print(json.dumps(totals) if as_json else say("cli.totals", **totals, **facts))


def _advice(round: Round, turn: Turn) -> str:
    reason = in_words(remarks.reason(round, turn))
    text = f"{remarks.advice_caption(turn)}: {format_code(turn.advice)}. {reason}"
    return f"{text} {say('review.fitting')}: {format_code(turn.fitting)}." if turn.fitting else text


def _step_json(step: Step) -> dict[str, object]:
    ways = [
        {"struck_by": way.struck_by, "facts": [fact._asdict() for fact in way.facts]}
        for way in step.ways
    ]
    facts = [fact._asdict() for fact in step.facts]
    return {
        "rows": step.rows,
        "technique": step.technique,
        "text": step.text,
        "facts": facts,
        "ways": ways,
    }


def _row_json(guess: Code, feedback: Feedback) -> dict[str, object]:
    return {"guess": format_code(guess), "dark": feedback.dark, "light": feedback.light}


def _turn_json(round: Round, turn: Turn) -> dict[str, object]:
    remark = in_words(remarks.remark(round, turn))
    return {
        **_row_json(turn.guess, turn.feedback),
        "left": turn.left,
        "skill": turn.skill,
        "luck": turn.luck,
        "best": format_code(turn.advice),
        "proved": turn.is_proved,
        "exact": turn.is_exact,
        "remark": f"{remark} {_advice(round, turn)}" if turn.skill < SOUND else remark,
        "lesson": remarks.fault(round, turn),
    }


def _with_progress(items: Iterable[int], count: int) -> Iterator[int]:
    """On standard error, and only once the run has proved long. A terminal gets one line."""
    end, shown = "\r" if sys.stderr.isatty() else "\n", ""
    due = time.monotonic() + _PROGRESS_SECONDS
    for done, item in enumerate(items):
        if time.monotonic() >= due:
            shown = say("cli.progress", percent=100 * done // count, count=count)
            tell(shown + end)
            due = time.monotonic() + _PROGRESS_SECONDS
        yield item
    if shown and end == "\r":
        tell(" " * len(shown) + end)
