import random
import re

import pytest

from mastermind import Level, Round, parse_code
from mastermind.coach import remarks
from mastermind.coach.review import review_turn
from mastermind.coach.search import finish
from mastermind.text import color_name
from mastermind.text.pictures import in_words
from tests.support import oracle
from tests.support.histories import rounds, sloppy_round, storage_of
from tests.support.tab import Tab, digits, finished

RELEASED_LESSONS = "repeat", "opening", "covering", "ruled_out", "split"


def played(secret, guesses, level="easy"):
    return Round(Level(level), parse_code(secret), tuple(map(parse_code, guesses.split())))


def last_turn(secret, guesses, level="easy"):
    round = played(secret, guesses, level)
    return finish(review_turn(round, len(round.guesses)))


def last_remark(secret, guesses, level="easy"):
    return remarks.remark(played(secret, guesses, level), last_turn(secret, guesses, level))


def turns_of(round):
    return [finish(review_turn(round, number)) for number, _ in enumerate(round.guesses, 1)]


def takeaway(secret, guesses, level="easy"):
    round = played(secret, guesses, level)
    round = round.give_up() if round.status == "playing" else round
    return remarks.takeaway(round, turns_of(round))


def reviewed(secret, guesses, level="easy", turn=None):
    tab = finished(secret, guesses, level).press("review").wait()
    return tab.press(tab.all("review-turn")[turn - 1]) if turn else tab


def test_knuths_example_dwindles_as_published():
    tab = reviewed("3632", "1122 1344 3526 1462 3632", turn=4)
    assert [turn["data-left"] for turn in tab.all("review-turn")] == [256, 44, 7, 1, 1]
    tab.press(tab.all("review-turn")[4])
    assert [code["data-code"] for code in tab.all("possible-code")] == ["3632"]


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
    assert "The only code left" in tab.press("show-best").text
    assert (
        "This guess did not fit your earlier rows. "
        "If it were the secret, row 1 would have earned no pegs. "
        "That row earned one black."
    ) in tab.text


def test_the_faqs_plan_of_covering_colors_is_not_scolded():
    assert "an easy plan" in reviewed("2145", "1234 5678 2145", "hard", turn=2).text
    assert "tried only new colors" in takeaway("2145", "1234 5678 2145", "hard")


def test_giving_up_early_is_not_praised():
    assert "256 codes were left when you gave up." in takeaway("3632", "1122")


def test_on_the_last_guess_only_a_possible_code_counts():
    earlier = " ".join(["1111"] * 7)
    assert last_turn("2345", f"{earlier} 8888", "hard").skill == 100
    turn = last_turn("2345", f"{earlier} 1234", "hard")
    assert turn.skill == 0
    assert 1 not in turn.advice


def test_the_review_opens_on_the_worst_guess_and_has_the_coachs_round():
    tab = reviewed("3632", "1123 1123 3632")
    assert "This repeats guess 1" in tab.text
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


@pytest.mark.parametrize(
    ("secret", "guesses", "words"),
    [
        ("5551", "1123 3344 4461", "none of its colors is in the secret. You still played yellow."),
        ("3541", "5166 5115 2135", "You still played red in hole 2."),
        ("3632", "1234 3333", "You spent 4 holes on green, and left 2 colors untested."),
        ("2134", "1122 3344 5566", "could get no other feedback"),
    ],
)
def test_a_mistake_is_told_in_a_persons_terms(secret, guesses, words):
    assert words in in_words(last_remark(secret, guesses))


def test_the_page_faults_only_the_two_turns_that_cost_most():
    tab = reviewed("2134", "1122 3344 5566 1234 2143", turn=2)
    turns = tab.all("review-turn")
    assert [turn["data-skill"] < 85 for turn in turns] == [False, True, True, True, True]
    assert ["Costly" in turn.text for turn in turns] == [False, False, True, False, True]
    assert "Good" in turns[0].text
    assert "If it were the secret, row 1 would have earned" in tab.text


def test_the_card_has_one_main_button_and_keeps_the_coachs_guess_until_asked():
    tab = reviewed("3632", "1123 1123 3632")
    assert (tab.main_button["data-testid"], tab.find("coachs-guess")) == ("practice", None)
    folded = " ".join(fold.text for fold in tab.screen.tags("details"))
    assert tab.text.count("luck") == folded.count("luck") > 0
    shown = tab.press("show-best").find("coachs-guess").tags("#peg")
    assert tuple(peg["color"] for peg in shown[:4]) == last_turn("3632", "1123 1123").advice
    assert not tab.press(tab.all("review-turn")[0]).find("coachs-guess")


def test_a_win_with_little_skill_is_given_its_reason_and_no_fault():
    tab = reviewed("5551", "1123 3344 4461 5634 5551", turn=5)
    assert tab.all("review-turn")[4]["data-skill"] == 50
    assert "Costly" not in tab.all("review-turn")[4].text
    assert "It was a gamble" in tab.text
    assert "After yours, up to 3." in tab.press("show-best").find("coachs-guess").text


def test_a_better_guess_with_a_worse_worst_case_says_so():
    round, turn = played("1132", "1111 5566 5621"), last_turn("1132", "1111 5566 5621")
    assert max(turn.split) < max(turn.advice_split)
    assert remarks.reason(round, turn).startswith("At worst it leaves more codes than yours")


def test_advice_with_a_color_that_is_out_says_why():
    tab = reviewed("2134", "1122 3344 5566 1234 2143", turn=3).press("show-best")
    assert "ruled out purple. Such a peg earns nothing" in tab.find("coachs-guess").text


@pytest.mark.parametrize("seed", range(10))
def test_what_is_said_of_a_sloppy_round_is_true_and_needs_no_picture(seed):
    secret, guesses = sloppy_round("easy", random.Random(seed), care=0.3)
    round, left = played(secret, " ".join(guesses)), oracle.codes("easy")
    for turn, guess in zip(turns_of(round), guesses, strict=True):
        advice = digits(turn.advice)
        own, coachs = ([oracle.feedback(code, each) for code in left] for each in (guess, advice))
        remark = remarks.remark(round, turn)
        reason = remarks.reason(round, turn) if turn.skill < 85 else ""
        claims = {
            "could not win": guess not in left,
            "can't be the secret": advice not in left,
            "could have won": advice in left,
            "no other feedback": len(set(own)) == 1,
            "more kinds of feedback": len(set(coachs)) > len(set(own)),
            " bar": False,
        }
        assert all(holds for words, holds in claims.items() if words in f"{remark} {reason}")
        if worst := re.search(r"at most (\d+) code.* up to (\d+)", reason):
            largest = (max(map(each.count, set(each))) for each in (coachs, own))
            assert worst.groups() == tuple(map(str, largest))
        if reason and len(left) > 1 and turn.number < 12:
            for color in set(advice):
                is_out = not any(color in code for code in left)
                assert (color_name(int(color)) in re.findall(r"\w+", reason)) == is_out
        assert remarks.fault(round, turn) in {None, *RELEASED_LESSONS}
        left = [code for code, got in zip(left, own, strict=True) if got == turn.feedback]
