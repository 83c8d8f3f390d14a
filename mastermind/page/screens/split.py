"""How the player's guess and the coach's split the possible codes: a bar for each feedback."""

from mastermind.coach.codes import FEEDBACKS
from mastermind.coach.review import SOUND, Turn
from mastermind.game.clash import feedback_name
from mastermind.game.rules import Feedback
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import seen, unseen
from mastermind.text import say


def split(turn: Turn) -> Node:
    tallest = max(*turn.split, *turn.advice_split)

    def bar(whose: str, feedback: Feedback, count: int) -> Node:
        came = whose == "player" and feedback == turn.feedback
        label = say("review.part", count=count, feedback=feedback_name(feedback))
        return node(
            "li",
            unseen(f"{label} {say('review.came')}" if came else label),
            title=label,
            hook="split-part",
            data_whose=whose,
            data_dark=feedback.dark,
            data_light=feedback.light,
            data_count=count,
            data_came=came,
            style={"--share": count / tallest},
        )

    def bars(whose: str, counts: list[int]) -> list[Node]:
        parts = sorted(zip(FEEDBACKS, counts, strict=True), key=lambda part: -part[1])
        title = say(f"review.bars.{whose}", most=max(counts))
        items = (bar(whose, feedback, count) for feedback, count in parts if count)
        return [node("span", title), node("ol.split-bars", *items, aria_label=title)]

    caption = say("review.picture", count=turn.before)
    return node(
        "div.split",
        node("p.aside", f"{caption} ", seen(say("review.came"), "came")),
        *bars("player", turn.split),
        *bars("coach", turn.advice_split),
        hidden=not _tells_something(turn),
    )


def _tells_something(turn: Turn) -> bool:
    """The verdict rests on the average. The tallest bars show it only if they agree with it."""
    if turn.before == 1:
        return False
    return turn.skill >= SOUND or max(turn.split) > max(turn.advice_split)
