"""The riddles' page: today's, the ladder, the lessons and the way to a sheet."""

from collections import Counter

from mastermind.game import lessons
from mastermind.game.rules import DIFFICULTIES, Level, days_difficulty
from mastermind.page import sentences
from mastermind.page.protocol.events import ChooseDifficulty, DaysRiddle, Lesson, Show, Start
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Sheet
from mastermind.page.screens.parts import riddles as parts
from mastermind.page.screens.parts.controls import button, entry, main_button, seen, unseen
from mastermind.page.screens.parts.hud import Screen, back, heading
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks import statistics
from mastermind.records.kinds import Kind
from mastermind.records.progress.ladder import Ladder, ladder
from mastermind.records.progress.lessons import lessons_done, next_lesson
from mastermind.text import number, say


def riddles(scene: Scene) -> Screen:
    sheet = entry(say("sheet.open"), sends=Show(Sheet(day=scene.today)), hook="print-sheet")
    body = node(
        "div.page.two-columns",
        node("div.blocks", _todays(scene), _ladder(scene)),
        node("div.blocks", _lessons(scene), node("div.card.list", sheet), messages()),
    )
    return Screen("riddles", body, back(), heading(say("riddles")))


def _todays(scene: Scene) -> Node:
    outcome = parts.days_outcome(scene.today, scene)
    title = node(
        "div.stack",
        node("h3", say("riddles.today")),
        node("p.aside", outcome or say("riddles.about")),
    )
    if outcome:
        opening = button(say("riddles.see"), DaysRiddle(), "tinted", hook="daily-riddle")
    else:
        opening = main_button(say("riddles.solve"), DaysRiddle(), hook="daily-riddle")
    head = node("div.entry", title, parts.pips(days_difficulty(scene.today)))
    return node("section.card", head, opening)


def _ladder(scene: Scene) -> Node:
    rung, solved = ladder(scene.saved.store), parts.solved_in_all(scene)
    stored = scene.task(statistics.solved_riddles).result or []
    unaided = sum(record.is_unaided for record in stored)
    figures = say("riddle.solved", solved=solved)
    if unaided:
        figures += f" · {say('riddles.unaided', unaided=unaided)}"
    levels = (
        button(
            say("riddle.colors", count=level.colors),
            Start(Kind.RIDDLE, level),
            "tinted",
            hook=f"level-{level.value}",
        )
        for level in Level
    )
    at_each = Counter(map(parts.shown_difficulty, stored))
    return node(
        "section.card",
        node(
            "div.card-head",
            node("h3", say("riddles.more")),
            node("span.aside", figures, hook="riddles-solved", data_value=solved),
        ),
        parts.difficulties(rung.difficulty, ChooseDifficulty, at_each),
        node("p.about-difficulty", _about(rung)),
        node("div.segments", *levels),
    )


def _about(rung: Ladder) -> str:
    difficulty = say("riddle.grade", grade=rung.difficulty, last=DIFFICULTIES[-1])
    about = f"{difficulty}. {say(f'difficulty.{rung.difficulty}')}"
    if rung.difficulty == DIFFICULTIES[-1]:
        return about
    return sentences.joined(about, say("ladder.to_go", count=rung.to_go, grade=rung.difficulty + 1))


def _lessons(scene: Scene) -> Node:
    done, following = lessons_done(scene.saved), next_lesson(scene.saved)
    if following:
        label = say("lesson.next", title=say(f"lesson.{following}.title"))
    else:
        label = say("lesson.from_the_start")
    learn = button(label, Start(Kind.LESSON, Level.EASY), "quiet.accent", hook="learn")
    buttons = (
        _lesson(each, is_done=each in done, is_next=each == following) for each in lessons.NUMBERS
    )
    return node(
        "section.card",
        node("div.card-head", node("h3", say("riddles.lessons")), learn),
        node("div.segments.lessons", *buttons),
    )


def _lesson(at: int, *, is_done: bool, is_next: bool) -> Node:
    title = say(f"lesson.{at}.title")
    name = f"{say('lesson.numbered', number=at)} · {title}"
    return node(
        "button.segment",
        node("span.ticked", seen(number(at)), node("small", seen("✓" if is_done else ""))),
        unseen(f"{name} · {say('walk.done')}" if is_done else name),
        sends=Lesson(at),
        hook=f"lesson-{at}",
        title=title,
        data_done=is_done,
        data_next=is_next,
    )
