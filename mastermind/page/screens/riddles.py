"""The Riddles page: today's riddle, more riddles by difficulty, the lessons, and printing."""

from mastermind.coach.collection import DAYS_LEVEL, days_riddle
from mastermind.game import lessons
from mastermind.game.rules import DIFFICULTIES, Level
from mastermind.page import sentences
from mastermind.page.protocol.events import Change, DaysRiddle, Lesson, Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Riddles, Sheet
from mastermind.page.screens.parts import riddles as parts
from mastermind.page.screens.parts.controls import button, entry, icon, main_button, seen
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.rows import row
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import difficulty
from mastermind.records.kinds import Kind
from mastermind.records.progress.ladder import Ladder, ladder
from mastermind.records.progress.lessons import lessons_done, next_lesson
from mastermind.text import number, say


def riddles(place: Riddles, scene: Scene) -> Screen:
    opening = Show(Sheet(difficulty=place.difficulty, day=scene.today))
    sheet = node("div.card.list", entry(say("sheet.open"), sends=opening, hook="print-sheet"))
    body = node(
        "div.page.two-columns",
        node("div.blocks", _todays(scene), _ladder(place, scene)),
        node("div.blocks", _lessons(scene), sheet, messages()),
    )
    return Screen("riddles", body, back(), heading(say("riddles")))


def _todays(scene: Scene) -> Node:
    outcome, rows = parts.days_outcome(scene.today, scene), days_riddle(scene.today).rows
    if outcome:
        opening = button(say("riddles.see"), DaysRiddle(), "tinted", hook="daily-riddle")
    else:
        opening = main_button(say("riddles.solve"), DaysRiddle(), hook="daily-riddle")
    pips = parts.pips(difficulty.measured(DAYS_LEVEL, rows))
    rating = node("span.aside.rating", seen(say("difficulty")), pips)
    given = (row("li.played", turn, sent) for turn, sent in enumerate(rows, 1))
    return node(
        "section.card",
        node("div.card-head", node("h3", say("riddles.today")), rating),
        node("p.aside", outcome or say("riddles.about")),
        node("ol.preview", *given),
        opening,
    )


def _ladder(place: Riddles, scene: Scene) -> Node:
    rung, solved = ladder(scene.saved.store), parts.solved_in_all(scene)
    if place.difficulty and place.difficulty != rung.difficulty:
        rung = Ladder(place.difficulty)
    levels = (
        node(
            "button.button.tinted",
            say("riddle.colors", count=level.colors),
            icon("next"),
            sends=Start(Kind.RIDDLE, level, difficulty=place.difficulty),
            hook=f"level-{level.value}",
        )
        for level in Level
    )
    count = node(
        "span.aside", say("riddle.solved", solved=solved), hook="riddles-solved", data_value=solved
    )
    return node(
        "section.card",
        node("div.card-head", node("h3", say("riddles.more")), count),
        node("h4.label", say("riddles.choose")),
        parts.difficulties(rung.difficulty, _look_at),
        node("p.about-difficulty", say(f"difficulty.{rung.difficulty}")),
        node("h4.label", say("riddles.start")),
        node("div.segments.starts", *levels, role="group", aria_label=say("riddles.start")),
        node("p.aside", _how_it_moves(rung)),
    )


def _look_at(chosen: int) -> Change:
    return Change(Riddles(chosen), say(f"difficulty.{chosen}"))


def _how_it_moves(rung: Ladder) -> str:
    up = say("ladder.to_go", count=rung.to_go, grade=rung.difficulty + 1)
    return sentences.joined(up if rung.difficulty < DIFFICULTIES[-1] else "", say("ladder.lowers"))


def _lessons(scene: Scene) -> Node:
    done = lessons_done(scene.saved)
    if not done:
        label = say("lesson.begin")
    elif next_lesson(scene.saved):
        label = Kind.LESSON.text("again")
    else:
        label = say("lesson.from_the_start")
    learn = button(label, Start(Kind.LESSON, Level.EASY), "quiet.accent", hook="learn")
    return node(
        "section.card.lessons",
        node("div.card-head", node("h3", say("riddles.lessons")), learn),
        node("div.list", *(_lesson(each, is_done=each in done) for each in lessons.NUMBERS)),
    )


def _lesson(at: int, *, is_done: bool) -> Node:
    title = f"{number(at)}. {say(f'lesson.{at}.title')}"
    state = node("span.aside", say("lesson.done")) if is_done else None
    return entry(title, state, sends=Lesson(at), hook=f"lesson-{at}", data_done=is_done)
