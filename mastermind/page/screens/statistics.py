"""The statistics: the figures of all finished rounds, the past rounds, and the player's data."""

from collections import Counter
from collections.abc import Sequence

from mastermind.game.rules import Level
from mastermind.page import sentences
from mastermind.page.protocol.effects import ReadFile, ShareDownload
from mastermind.page.protocol.events import Change, Export, Import, Open, Show, Tell
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import EraseQuestion, Statistics
from mastermind.page.screens.daily import streak_figure
from mastermind.page.screens.parts.controls import (
    button,
    entry,
    figure,
    fold,
    progress,
    seen,
    unseen,
)
from mastermind.page.screens.parts.hud import Screen, close, heading
from mastermind.page.screens.parts.notices import left_out, messages
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.progress.habits import habits_card
from mastermind.page.screens.progress.riddles import riddles_fold
from mastermind.page.screens.progress.skill import skill_card
from mastermind.page.tasks.progress import judge_rounds
from mastermind.page.tasks.statistics import Totals, totals
from mastermind.records.exchange.transfer import MAX_BYTES
from mastermind.records.progress.statistics import Tally
from mastermind.records.record import Record
from mastermind.text import date_name, number, say

_FIGURES = ("played", "won", "tenths_of_guesses", "streak", "longest", "best", "average")
_ROUNDS_TO_A_PAGE = 10


def statistics(place: Statistics, scene: Scene) -> Screen:
    task = scene.task(totals)
    working = [progress(say("working"), task.progress)]
    first, second = _columns(place, task.result, scene) if task.result else (working, [])
    columns = node("div.blocks", *first), node("div.blocks", *second, _data(place))
    body = node("div.page.statistics.two-columns", *columns, messages())
    return Screen("statistics", body, close(), heading(say("stats")))


def _columns(
    place: Statistics, shown: Totals, scene: Scene
) -> tuple[Sequence[Node | None], Sequence[Node | None]]:
    history, all = shown.history, shown.tallies[None]
    figures = node(
        "dl.figures",
        figure(say("stats.played"), number(all.played), hook="stat-played", data_value=all.played),
        figure(say("stats.won"), number(all.won), hook="stat-won", data_value=all.won),
        figure(say("stats.guesses"), _value(all, "tenths_of_guesses")),
        streak_figure(scene, "stat-streak", say("stats.daily")),
    )
    unreadable = say("stats.unreadable", count=history.unreadable)
    parts = [figures, node("p.aside", unreadable) if history.unreadable else None]
    if not shown.past:
        return [*parts, node("p.aside.centered", say("stats.empty"))], []
    cards, table, is_wide = [], None, scene.moment.is_wide
    if shown.charted:
        judged = scene.task(judge_rounds, *shown.charted).result
        parts.append(skill_card(shown.charted, judged, scene))
        cards.append(habits_card(judged, scene))
    if history.rounds:
        cards.append(_guesses_to_win(place, shown.tallies[place.level].wins_by_guesses))
        notes = node("p.aside", say("stats.challenges"))
        table = fold(say("stats.table"), _table(shown), notes, open=is_wide, hook="all-figures")
    past = _past_rounds(place, shown.past, is_open=is_wide)
    return parts, [*cards, node("div.card.list", riddles_fold(history.riddles, scene), past, table)]


def _value(tally: Tally, name: str) -> str:
    value: int = getattr(tally, name)
    if name == "tenths_of_guesses":
        return number(value / 10, 1) if value else "–"
    return number(value)


def _scope(level: Level | None) -> str:
    return level.title if level else say("stats.all")


def _table(shown: Totals) -> Node:
    def line(name: str) -> Node:
        cells = (node("td", _value(tally, name)) for tally in shown.tallies.values())
        return node("tr", node("th", say(f"stats.{name}"), scope="row"), *cells)

    scopes = (node("th", _scope(level), scope="col") for level in shown.tallies)
    head = node("thead", node("tr", node("td"), *scopes))
    table = node("table", head, node("tbody", *map(line, _FIGURES)))
    # With enlarged text the table scrolls. The tabindex lets keyboard users scroll it too.
    return node("div.scroller", table, role="group", aria_label=say("stats.levels"), tabindex=0)


