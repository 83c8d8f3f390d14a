"""The menu, which is simpler for a player who has not won a round yet.

One button is highlighted as the main one. That is Continue if a round is unfinished. Otherwise it
is today's daily if that is shown and can still be won, or else the Play button of a level.
"""

from mastermind.game.rules import Level
from mastermind.page.protocol.events import Show, Start
from mastermind.page.protocol.host import Link
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Daily, Faq, Help, MoreGames, Riddles, Statistics
from mastermind.page.screens import manual
from mastermind.page.screens.calendar import week
from mastermind.page.screens.parts.controls import anchor, button, entry, icon
from mastermind.page.screens.parts.example import example
from mastermind.page.screens.parts.hud import Screen
from mastermind.page.screens.parts.notices import messages
from mastermind.page.screens.parts.pegs import peg
from mastermind.page.screens.parts.riddles import days_outcome, solved_in_all
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.parts.today import level_to_win_today, todays_daily, usual_level
from mastermind.page.screens.waiting_rounds import continue_line
from mastermind.records.kinds import Kind
from mastermind.records.progress.earnings import has_won
from mastermind.records.progress.lessons import lessons_done, next_lesson
from mastermind.records.progress.streak import daily_streak
from mastermind.records.storage.waiting import round_for
from mastermind.text import day_name, number, say


def menu(scene: Scene) -> Screen:
    host, resume = scene.moment.host, continue_line(scene)
    if has_won(scene.saved):
        cards, masthead = _for_a_regular(scene, leads=resume is None), [messages()]
    else:
        cards = _for_a_newcomer(scene, leads=resume is None)
        masthead = [node("p.tagline", say("tagline")), messages(example())]
    links = (
        button(say("help"), Show(Help()), "quiet", hook="how-to-play"),
        button(say("faq.title"), Show(Faq()), "quiet", hook="questions"),
        button(say("stats"), Show(Statistics()), "quiet", hook="stats"),
        button(say("more.title"), Show(MoreGames()), "quiet", hook="more-games"),
    )
    # The styles show this link only when the game is embedded in another site, because Safari soon
    # deletes what an embedded page has saved.
    own_tab = node("a.own-tab", say("menu.own_tab"), href="", target="_blank", hook="own-tab")
    body = node(
        "div.menu",
        node("div.masthead", _wordmark(host.name), *masthead),
        anchor("div.choices", resume, *cards, role="group", aria_label=say("levels")),
        node("div.quiet-line", *links, own_tab, _owner(host.owner) if host.owner else None),
    )
    return Screen("menu", body)


def _for_a_newcomer(scene: Scene, *, leads: bool) -> list[Node | None]:
    """Returns the cards for a player with no win yet. With `leads`, Easy has the main button."""
    daily = node(
        "span.stack",
        node("strong", say("kind.daily.caption")),
        node("span.aside", say("daily.short")),
    )
    riddles = node(
        "span.stack", node("strong", say("riddles")), node("span.aside", say("riddles.short"))
    )
    pair = node(
        "div.pair",
        node("button.card.entry", daily, sends=Show(Daily()), hook="daily"),
        node("button.card.entry", riddles, sends=Show(Riddles()), hook="riddles"),
    )
    return [_levels(scene, Level.EASY if leads else None), _learn(scene), pair]


def _learn(scene: Scene) -> Node | None:
    """Returns a card that opens the first lesson not yet done, or None if all are done."""
    lesson = next_lesson(scene.saved)
    if lesson is None:
        return None
    title, under = say("learn"), say("learn.about")
    if lessons_done(scene.saved):
        title, under = Kind.LESSON.text("again"), say(f"lesson.{lesson}.title")
    learn = entry(title, under=under, sends=Start(Kind.LESSON, Level.EASY), hook="learn")
    return node("div.card.list.learn", learn)


def _for_a_regular(scene: Scene, *, leads: bool) -> list[Node | None]:
    is_due = level_to_win_today(scene) is not None
    main_level = usual_level(scene) if leads and not is_due else None
    return [_daily(scene, is_main=leads and is_due), _levels(scene, main_level), _riddles(scene)]


def _daily(scene: Scene, *, is_main: bool) -> Node:
    head = node(
        "span.card-head",
        node("strong", say("kind.daily.caption")),
        node("span.aside", day_name(scene.today)) if scene.knows_date else None,
        _streak(scene) if scene.knows_date else node("span.streak"),
        icon("next"),
    )
    start = todays_daily(scene)
    label = say(
        "daily.play" if level_to_win_today(scene) else "daily.offer", level=start.level.title
    )
    return node(
        "div.card.daily",
        node("button", head, week(scene), sends=Show(Daily()), hook="daily"),
        button(label, start, "primary.main" if is_main else "tinted", hook="play-daily"),
    )


def _streak(scene: Scene) -> Node:
    days = daily_streak(scene.saved, scene.today).length
    count = say("daily.streak"), node("strong", number(days))
    return node("span.streak", *count, hook="daily-streak", data_value=days)


def _levels(scene: Scene, main: Level | None) -> Node:
    return node(
        "div.card.list.levels", *(_level(each, scene, is_main=each is main) for each in Level)
    )


def _level(level: Level, scene: Scene, *, is_main: bool) -> Node:
    waiting = round_for(scene.saved, level)
    is_locked = waiting is not None and waiting.round.level is not level
    facts = say(f"menu.facts.{level.value}", colors=level.colors, guesses=level.guesses)
    top = say("waits") if is_locked else say("menu.top_score", score=level.base_score)
    colors = node("span.colors", *map(peg, range(1, level.colors + 1)))
    words = node(
        "span.stack",
        node("span.card-head", node("strong", level.title), colors),
        node("span.aside", facts, node("span.top-score", f" · {top}")),
    )
    style = "primary.main" if is_main else "tinted"
    play = None if is_locked else node(f"span.button.{style}", say("menu.daily.new"))
    start, hook = Start(Kind.PLAIN, level), f"level-{level.value}"
    return node("button.entry.level", words, play, sends=start, hook=hook, data_locked=is_locked)


def _riddles(scene: Scene) -> Node:
    facts = [] if days_outcome(scene.today, scene) else [say("riddles.new_today")]
    if solved := solved_in_all(scene):
        facts.append(say("riddle.solved", solved=solved))
    # The lessons' own card leaves the menu after the first win, so they are mentioned here.
    elif next_lesson(scene.saved):
        facts.append(say("riddles.lessons"))
    aside = node("span.aside", " · ".join(facts) or say("riddles.short"))
    words = node("span.stack", node("strong", say("riddles")), aside)
    return node("button.card.entry", words, icon("next"), sends=Show(Riddles()), hook="riddles")


def _wordmark(name: str) -> Node:
    """Returns the game's name as a logo, with a red peg as the dot on its last "i", if any."""
    before, i, after = name.rpartition("i")
    dotted = node("span.dotted", "\N{LATIN SMALL LETTER DOTLESS I}", peg(1)) if i else None
    return node(
        "p.wordmark",
        before,
        dotted,
        after,
        style={"--letters": max(map(len, name.split()))},
        aria_hidden=True,
        translate=False,
        dir="auto",
    )


def _owner(owner: Link) -> Node:
    before, _, after = say("menu.owner", owner="\n").partition("\n")
    return node("p.owner", before, manual.link(owner), after, hook="owner")
