"""The commonest mistake, and its drill."""

from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab

OPENINGS = ["1123", "1124", "1125", "1134", "1135", "1145", "1156"]


def repeating(openings=OPENINGS):
    """On the statistics, after rounds that each repeated their opening."""
    played = [
        each | {"level": "easy", "secret": "3632", "guesses": [opening, opening, "3632"]}
        for each, opening in zip(rounds(len(openings)), openings, strict=True)
    ]
    return Tab(storage_of(played)).press("stats").wait()


def try_position(tab):
    tab.guess(tab.guesses[0])
    return tab.wait()


def test_the_commonest_mistake_is_named_with_its_count_and_no_trend():
    (habit,) = repeating().all("habit")
    assert habit.text == "Repeating an earlier guess This happened in 7 of your last 7 rounds."
    assert "data-before" not in habit.attributes


def test_a_drill_goes_through_five_positions_latest_first_and_ends_with_how_it_went():
    tab = repeating().press("drill")
    for number, opening in enumerate(OPENINGS[:2:-1], 1):
        assert tab.guesses == [opening]
        assert f"{number} of 5" in tab.text
        assert "Make a guess that you have not played yet." in tab.text
        assert not try_position(tab).find("drill-summary")
        tab.press("next-position")
    tab.guess(next(code for code in ("2346", "3246") if code != tab.secret))
    assert "better in 1 of 5" in tab.wait().find("drill-summary").text
    assert tab.press("done").name == "statistics"
    assert tab.paused() == []


def test_a_position_comes_only_once():
    assert "1 of 1" in repeating(["1123"] * 3).press("drill").text


def test_the_verdict_takes_the_palettes_place_until_the_player_plays_on():
    tab = try_position(repeating().press("drill"))
    assert (tab.view["row"], tab.main_button["data-testid"]) == (None, "next-position")
    (key,) = (each for each in tab.screen.having("data-shortcut") if each["data-shortcut"] == "3")
    assert tab.copy().press(key).row == "3000"
    assert tab.press("play-on").row == "0000"
    assert tab.wait().find("next-position")


def test_a_single_practice_keeps_its_palette_and_is_no_part_of_the_drill():
    tab = repeating().press("drill")
    tab.send("practice", id=rounds(7)[-1]["id"], turn=2)
    assert try_position(tab).view["row"]
    assert not tab.find("next-position")


def test_a_drill_outlasts_the_menu_whatever_became_of_its_position():
    for play in (Tab.wait, try_position, Tab.win):
        tab = repeating().press("drill")
        for _ in range(2):
            try_position(tab).press("next-position")
        play(tab)
        later = Tab(tab.leave().storage)
        assert "3 of 5" in later.find("resume").text
        later.press("resume")
        if play is Tab.wait:
            try_position(later)
        assert "4 of 5" in later.wait().press(later.main_button).text


def test_a_drill_whose_last_position_is_given_up_still_says_how_it_went():
    tab = repeating().press("drill")
    for _ in range(4):
        try_position(tab).press("next-position")
    assert "better in 0 of 4" in tab.give_up().wait().find("drill-summary").text
