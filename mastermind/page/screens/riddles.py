"""The riddles' card on the menu, and their page."""

import datetime
from collections.abc import Callable

from mastermind.game.rules import DIFFICULTIES, Level, days_difficulty
from mastermind.page.protocol.events import ChooseDifficulty, DaysRiddle, Event, Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Riddles, Sheet
from mastermind.page.screens.parts.controls import button, entry, segment, unseen
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import level_entry
from mastermind.page.screens.parts.scene import Scene
from mastermind.records.daily import days_riddle_id
from mastermind.records.kinds import Kind
from mastermind.records.ladder import ladder
from mastermind.records.record import Record
from mastermind.records.riddle_progress import riddles_solved
from mastermind.text import number, say


def pips(difficulty: int) -> Node:
    dots = (node("span", data_on=each <= difficulty) for each in DIFFICULTIES)
    label = unseen(say("riddle.grade", grade=difficulty, last=DIFFICULTIES[-1]))
    return node("span.pips.dated", *dots, label)


def shown_difficulty(record: Record) -> int:
    """0 for a riddle from a link, or from format 2."""
    return days_difficulty(record.date) if record.is_days_riddle else record.difficulty


def riddles_card(scene: Scene, is_small: bool) -> Node:
    solved, todays = _solved(scene), scene.saved.find(days_riddle_id(scene.today))
    facts = [say("riddle.solved", solved=solved)] if solved else []
    if not is_small and not (todays and todays.is_over):
        facts.insert(0, say("riddles.waiting"))
    aside = node(
        "span.aside" if is_small else "span.aside.dated", " · ".join(facts) or say("riddles.short")
    )
    words = node("span.stack", node("strong", say("riddles")), aside)
    difficulty = None if is_small else pips(ladder(scene.saved.store).difficulty)
    return node("button.card.entry", words, difficulty, sends=Show(Riddles()), hook="riddles")


def days_entry(day: datetime.date, scene: Scene, title: str, under: str = "") -> Node:
    stored = scene.saved.find(days_riddle_id(day))
    beside = pips(days_difficulty(day))
    if stored and stored.is_over:
        beside = node(
            "span.aside",
            say("result.solved" if stored.round.status == "won" else "outcome.gave_up"),
        )
    opening = DaysRiddle(None if day == scene.today else day)
    return entry(title, beside, under, sends=opening, hook="daily-riddle")


def riddles(scene: Scene) -> Screen:
    solved = _solved(scene)
    links = (
        button(say("riddles.lessons"), Start(Kind.LESSON, Level.EASY), "quiet", hook="learn"),
        button(say("sheet.open"), Show(Sheet(day=scene.today)), "quiet", hook="print-sheet"),
    )
    body = node(
        "div.page",
        node("p.tagline", say("riddles.about")),
        node(
            "div.card.list",
            days_entry(scene.today, scene, say("riddles.today"), say("riddles.week")),
        ),
        difficulties(ladder(scene.saved.store).difficulty, ChooseDifficulty),
        node("div.card.list", *(_level(level, scene) for level in Level)),
        messages(),
        node("div.quiet-line.last", *links),
    )
    count = node(
        "span", say("riddle.solved", solved=solved), hook="riddles-solved", data_value=solved
    )
    return Screen("riddles", body, back(), [*heading(say("riddles")), count])


def difficulties(chosen: int, choose: Callable[[int], Event]) -> Node:
    buttons = (
        segment(number(each), choose(each), each == chosen, hook=f"difficulty-{each}")
        for each in DIFFICULTIES
    )
    return node(
        "section.card.difficulties",
        node("h3.aside", say("difficulty"), id="difficulty"),
        node("div.segments", *buttons, role="group", aria_labelledby="difficulty"),
        node("p", say(f"difficulty.{chosen}")),
    )


def _solved(scene: Scene) -> int:
    return sum(riddles_solved(scene.saved.store, level) for level in Level)


def _level(level: Level, scene: Scene) -> Node:
    solved = say("riddle.solved", solved=riddles_solved(scene.saved.store, level))
    title = say("kind.riddle.title", level=level.title)
    return level_entry(level, title, "", solved, sends=Start(Kind.RIDDLE, level))