def _guesses_to_win(place: Statistics, wins: Counter[int]) -> Node:
    scopes = (
        node(
            "option",
            _scope(level),
            sends=Change(place._replace(level=level)),
            selected=level is place.level,
        )
        for level in (None, *Level)
    )
    most = max(wins.values(), default=0)
    bars = (
        node(
            "li",
            seen(number(guesses)),
            node(
                "span.bar", style={"--share": wins[guesses] / most}, data_top=wins[guesses] == most
            ),
            seen(number(wins[guesses])),
            unseen(say("stats.bar", count=guesses, wins=wins[guesses])),
        )
        for guesses in range(min(wins, default=1), max(wins, default=0) + 1)
    )
    chooser = node("select.quiet", *scopes, aria_label=say("stats.levels"))
    chart = node("ol.bars", *bars) if wins else node("p.aside", say("stats.no_wins"))
    return node(
        "section.card", node("div.card-head", node("h3", say("stats.chart")), chooser), chart
    )


def _past_rounds(place: Statistics, rounds: list[Record], *, is_open: bool) -> Node:
    pages = range(-(-len(rounds) // _ROUNDS_TO_A_PAGE))
    chosen = min(max(place.page or 0, 0), pages[-1])

    def on(page: int) -> list[Record]:
        return rounds[page * _ROUNDS_TO_A_PAGE : (page + 1) * _ROUNDS_TO_A_PAGE]

    def option(page: int) -> Node:
        first, date = page * _ROUNDS_TO_A_PAGE, date_name(on(page)[0].date)
        label = say("stats.page", first=first + 1, last=first + len(on(page)), date=date)
        return node(
            "option",
            label,
            sends=Change(place._replace(page=page)),
            selected=page == chosen,
            key=page,
        )

    def line(record: Record) -> Node:
        solved = sentences.ending(record.round, won=say("result.solved"))
        outcome = node(
            "span.aside", solved if record.is_riddle else sentences.outcome(record.round)
        )
        return node(
            "li",
            entry(
                record.title,
                outcome,
                date_name(record.date),
                sends=Open(record.id),
                hook="past-round",
            ),
        )

    # To keep the dropdown short for a long history, it lists only the pages near the chosen one and
    # about 50 evenly spaced others.
    stride = len(pages) // 50 + 1
    offered = (page for page in pages if abs(page - chosen) < stride or page % stride == 0)
    chooser = node("select", *map(option, offered), aria_label=say("stats.choose_page"))
    is_in_use = place.page is not None
    return fold(
        say("stats.past"),
        chooser if len(pages) > 1 else None,
        node("ul.list", *map(line, on(chosen))),
        open=is_open or is_in_use,
        id="in-view" if is_in_use and not is_open else None,
        hook="past-rounds",
    )


def _data(place: Statistics) -> Node:
    unreadable = Tell(say("error", cause=say("import.unreadable")))
    file = node(
        "input", type="file", effect=ReadFile(MAX_BYTES, Import(), unreadable), hook="import"
    )
    effect = ShareDownload(failed=Tell(say("export.not_shared")))
    share = button(say("export.share"), style="quiet", effect=effect, hook="share-export")
    buttons = (
        button(say("export"), Export(), "quiet", hook="export"),
        share if place.can_share_export else None,
        node("label.button.quiet.file", say("import"), file),
        button(say("erase.short"), Show(EraseQuestion()), "quiet", hook="erase"),
    )
    note = node("p.aside", say("data.note"), node("span.on-webkit", f" {say('data.safari')}"))
    return node(
        "section.data", node("div.quiet-line", *buttons), note, left_out(), aria_label=say("data")
    )
