import random

import pytest

from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab

# Six screens and a dialog.
MOST_BACKS = 7


def events_of(tab):
    effects = [control["effect"] for control in tab.screen.having("effect")]
    return [
        *(control["sends"] for control in tab.screen.having("sends")),
        *(each for effect in effects for each in effect.values() if isinstance(each, dict)),
    ]


def any_event(tab, chance):
    """By kind first, or the days of the calendar would crowd out all else."""
    kinds = {}
    for event in events_of(tab):
        kinds.setdefault((event["type"], event.get("place", {}).get("type")), []).append(event)
    return chance.choice(chance.choice(list(kinds.values())))


@pytest.mark.parametrize("seed", range(2))
def test_after_any_presses_every_control_is_accepted_and_back_leads_to_the_menu(seed):
    chance, tab, tried = random.Random(seed), Tab(storage_of(rounds(2))), set()
    for _ in range(60):
        if tab.view["row"] and not tab.view["dialog"] and chance.random() < 0.6:
            tab.guess(chance.choice([tab.secret, "".join(chance.choices("123456", k=4))]))
        else:
            assert "error" not in tab.play(any_event(tab, chance))
        if tab.name in ("review", "statistics") and chance.random() < 0.7:
            tab.wait(until="past-round")

        for event in events_of(tab):
            if (tab.name, str(event)) not in tried:
                tried.add((tab.name, str(event)))
                assert "error" not in tab.copy().play(event), event
        copy = tab.copy()
        assert copy.view["depth"] <= MOST_BACKS
        for depth in reversed(range(copy.view["depth"])):
            assert copy.back().view["depth"] == depth
        assert (copy.name, copy.view["dialog"]) == ("menu", None)


def test_back_reaches_the_menu_soon_after_any_number_of_reviews_and_practices():
    tab = Tab().start()
    for _ in range(6):
        tab.win()
        tab.press("review").wait().press("practice")
    for _ in range(MOST_BACKS):
        tab.back()
    assert tab.name == "menu"
