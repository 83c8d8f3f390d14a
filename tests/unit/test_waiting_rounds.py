"""One Continue, and the list of the other rounds that wait."""

import pytest

from tests.support.histories import left_waiting, links
from tests.support.tab import Tab


def ids(count):
    return [f"challenge-{link}" for link in links(count)]


def test_of_untouched_links_only_the_latest_waits():
    tab = Tab().follow(links(1)[0]).fill("1")
    for link in links(20)[1:]:
        tab.follow(link).leave()
    assert len(tab.all("resume")) == 1
    assert tab.paused() == [ids(20)[-1], ids(20)[0]]
    assert len([key for key in tab.storage if ":round:" in key]) == 2
    assert Tab(tab.storage).id == ids(20)[0], "the latest that was touched"


def test_a_link_stays_on_screen_when_another_tab_opens_the_next():
    first = Tab().follow(links(2)[0])
    Tab(first.storage).follow(links(2)[1])
    first.send("sync")
    assert first.miss().paused() == ids(2)


def test_only_a_round_that_would_be_no_loss_can_be_dismissed():
    tab = Tab().start().miss()
    plain = tab.id
    riddle = tab.start(kind="riddle").miss().id
    daily = tab.start(kind="daily").fill("1").id
    tab.leave().press("waiting")
    assert [each["sends"]["id"] for each in tab.all("dismiss")] == [daily, riddle]
    tab.press("dismiss", "dismiss").send("discard", id=plain)
    assert (tab.paused(), tab.stat("played")) == ([plain], 0)
    assert not [key for key in tab.storage if daily in key]


def test_all_that_a_release_left_waiting_stays_until_it_is_dismissed():
    tab = Tab(left_waiting(45))
    tab.press("resume").follow(links(46)[-1]).leave().press("waiting")
    tab.send("change", place={"type": "waiting", "pages": 3})
    assert [each["sends"]["id"] for each in tab.all("waiting-round")] == ids(46)[::-1]
    tab.press(tab.all("dismiss")[1])
    assert Tab(tab.storage).paused()[:2] == [ids(46)[-1], ids(46)[-3]]


@pytest.mark.parametrize("guesses", [[], ["1111"]])
def test_a_move_reads_no_more_keys_while_200_rounds_wait(guesses):
    def keys_read(count):
        tab = Tab(left_waiting(count, guesses)).start().miss()
        return len(tab.fill("12").keys), len(tab.miss().keys)

    assert keys_read(200) == keys_read(0)


def test_a_dismissed_round_leaves_nothing_behind():
    sender = Tab().start()
    sender.win()
    tab = Tab().start(kind="daily").fill("1").follow(sender.link).fill("12")
    id = tab.id
    assert f"mastermind:rival:{id}" in tab.storage
    tab.leave().press("waiting", "dismiss")
    assert id not in str(tab.storage)


def test_a_tab_that_leaves_an_untouched_board_throws_no_other_tab_off_it():
    for control in ("learn", "level-easy"):
        staying = Tab().press(control)
        Tab(staying.storage).press(control).leave()
        staying.send("storage_changed")
        staying.win()
        assert (staying.find("result")["data-status"], staying.toast) == ("won", "")
