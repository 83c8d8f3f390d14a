"""How the player's guess and the coach's split the possible codes: a bar for each feedback."""

from mastermind.coach.codes import FEEDBACKS
from mastermind.coach.review import Turn
from mastermind.game.clash import feedback_name
from mastermind.page.nodes import Node, node
from mastermind.page.screens.controls import seen, unseen
from mastermind.page.screens.pegs import tray
from mastermind.text import number, say


def split(turn: Turn) -> Node:
    shown = [at for at in range(len(FEEDBACKS)) if turn.split[at] or turn.advice_split[at]]
    tallest = max(*turn.split, *turn.advice_split)

    def bar(whose: str, column: int, at: int, count: int) -> Node:
        feedback = FEEDBACKS[at]
        came = whose == "player" and feedback == turn.feedback
        return node(
            "li",
            seen(number(count)),
            node("span.column"),
            unseen(say("review.part", count=count, feedback=feedback_name(feedback))),
            unseen(say("review.came")) if came else None,
            hook="split-part",
            data_whose=whose,
            data_dark=feedback.dark,
            data_light=feedback.light,
            data_count=count,
            data_came=came,
            style={"--share": count / tallest, "gridColumn": str(column)},
        )

    def bars(whose: str, title: str, counts: list[int]) -> list[Node]:
        items = (
            bar(whose, column, at, counts[at]) for column, at in enumerate(shown, 1) if counts[at]
        )
        return [node("h4", title), node("ol.split-bars", *items, aria_label=title)]

    axis = (tray(FEEDBACKS[at], data_came=FEEDBACKS[at] == turn.feedback) for at in shown)
    return node(
        "div.split",
        *bars("player", say("review.yours"), turn.split),
        node("div.split-bars.axis", *axis, aria_hidden=True),
        *bars("coach", say("review.coachs_bars"), turn.advice_split),
        node("p.split-key", say("review.came"), aria_hidden=True),
        style={"--parts": len(shown)},
    )
