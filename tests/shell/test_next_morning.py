"""What the page shows on a later day, before Python is up, agrees with what Python then shows."""

import random

import pytest

from tests.support.histories import links
from tests.support.shell import ShellTab
from tests.support.tab import Node

LATER_DAYS = "2027-03-15", "2027-03-16", "2027-04-20"


def controls(tab):
    """What each control does, and which of them is the main one."""
    nodes = Node("main", {}, tab.view["screen"]).having("sends")
    return [(node.selector, node.attributes.get("data-testid"), node["sends"]) for node in nodes]


def words(tab):
    nodes = Node("main", {}, tab.view["screen"]).walk()
    return [node.content for node in nodes if isinstance(node.content, str)]


def assert_agrees(early):
    if early.name == "loading":
        return False
    shown, said, has_row = controls(early), words(early), early.row is not None
    late = early.loaded()
    assert controls(late) == shown
    assert set(said) <= set(words(late))
    assert (late.row is not None) == has_row
    return True


def left_after_random_play(seed):
    chance, tab = random.Random(seed), ShellTab().press("level-medium")
    if seed % 4:
        tab.guess(tab.secret)
    for _ in range(chance.randrange(5)):
        tab.send("back", depth=0)
        route = chance.choice(
            [
                ("daily", "level-medium"),
                ("riddles", "daily-riddle"),
                ("level-easy",),
                ("riddles",),
                ("daily",),
                (),
            ]
        )
        tab.press(*route) if route else tab.follow(chance.choice(links(2)))
        if tab.row:
            chance.choice(
                [tab.miss, lambda: tab.guess(tab.secret), lambda: None, lambda: tab.fill("1")]
            )()
    return tab.send("back", depth=0) if chance.random() < 0.4 else tab


def test_whatever_is_shown_early_on_a_later_day_is_true_and_takes_a_row():
    shown = 0
    for seed in range(24):
        left, date = left_after_random_play(seed), LATER_DAYS[seed % 3]
        for session in (None, left.session):
            shown += assert_agrees(ShellTab(dict(left.storage), session, loading=True, date=date))
            early = ShellTab(dict(left.storage), session, loading=True, date=date)
            if early.find("play-daily"):
                early.press("play-daily")
            if early.row:
                sent = early.guesses
                early.act("select", hole=0).guess("1212")
                assert early.loaded().guesses == [*sent, "1212"]
    assert shown > 24, "every new visit, and some reloads"


def won_yesterday():
    tab = ShellTab().press("daily", "level-medium")
    return tab.guess(tab.secret).press("menu")


@pytest.mark.parametrize("is_reload", [False, True])
def test_todays_daily_is_the_main_button_from_the_first_frame(is_reload):
    left = won_yesterday()
    tab = ShellTab(
        left.storage, left.session if is_reload else None, loading=True, date=LATER_DAYS[0]
    )
    assert [hook for selector, hook, _ in controls(tab) if ".main" in selector] == ["play-daily"]
    assert not tab.find("daily-streak")
    assert tab.press("play-daily").guess("1122").loaded().guesses == ["1122"]


def test_no_view_is_shown_on_an_earlier_day_or_once_a_later_daily_was_played():
    assert ShellTab(won_yesterday().storage, loading=True, date="2027-03-13").name == "loading"
    ahead = won_yesterday().send("start", kind="daily", level="medium", date=LATER_DAYS[0])
    ahead.guess(ahead.secret)
    assert ShellTab(ahead.storage, loading=True, date=LATER_DAYS[0]).name == "loading"
