"""Input, answers, deaths, reloads and a second tab, in any order, lose nothing."""

import json
import random

import pytest

from mastermind.game.draft import Draft
from tests.support.histories import left_waiting, links
from tests.support.riddles import LINK as RIDDLE
from tests.support.shell import ShellTab

SEEDS = range(15)
# No row that is typed here has a color above 6, so none wins.
ROUND = {"v": 1, "level": "hard", "date": "2027-03-14", "secret": "7788", "guesses": []}


def befall(tab, chance):
    """Something that is not the player's input. Returns the tab, which a reload replaces."""
    match chance.choice(["answer"] * 6 + ["start"] * 4 + ["death", "reload", "other tab", "sync"]):
        case "answer" if tab.wanted:
            tab.answer()
        case "start" if tab.phase == "starting":
            tab.loaded()
        case "death" if tab.phase in ("ready", "catching_up") and not tab.deaths:
            tab.kill()
        case "reload" if not tab.held:  # Held input is not yet accepted: no screen shows it.
            tab = tab.reloaded(loading=True).late()
        case "other tab":
            ShellTab(tab.storage).send("back", depth=0).press("daily", "level-easy").fill("1")
            tab.dispatch("storage_changed").dispatch("news", event={"type": "storage_changed"})
        case "sync":
            tab.dispatch("news", event={"type": "sync"})
    return tab


def at_rest(tab):
    return (tab.loaded() if tab.phase == "starting" else tab).on_time()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_accepted_peg_and_check_lands_once_in_its_own_row(seed):
    chance = random.Random(seed)
    storage = {"mastermind:round:plain-1": json.dumps(ROUND)}
    tab = ShellTab(storage).send("open", id="plain-1").late()
    draft, sent = Draft(), []
    for _ in range(60):
        # While Python is not up one CHECK waits, and a second is refused with the reason.
        may_check = tab.phase == "ready" or not (tab.held or tab.row.get("sent"))
        if chance.random() < 0.6:
            tab = befall(tab, chance)
        elif not draft.is_full:
            color = chance.randint(1, 6)
            tab.keys(str(color))
            draft = draft.place(color)
        elif may_check and len(sent) < 6:
            tab.keys("enter")
            sent.append("".join(map(str, draft.pegs)))
            draft = draft.next_row()
    for each in (at_rest(tab), ShellTab(storage).send("open", id="plain-1")):
        assert (each.guesses, tuple(each.row["pegs"])) == (sent, draft.pegs)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_round_goes_that_was_not_named(seed):
    chance = random.Random(seed)
    tab, named = ShellTab(left_waiting(6)).press("waiting").late(), set()
    for _ in range(30):
        tab.pace = chance.choice([50, 1000])
        dismissals = [each["sends"]["id"] for each in tab.find("dismiss")]
        untouched = [at for at, id in enumerate(dismissals) if id.startswith("challenge")]
        if untouched and chance.random() < 0.4:
            nth = chance.choice(untouched)
            named.add(dismissals[nth])
            tab.press("dismiss", nth=nth, by=chance.choice(["pointer", "script"]))
        else:
            tab = befall(tab, chance)
    left = {key.removeprefix("mastermind:round:") for key in at_rest(tab).storage}
    assert named
    assert {f"challenge-{link}" for link in links(6)} - named <= left


@pytest.mark.parametrize("seed", SEEDS)
def test_a_link_that_was_not_backed_out_of_opens(seed):
    chance = random.Random(seed)
    link, name = chance.choice([(RIDDLE, "riddle"), (links(1)[0], "board challenge")])
    tab = ShellTab(loading=True).late()
    for moment in range(20):
        if moment == 5:
            tab.follow(link)
        elif chance.random() < 0.2 and not tab.held:
            tab.press("close" if tab.view["dialog"] else "help")
        else:
            tab = befall(tab, chance)
    assert (at_rest(tab).view["name"].startswith(name), tab.link) == (True, "")
