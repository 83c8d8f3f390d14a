from collections import Counter

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.effects import ReadFile, ShareDownload
from mastermind.page.events import Change, Export, Import, Open, Show, Tell
from mastermind.page.nodes import Node, node
from mastermind.page.places import EraseQuestion, Statistics
from mastermind.page.scene import Scene
from mastermind.page.screens.controls import anchor, button, figure, options, progress, seen, unseen
from mastermind.page.screens.habits import habits, listed_round
from mastermind.page.screens.hud import Screen, close
from mastermind.page.screens.notices import left_out, messages
from mastermind.page.tasks.statistics import Totals, totals
from mastermind.records.record import Record
from mastermind.records.streak import daily_streak
from mastermind.records.transfer import MAX_BYTES
from mastermind.text import date_name, number, say

_FIGURES = ("played", "won", "tenths_of_guesses", "streak", "longest", "best", "average")
_ROUNDS_TO_A_PAGE = 10


def statistics(place: Statistics, scene: Scene) -> Screen:
    task = scene.task(totals)
    parts = (
        _figures(place, task.result, scene)
        if task.result
        else [progress(say("working"), task.progress)]
    )
    body = node(
        "div.page.statistics",
        anchor("h2", say("stats")),
        node("div.statistics", *parts),
        _data(place),
        node("div.pinned", messages()),
    )
    return Screen("statistics", body, close())


def _figures(place: Statistics, shown: Totals, scene: Scene) -> list[Node]:
    streak, history = daily_streak(scene.saved, scene.today).length, shown.history
    streaks = (
        figure(say("stats.daily"), number(streak), hook="stat-streak", data_value=streak),
        figure(say("stats.longest_daily"), number(shown.longest_daily_streak)),
    )
    parts = [node("dl.card.totals", *streaks), _by_level(shown)]
    if history.unreadable:
        parts.append(node("p.aside", say("stats.unreadable", count=history.unreadable)))
    if not history.rounds:
        return [*parts, node("p.aside", say("stats.empty"))]
    return [
        *parts,
        node("p.aside", say("stats.challenges")),
        _guesses_to_win(place, shown.tallies[place.level].wins_by_guesses),
        *habits(history.rounds, scene),
        _past_rounds(place, history.rounds[::-1]),
    ]


def _scope(level: Level | None) -> str:
    return level.title if level else say("stats.all")


def _by_level(shown: Totals) -> Node:
    def cell(name: str, level: Level | None) -> Node:
        value: int = getattr(shown.tallies[level], name)
        if name == "tenths_of_guesses":
            return node("td", number(value / 10, 1) if value else "–")
        if level is None and name in ("played", "won"):
            return node("td", number(value), hook=f"stat-{name}", data_value=value)
        return node("td", number(value))

    head = node(
        "tr", node("td"), *(node("th", _scope(level), scope="col") for level in shown.tallies)
    )
    lines = (
        node(
            "tr",
            node("th", say(f"stats.{name}"), scope="row"),
            *(cell(name, level) for level in shown.tallies),
        )
        for name in _FIGURES
    )
    table = node("table", node("thead", head), node("tbody", *lines))
    # With enlarged text the table scrolls, which a keyboard must be able to do too.
    return node("div.scroller", table, role="group", aria_label=say("stats.levels"), tabindex=0)


def _guesses_to_win(place: Statistics, wins: Counter[int]) -> Node:
    scopes = {
        _scope(level): {
            "sends": Change(place._replace(level=level)),
            "checked": level is place.level,
        }
        for level in (None, *Level)
    }
    bars = (
        node(
            "li",
            seen(number(guesses)),
            node("span.bar", style={"--share": wins[guesses] / max(wins.values())}),
            seen(number(wins[guesses])),
            unseen(say("stats.bar", count=guesses, wins=wins[guesses])),
        )
        for guesses in range(1, max(wins, default=0) + 1)
    )
    chart = node("ol.bars", *bars) if wins else node("p.aside", say("stats.no_wins"))
    return node("section", options(say("stats.chart"), scopes), chart)


def _past_rounds(place: Statistics, rounds: list[Record]) -> Node:
    pages = [rounds[at : at + _ROUNDS_TO_A_PAGE] for at in range(0, len(rounds), _ROUNDS_TO_A_PAGE)]
    chosen = min(max(place.page or 0, 0), len(pages) - 1)

    def option(page: int) -> Node:
        first = page * _ROUNDS_TO_A_PAGE
        date = date_name(pages[page][0].date)
        label = say("stats.page", first=first + 1, last=first + len(pages[page]), date=date)
        return node(
            "option",
            label,
            sends=Change(place._replace(page=page)),
            selected=page == chosen,
            key=page,
        )

    # Of a long history, the pages near this one and every so many of the others.
    stride = len(pages) // 50 + 1
    offered = (
        page for page in range(len(pages)) if abs(page - chosen) < stride or page % stride == 0
    )
    chooser = node("select", *map(option, offered), aria_label=say("stats.choose_page"))
    lines = (
        listed_round(
            record.title, record, sentences.outcome(record.round), Open(record.id), "past-round"
        )
        for record in pages[chosen]
    )
    return node(
        "section",
        node("h3", say("stats.past")),
        chooser if len(pages) > 1 else None,
        node("ul.card.past", *lines),
        id=None if place.page is None else "in-view",
    )


def _data(place: Statistics) -> Node:
    unreadable = Tell(say("error", cause=say("import.unreadable")))
    file = node(
        "input", type="file", effect=ReadFile(MAX_BYTES, Import(), unreadable), hook="import"
    )
    share = ShareDownload(failed=Tell(say("export.not_shared")))
    buttons = (
        button(say("export"), Export(), hook="export"),
        button(say("export.share"), effect=share, hook="share-export")
        if place.can_share_export
        else None,
        node("label.button.plain.file", say("import"), file),
        button(say("erase"), Show(EraseQuestion()), "danger", hook="erase"),
    )
    note = node("p.aside", f"{say('data.note')} {say('data.safari')}")
    return node("section", node("h3", say("data")), note, left_out(), node("div.buttons", *buttons))
