"""The statistics' first card: the player's skill, its trend, and a chart of it."""

from mastermind.game.rounding import average
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.tasks.progress import Progress
from mastermind.records.progress.trend import GROUP, ROUNDS_FOR_A_TREND, Trend, trend_of
from mastermind.records.record import Record
from mastermind.text import date_name, day_name, number, say

_PERFECT = 100
_HIGH_SKILL = 90
_GRID_STEP = 20
_FEWEST_FOR_THE_LINE = 5
_WIDTH = 1000  # The chart's width in SVG units. Vertically, one unit is one point of skill.


def skill_card(charted: list[Record], progress: Progress | None, scene: Scene) -> Node:
    """Returns the card with the player's skill. `progress` is None until the rounds are judged.

    The card has its full size from the start, so that nothing moves when the figures arrive.
    """
    about = node("p.aside", say("skill.about", count=min(len(charted), GROUP)))
    if progress is None:
        figure, headline, note = node("strong.skill", "–"), say("working"), ""
    else:
        before, now = ([each.skill for each in group] for group in (progress.before, progress.now))
        trend, skill = trend_of(before, now), average(now)
        figure = node(
            "strong.skill", number(skill), hook="skill", data_value=skill, data_trend=trend
        )
        headline, note = _verdict(trend, skill, average(before), charted)
    return node(
        "section.card.skill-card",
        node("div.skill-head", figure, node("div", node("h3", headline), about)),
        _chart(charted, progress.skills if progress else [], scene),
        node("p.aside.trend", f"{note} {say('skill.key')}".strip()),
    )


def _verdict(trend: Trend, skill: int, earlier: int, charted: list[Record]) -> tuple[str, str]:
    """Returns the card's headline, and a sentence to go under the chart."""
    if trend == "none":
        return say("skill.so_far"), say("skill.needed", count=ROUNDS_FOR_A_TREND - len(charted))
    if trend == "steady":
        is_high = skill >= _HIGH_SKILL
        return say("skill.high" if is_high else "skill.steady"), say("skill.steady.note")
    headline = say(f"skill.{trend}", count=abs(skill - earlier), date=day_name(charted[0].date))
    return headline, say(f"skill.{trend}.note", skill=earlier)


def _chart(charted: list[Record], skills: list[int | None], scene: Scene) -> Node:
    known = [skill for skill in skills if skill is not None]
    floor = min([*known, _PERFECT - 2 * _GRID_STEP]) // _GRID_STEP * _GRID_STEP
    grid = range(_PERFECT, floor - 1, -_GRID_STEP)

    def point(at: int, skill: float) -> str:
        x = _WIDTH * at // (len(charted) - 1) if len(charted) > 1 else _WIDTH // 2
        return f"{x} {_PERFECT - skill:.1f}"

    # A line of no length, with round ends, is a dot that stays round when the drawing is stretched.
    dots = "".join(f"M{point(at, skill)}h0" for at, skill in enumerate(skills) if skill is not None)
    means = _running_means(skills)
    line = "".join(f"{'L' if at - 1 in means else 'M'}{point(at, means[at])}" for at in means)
    drawing = node(
        "svg",
        node("path.grid-lines", d="".join(f"M0 {_PERFECT - each}H{_WIDTH}" for each in grid)),
        node("path.dots", d=dots, data_few=len(charted) < ROUNDS_FOR_A_TREND),
        node("path.mean", d=line),
        viewBox=f"0 0 {_WIDTH} {_PERFECT - floor}",
        preserveAspectRatio="none",
    )
    first, last = charted[0].date, charted[-1].date
    ends = (
        say("today") if day == scene.today else day_name(day)
        for day in dict.fromkeys((first, last))
    )
    label = say("working")
    if known and len(known) == len(charted):
        dates = {"first": date_name(first), "last": date_name(last)}
        label = say("skill.chart", **dates, lowest=min(known), highest=max(known))
    return node(
        "div.skill-chart",
        node("div.scale", *(seen(number(each)) for each in grid)),
        drawing,
        node("div.dates", *map(seen, ends)),
        role="img",
        aria_label=label,
        hook="skill-chart",
        data_rounds=len(known),
    )


def _running_means(skills: list[int | None]) -> dict[int, float]:
    """Returns the moving average of the skill over up to `GROUP` rounds, by each round's index.

    The first few rounds get no average, nor does a round whose window includes an unjudged round.
    """
    means = {}
    for at in range(_FEWEST_FOR_THE_LINE - 1, len(skills)):
        window = skills[max(0, at + 1 - GROUP) : at + 1]
        if None not in window:
            means[at] = sum(filter(None, window)) / len(window)
    return means
