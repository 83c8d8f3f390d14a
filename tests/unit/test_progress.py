"""Skill, its trend and the mistakes in the statistics, and a round's skill on its result."""

from mastermind.game.rounding import average
from tests.support import riddles
from tests.support.histories import export_of, rounds, storage_of
from tests.support.tab import Tab

PERFECT = ["1123"]  # The coach's opening, which happens to win.
REPEATING = ["1456", "1456", "1456", "1123"]


def history(*guesses):
    return [
        each | {"level": "easy", "secret": "1123", "guesses": played}
        for each, played in zip(rounds(len(guesses)), guesses, strict=True)
    ]


def statistics(*guesses):
    return Tab(storage_of(history(*guesses))).press("stats").wait()


def test_skill_is_the_mean_of_the_latest_20_rounds_as_their_reviews_judge_them():
    tab, skills = Tab(), []
    tab.import_(export_of(rounds(23)))
    for round in rounds(23)[3:]:
        tab.send("open", id=round["id"])
        skill = tab.wait().find("round-skill")["data-value"]
        turns = tab.press("review").wait().all("review-turn")
        assert skill == average([turn["data-skill"] for turn in turns])
        skills.append(skill)
    assert f"usually {average(skills)}" in tab.back().wait().find("result").text
    shown = tab.leave().press("stats").wait().find("skill")
    assert (shown["data-value"], shown["data-trend"]) == (average(skills), "none")
    assert "Finish 17 more rounds" in tab.text


def test_the_result_is_there_before_its_skill_and_a_round_with_no_guess_has_none():
    tab = Tab().start()
    tab.win(after=1)
    assert (bool(tab.find("result")), tab.find("round-skill")) == (True, None)
    assert tab.wait().find("round-skill")
    assert "usually" not in tab.text
    assert not tab.press("again").give_up().wait().find("round-skill")


def test_a_rise_is_told_with_the_habit_that_was_dropped():
    tab = statistics(*[REPEATING] * 20, *[PERFECT] * 20)
    assert (tab.find("skill")["data-value"], tab.find("skill")["data-trend"]) == (100, "up")
    (habit,) = tab.all("habit")
    assert [habit[f"data-{name}"] for name in ("kind", "before", "now")] == ["repeat", 20, 0]
    assert "You have dropped this habit" in habit.text
    assert not tab.find("drill")


def test_a_fall_is_worded_kindly_and_leads_to_a_drill():
    tab = statistics(*[PERFECT] * 20, *[REPEATING] * 20)
    assert tab.find("skill")["data-trend"] == "down"
    assert "Everyone has dips" in tab.text
    assert tab.main_button["sends"]["habit"] == tab.find("habit")["data-kind"] == "repeat"


def test_the_chart_has_the_latest_200_rounds_and_the_trend_comes_before_the_rest():
    tab = Tab(storage_of(history(*[REPEATING] * 30, *[PERFECT] * 200))).press("stats")
    assert tab.wait(until="skill").find("skill")["data-trend"] == "steady"
    assert tab.find("skill-chart")["data-rounds"] == 40
    assert tab.wait().find("skill-chart")["data-rounds"] == 200
    assert "The lowest was 100" in tab.find("skill-chart")["aria-label"]
    assert "close to perfect" in tab.text


def test_riddles_are_counted_by_difficulty_and_open_again_from_the_past_rounds():
    tab = riddles.play(riddles.begin(Tab(), difficulty=2), "01x")
    given_up = tab.id
    lines = tab.leave().press("stats").wait().find("riddle-statistics").tags("tr")[1:]
    assert [" ".join(cell.text for cell in line.tags("td")) for line in lines] == [
        "0 2 0 0 0",
        "0 1 0 0 0",
    ]
    assert len(tab.all("past-round")) == 3
    assert tab.press("past-round").id == given_up
    assert tab.press("back").name == "statistics"
