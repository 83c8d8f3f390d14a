"""The commands that print a report: `solve`, `explain`, `riddle` and `evaluate`."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence

from mastermind.cli.play import row_text
from mastermind.cli.streams import tell
from mastermind.coach.reasoning.steps import Step, explain
from mastermind.coach.riddles import riddle
from mastermind.coach.solving import solve
from mastermind.coach.strategies import guesses_needed, strategy
from mastermind.game.notation import format_code
from mastermind.game.rules import Code, Feedback, Level
from mastermind.text import say

_PROGRESS_SECONDS = 0.5
_LISTED_CODES = 50


def print_solution(level: Level, rows: Sequence[tuple[Code, Feedback]], as_json: bool) -> None:
    solution = solve(level, rows)
    codes, best = [format_code(code) for code in solution.codes], format_code(solution.best)
    if as_json:
        print(json.dumps({"left": solution.left, "best": best, "codes": codes}))
        return
    listed = " ".join(codes[:_LISTED_CODES]) + " ..." * (len(codes) > _LISTED_CODES)
    print(say("cli.left", count=solution.left, codes=listed), say("cli.next", code=best), sep="\n")
    print(_assumed_colors(level))


def print_explanation(level: Level, rows: Sequence[tuple[Code, Feedback]], as_json: bool) -> None:
    steps, left = explain(level, rows)
    if as_json:
        print(json.dumps({"left": left, "steps": list(map(_step_json, steps))}))
        return
    for number, step in enumerate(steps, 1):
        label = f"{number}. "
        print(label + f"\n{' ' * len(label)}".join(step.lines))
    print(say("cli.fit", count=left))
    print(_assumed_colors(level))


def print_riddle(
    level: Level, seed: int, grade: int, difficulty: int | None, as_json: bool
) -> None:
    rows, secret = riddle(level, seed, grade, difficulty=difficulty)
    if as_json:
        print(json.dumps({"rows": [row_json(*row) for row in rows], "secret": format_code(secret)}))
    else:
        print(*(row_text(*row) for row in rows), say("cli.riddle", seed=str(seed)), sep="\n")


def evaluate(level: Level, name: str, as_json: bool) -> None:
    count = level.code_count
    needed = list(_with_progress(guesses_needed(level, strategy(name, level)), count))
    totals = {"total": sum(needed), "worst": max(needed)}
    facts = {"strategy": name, "level": level.title, "count": count, "mean": sum(needed) / count}
    print(json.dumps(totals) if as_json else say("cli.totals", **totals, **facts))


def _assumed_colors(level: Level) -> str:
    """Returns a sentence that says how many colors were assumed.

    The answer depends on the number of colors, and the rows alone do not show it.
    """
    return say("cli.assumed", colors=level.colors, level=level.value)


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


def row_json(guess: Code, feedback: Feedback) -> dict[str, object]:
    return {"guess": format_code(guess), "dark": feedback.dark, "light": feedback.light}


def _with_progress(items: Iterable[int], count: int) -> Iterator[int]:
    """Yields the items, and reports progress on standard error if they take long to come.

    In a terminal each report overwrites the one before.
    """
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
