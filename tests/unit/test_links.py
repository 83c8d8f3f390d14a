import re

import pytest

from mastermind import Level, parse_code
from mastermind.records.fields import DataError
from mastermind.records.links.round_link import Rival, read_link, with_result, write_link
from tests.support import oracle
from tests.support.histories import storage_of
from tests.support.tab import HOME, Tab

LINK = "c1-hard-fhsrlhghkqdkmrmktb"


def follow(link, tab=None):
    return (tab or Tab()).follow(link)


def test_a_released_link_opens_the_same_puzzle_for_ever():
    assert read_link(LINK) == (LINK, LINK, Level.HARD, (3, 8, 3, 2), None)


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_a_link_carries_any_secret_and_shows_none(level):
    for code in oracle.codes(level)[::7]:
        link = write_link(Level(level), parse_code(code), seed=code)
        assert read_link(link) == (link, link, Level(level), parse_code(code), None)
        assert re.fullmatch(f"c1-{level}-[a-z]+", link)
        assert link != write_link(Level(level), parse_code(code), seed="other")


@pytest.mark.parametrize("stuck", [".", ")", ").", "?utm_source=x", "&fbclid=1", "%29", "/", "!"])
def test_what_a_chat_app_sticks_to_a_link_is_ignored(stuck):
    assert read_link(LINK + stuck) == read_link(LINK.upper()) == read_link(LINK)


@pytest.mark.parametrize("whole", [LINK, with_result(LINK, Rival(True, 4), "a play")])
def test_no_damage_turns_a_link_into_another_puzzle_or_result(whole):
    damaged = [whole.replace("hard", "easy"), whole + "b"]
    for at, letter in enumerate(whole):
        head, tail = whole[:at], whole[at + 1 :]
        damaged += [head, head + tail]
        damaged += [head + other + tail for other in "bcdfghjklmnpqrst123-" if other != letter]
    for link in damaged:
        with pytest.raises(DataError):
            read_link(link)


def test_a_damaged_link_says_so_and_starts_nothing():
    tab = Tab().start().miss()
    before = dict(tab.storage), tab.view
    assert "damaged" in tab.send("follow", link=LINK[:-1])["toast"]
    assert "newer release" in tab.send("follow", link=LINK.replace("c1", "c4"))["toast"]
    assert (tab.storage, tab.view) == before


def test_the_shared_text_has_the_feedback_and_no_code():
    tab = follow(LINK)
    for guess in ("1238", "3832"):
        tab.guess(guess)
    assert tab.find("share")["effect"]["text"] == (
        f"Mastermind · Hard · 2/8\n⚫⚪⚪\N{HEAVY MINUS SIGN}\n⚫⚫⚫⚫\n{HOME}#{tab.link}"
    )
    assert re.fullmatch(f"c3{LINK[2:]}[a-z]{{14}}", tab.link)
    assert read_link(tab.link).rival == Rival(True, 2)


def test_a_friend_gets_the_same_secret():
    tab = Tab().start("medium")
    tab.win(after=1)
    friend = follow(tab.link)
    assert (friend.secret, friend.level, friend.guesses) == (tab.secret, "medium", [])


def test_a_challenge_counts_once_and_changes_no_best_score_or_streak():
    tab = Tab()
    tab.start().win(after=1)
    plain = tab.start().miss().id
    assert "best score" not in follow(LINK, tab).win()["spoken"]
    assert follow(LINK, tab).find("result")["data-score"] == 700
    follow(write_link(Level.EASY, (1, 1, 1, 1), ""), tab).give_up()
    figures = tab.figures()
    assert [figures[name][0] for name in ("Played", "Winning streak", "Best score")] == [
        "3",
        "1",
        "180",
    ]
    later = Tab(tab.storage)
    assert (later.view["best"], later.id) == (180, plain)


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2027-03-12", 1), ("2027-03-14", 1), ("2027-03-15", 0), ("2031-01-01", 0)],
)
def test_a_link_to_a_daily_opens_that_daily(today, streak):
    sender = Tab().start("hard", kind="daily")
    sender.win(after=2)
    friend = follow(sender.link, Tab(date=today))
    assert (friend.id, friend.find("rival")["data-guesses"]) == (sender.id, 3)
    friend.win()
    assert (friend.view["best"], friend.daily_streak()) == (700, streak)
    assert "not open" in Tab(date="2027-03-11").send("follow", link=sender.link)["toast"]


@pytest.mark.parametrize("kind", ["plain", "daily"])
def test_a_link_to_ones_own_round_opens_that_round_with_the_senders_result(kind):
    tab = Tab().start(kind=kind)
    tab.win(after=1)
    own, friend = tab.id, follow(tab.link)
    friend.miss().give_up()
    rival = follow(friend.link, tab).find("rival")
    assert rival.text == "You win! Your friend did not crack it."
    assert (tab.id, tab.stat("played")) == (own, 1)


def test_a_challenge_that_was_just_opened_waits_under_continue():
    tab = follow(LINK)
    tab.leave()
    assert tab.paused() == [f"challenge-{LINK}"]


def test_a_daily_that_the_first_release_opened_as_a_challenge_is_not_played_again():
    link = write_link(Level.HARD, (1, 6, 2, 5), "daily-2027-03-14-hard")
    played = {"id": f"challenge-{link}", "level": "hard", "date": "2027-03-14", "secret": "1625"}
    tab = Tab(storage_of([played | {"guesses": [], "gave_up": True, "ended": 1}]))
    assert tab.start("hard", kind="daily").find("result")["data-status"] == "lost"


def test_ones_own_link_does_not_replace_a_friends_result():
    tab = follow(with_result(LINK, Rival(True, 5), "a play"))
    tab.win(after=1)
    assert not follow(tab.link, tab).find("rival")
    assert follow(LINK, tab).find("rival")["data-guesses"] == 5


@pytest.mark.parametrize("kind", ["plain", "daily"])
def test_ones_own_link_shows_no_friend_here_or_after_an_import(kind):
    tab, elsewhere = Tab().start(kind=kind), Tab()
    tab.win(after=3)
    link = tab.link
    elsewhere.import_(tab.export())
    for each in (tab, elsewhere):
        assert follow(link, each).find("result")
        assert not each.find("rival")


def test_a_tie_shows_the_friend_who_tied():
    tab = Tab().start()
    tab.win(after=3)
    link = tab.link
    for guesses in (4, 2, 4):
        friend = Tab()
        friend.now += 1000
        follow(link, friend).win(after=guesses - 1)
        assert follow(friend.link, tab).find("rival")["data-guesses"] == guesses


def test_a_round_that_was_also_played_by_its_link_elsewhere_counts_once():
    phone = Tab().start()
    phone.win(after=1)
    laptop = follow(phone.link)
    laptop.give_up()
    files = phone.export(), laptop.export()
    for tab, file in zip((laptop, phone), files, strict=True):
        tab.import_(file)
        assert (tab.stat("played"), tab.stat("won"), tab.view["best"]) == (1, 1, 180)
