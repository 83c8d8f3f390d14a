import re

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach import remarks
from mastermind.coach.review import review_turn
from mastermind.coach.search import finish
from tests.support import oracle
from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab, digits


def played(secret, guesses, level="easy"):
    return Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses.split())))


def last_turn(secret, guesses, level="easy"):
    round = played(secret, guesses, level)
    return finish(review_turn(round, len(round.guesses)))


def last_remark(secret, guesses, level="easy"):
    return remarks.remark(played(secret, guesses, level), last_turn(secret, guesses, level))


def finished(secret, guesses, level="easy"):
    round = {"id": "plain-1", "level": level, "date": "2027-03-14", "ended": 1, "secret": secret}
    tab = Tab(storage_of([round | {"guesses": guesses.split(), "gave_up": secret not in guesses}]))
    tab.send("open", id="plain-1")
    return tab


def reviewed(secret, guesses, level="easy", turn=None):
    tab = finished(secret, guesses, level).press("review").wait()
    return tab.press(tab.all("review-turn")[turn - 1]) if turn else tab


def test_knuths_example_dwindles_as_published():
    tab = reviewed("3632", "1122 1344 3526 1462 3632", turn=4)
    assert [turn["data-left"] for turn in tab.all("review-turn")] == [256, 44, 7, 1, 1]
    assert "Somewhere in the secret: blue. Not in the secret: red." in tab.text
    tab.press(tab.all("review-turn")[4])
    assert [code["data-code"] for code in tab.all("possible-code")] == ["3632"]
    assert "Hole 1 is green. Hole 2 is orange." in tab.text


@pytest.mark.parametrize("level", list(oracle.LEVELS))
def test_the_coachs_own_guess_gets_100_even_off_its_own_path(level):
    for earlier in ("", "5555", "6611 3333", "4412 2146"):
        advice = last_turn("2536", f"{earlier} 1111", level).advice
        assert last_turn("2536", f"{earlier} {digits(advice)}", level).skill == 100


def test_a_repeated_guess_gets_0_and_is_named():
    assert last_turn("3632", "1122 1344 1122").skill == 0
    assert "repeats guess 1" in last_remark("3632", "1122 1344 1122")


def test_with_two_codes_left_either_gets_100_and_a_probe_50():
    earlier = "1234 1243 1111 2222 3333"
    rows = [(guess, *oracle.feedback("1235", guess)) for guess in earlier.split()]
    assert oracle.possible("easy", rows) == ["1235", "1236"]
    skills = [last_turn("1235", f"{earlier} {guess}").skill for guess in ("1235", "1236", "5555")]
    assert skills == [100, 100, 50]


def test_skill_does_not_depend_on_the_secret_or_the_names_of_the_colors():
    turns = [last_turn(secret, "1122 1344") for secret in ("3632", "1333", "1555")]
    assert len({(turn.skill, turn.advice) for turn in turns}) == 1
    # The same round read backwards, with each color c turned into 7 - c.
    assert last_turn("3632", "1122 3451").skill == last_turn("5414", "5566 6234").skill < 100


@pytest.mark.parametrize(("earlier", "guess"), [("1234", "1356"), ("1122 1344", "3526")])
def test_luck_averages_50_over_the_possible_secrets(earlier, guess):
    rows = [(row, *oracle.feedback("3632", row)) for row in earlier.split()]
    secrets_by_reply = {}
    for secret in oracle.possible("easy", rows):
        secrets_by_reply.setdefault(oracle.feedback(secret, guess), []).append(secret)
    groups = sorted(secrets_by_reply.values(), key=lambda group: (group != [guess], len(group)))
    lucks = [last_turn(group[0], f"{earlier} {guess}").luck for group in groups]
    assert lucks == sorted(lucks, reverse=True)
    weighted = sum(luck * len(group) for luck, group in zip(lucks, groups, strict=True))
    assert abs(weighted / sum(map(len, groups)) - 50) <= 0.5


@pytest.mark.parametrize(("level", "top"), [("easy", "1123"), ("medium", "1123"), ("hard", "1234")])
def test_four_different_colors_are_a_sound_opening(level, top):
    turn = last_turn("3632", "6413", level)
    assert (digits(turn.advice), turn.skill >= 95, turn.is_proved) == (top, True, True)
    assert last_remark("3632", "6413", level).startswith(("A sound guess", "You could not have"))
    assert last_turn("3632", "5555", level).skill < 55


def test_a_good_probe_is_no_mistake():
    assert last_remark("3632", "1122 1344 3526 1462").startswith("A good test.")


def test_a_guess_that_was_ruled_out_is_shown_both_feedbacks_and_the_row():
    tab = reviewed("3632", "1122 1344 3526 1462 3633", turn=5)
    assert [row["data-pointed-at"] for row in tab.all("row")] == [True] + [False] * 4
    assert "The only code left" in tab.text
    assert (
        "This could not win. Here, a code that fit every row was the better bet. "
        "If it were the secret, row 1 would have earned 0 black and 0 white. "
        "That row earned 1 black and 0 white."
    ) in tab.text


def test_the_faqs_plan_of_covering_colors_is_not_scolded():
    text = reviewed("2145", "1234 5678 2145", "hard", turn=2).text
    assert "an easy plan" in text
    assert "tried only new colors" in text


def test_giving_up_early_is_not_praised():
    assert "256 codes were left when you gave up." in reviewed("3632", "1122").text


def test_on_the_last_guess_only_a_possible_code_counts():
    earlier = " ".join(["1111"] * 7)
    assert last_turn("2345", f"{earlier} 8888", "hard").skill == 100
    turn = last_turn("2345", f"{earlier} 1234", "hard")
    assert turn.skill == 0
    assert 1 not in turn.advice


def test_the_review_has_a_takeaway_and_the_coachs_round():
    tab = reviewed("3632", "1123 1123 3632")
    assert "Guess 2 repeated" in tab.text
    assert [turn["aria-pressed"] for turn in tab.all("review-turn")] == [False, True, False]
    assert digits(peg["color"] for peg in tab.find("coachs-round").tags("#peg")[-4:]) == "3632"
    assert "no guess" in reviewed("3632", "").text


def test_there_is_no_review_during_a_round():
    tab = Tab().start().miss()
    before = tab.view
    assert not tab.find("review")
    answer = tab.send("show", place={"type": "review"})
    assert (answer["view"], answer["is_busy"]) == (before, False)


def test_the_statistics_chart_each_rounds_skill():
    tab = Tab(storage_of(rounds(2)))
    skills = re.findall(r": skill (\d+)\.", tab.statistics().wait().text)
    for skill, round in zip(skills, rounds(2), strict=True):
        tab.send("open", id=round["id"])
        assert f"skill {skill} and" in tab.press("review").wait().text


def test_the_commonest_mistake_is_named_with_its_trend_and_its_positions():
    games = [["1123", "1123", "3632"]] * 3 + [["1123", "1123", "3632"], ["3632"], ["3632"]]
    won = {"level": "easy", "secret": "3632"}
    tab = Tab(storage_of([r | won | {"guesses": g} for r, g in zip(rounds(6), games, strict=True)]))
    mistake = tab.press("stats").wait().find("mistake")
    assert "Repeating an earlier guess" in mistake.text
    assert "getting rarer: 3 in the older half, 1 in the newer" in mistake.text
    latest = mistake.find("own-position")
    tab.press(latest)
    assert (latest["sends"]["id"], tab.guesses) == (rounds(6)[3]["id"], ["1123"])
