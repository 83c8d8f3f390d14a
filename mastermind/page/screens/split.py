"""The review's picture: how the player's guess and the coach's split the possible codes.

Each guess has a bar that stands for all the codes that were possible. The bar is divided into
groups, one for each feedback that the guess could have earned.
"""

from typing import NamedTuple

from mastermind.coach.codes import FEEDBACKS
from mastermind.coach.review import SOUND, Turn
from mastermind.game.rules import Feedback, Level
from mastermind.page.protocol.events import Change
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.protocol.places import Review
from mastermind.page.screens.parts.controls import icon_button, seen, unseen
from mastermind.page.screens.parts.sentence import pictured
from mastermind.text import pictures, say

# One digit takes about this share of a bar on the narrowest phone.
_DIGIT_WIDTH = 0.03


class _Group(NamedTuple):
    """The codes that would give one feedback. `came` is true if the player really got it."""

    whose: str
    feedback: Feedback
    size: int
    came: bool

    @property
    def name(self) -> str:
        """Returns the id that `Review.group` holds once this group has been tapped."""
        return f"{self.whose}-{self.feedback.dark}-{self.feedback.light}"

    @property
    def sentence(self) -> str:
        key = "bars.group.came" if self.came else "bars.group"
        key = "bars.group.win" if self.feedback == FEEDBACKS[-1] else key
        return say(key, count=self.size, feedback=pictures.feedback(*self.feedback))


def has_bars(level: Level, turn: Turn) -> bool:
    """Says whether the bars would agree with the verdict on this guess.

    The verdict rests on the average number of guesses, but the eye compares the largest groups. So
    a weak guess gets bars only if its largest group is larger than the coach's. On the last guess
    only the chance to win counts, so there the groups cannot explain a weak guess at all.
    """
    if turn.before == 1:
        return False
    is_last = turn.number == level.guesses
    return turn.skill >= SOUND or (max(turn.split) > max(turn.advice_split) and not is_last)


def split(place: Review, turn: Turn) -> Node:
    own = _groups("player", turn.split, turn.feedback)
    coachs = _groups("coach", turn.advice_split)
    coachs_key = "bars.better" if turn.skill < SOUND else "bars.coachs"
    return node(
        "section.card.split",
        node("h3", say("bars.title.weak" if turn.is_faulted else "bars.title")),
        node("p.aside", say("bars.about", count=turn.before)),
        _bar(place, _own_caption(turn), own),
        _bar(place, say(coachs_key, most=max(turn.advice_split)), coachs),
        _tapped_group(place, own + coachs),
    )


def _groups(whose: str, sizes: list[int], came: Feedback | None = None) -> list[_Group]:
    """Returns the groups that are not empty, the largest first."""
    pairs = zip(FEEDBACKS, sizes, strict=True)
    groups = [_Group(whose, feedback, size, feedback == came) for feedback, size in pairs if size]
    return sorted(groups, key=lambda group: -group.size)


def _own_caption(turn: Turn) -> str:
    most = max(turn.split)
    if turn.has_won:
        return say("bars.yours.won", count=most)
    if turn.left == turn.before:
        return say("bars.yours.all")
    return say("bars.yours.most" if turn.left == most else "bars.yours", count=most, left=turn.left)


def _bar(place: Review, caption: str, groups: list[_Group]) -> Node:
    total = sum(group.size for group in groups)
    parts = (_part(place, group, total) for group in groups)
    return node("div", node("p", caption), node("ol.split-bars", *parts))


def _part(place: Review, group: _Group, total: int) -> Node:
    figure = str(group.size)
    has_room = group.size / total >= _DIGIT_WIDTH * (len(figure) + 1)
    return node(
        "li",
        seen(figure) if has_room else None,
        unseen(pictures.in_words(group.sentence)),
        sends=_tap(place, group),
        hook="split-part",
        data_whose=group.whose,
        data_dark=group.feedback.dark,
        data_light=group.feedback.light,
        data_count=group.size,
        data_came=group.came,
        data_tapped=group.name == place.group,
        style={"--size": group.size},
    )


def _tapped_group(place: Review, groups: list[_Group]) -> Node:
    """Returns a caption that explains the tapped group, and a button that selects the next one.

    The button is for keyboard users, and for groups that are too narrow to tap.
    """
    at = next((at for at, group in enumerate(groups) if group.name == place.group), -1)
    text = groups[at].sentence if at >= 0 else say("bars.invitation")
    following = _tap(place, groups[(at + 1) % len(groups)])
    return node(
        "div.tapped",
        node("p.aside", pictured(text), hook="split-caption"),
        icon_button("next", say("bars.next"), following, hook="next-group"),
    )


def _tap(place: Review, group: _Group) -> Change:
    return Change(place._replace(group=group.name), group.sentence)
