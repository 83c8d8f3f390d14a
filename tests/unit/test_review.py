import random
import re
from collections import Counter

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


def remark_on(tab):
    return next(node.text for node in tab.screen.walk() if node.selector == "p.remark")


def groups(tab, whose):
    parts = (part for part in tab.all("split-part") if part["data-whose"] == whose)
    return {(part["data-dark"], part["data-light"]): part["data-count"] for part in parts}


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
    assert last_remark("3632", "6413", level).startswith(("This was close to", "With what you"))
    assert last_turn("3632", "5555", level).skill < 55


def test_a_good_probe_is_no_mistake():
    assert last_remark("3632", "1122 1344 3526 1462").startswith("This guess could not win, but")


def test_a_guess_that_was_ruled_out_is_shown_the_row_that_it_contradicts():
    tab = reviewed("3632", "1122 1344 3526 1462 3633", turn=5)
    assert [row["data-pointed-at"] for row in tab.all("row")] == [True] + [False] * 4
    assert "Row 1 showed that exactly one of its pegs is in the secret." in remark_on(tab)
    assert "The only possible code" in tab.press("show-best").text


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


@pytest.mark.parametrize(
    ("secret", "guesses", "words"),
    [
        ("5551", "1123 3344 4461", "Row 2 got no black or white, so yellow is not in the secret."),
        ("3541", "5166 5115 2135", "Row 1 got no black, so red can't be in hole 2."),
        ("3632", "1234 3333", "All four pegs of this guess are green, so it tests only one"),
        ("5146", "1111 2222 3333 4444 5555 6666", "the rest of the secret had to be orange."),
    ],
)
def test_a_mistake_is_told_in_a_persons_terms(secret, guesses, words):
    assert words in in_words(last_remark(secret, guesses))


def test_the_page_faults_only_the_two_turns_that_cost_most():
    tab = reviewed("2134", "1122 3344 5566 1234 2143", turn=2)
    turns = tab.all("review-turn")
    assert [turn["data-skill"] < 85 for turn in turns] == [False, True, True, True, True]
    assert ["Costly" in turn.text for turn in turns] == [False, False, True, False, True]
    assert "good" in turns[0].text


def test_a_player_of_one_color_at_a_time_gets_two_different_tips():
    tab = reviewed("2126", "1111 2222 3333 4444 5555 1622 2126")
    assert remark_on(tab) == (
        "Row 1 showed that red is in the secret, but this guess has no red. "
        "Swapping one peg for a red would have helped you find out where it goes."
    )
    tips = [turn for turn in tab.all("review-turn") if "Costly" in turn.text]
    assert len({remark_on(tab.press(tip)) for tip in tips}) == 2


@pytest.mark.parametrize(
    ("secret", "guesses"),
    [("5545", "5555 5515"), ("2141", "1144 2551 5555"), ("6353", "1245 4434")],
)
def test_crowding_is_not_blamed_if_it_was_proved_right_or_the_coach_tests_nothing_new(
    secret, guesses
):
    assert last_turn(secret, guesses).is_faulted
    assert "too few colors" not in last_remark(secret, guesses)


def test_a_weak_guess_that_turned_out_well_is_called_lucky():
    assert "A weak guess, but lucky" in reviewed("1112", "1111").text
    unlucky = reviewed("2345", "1111").text
    assert "A weak guess" in unlucky
    assert "lucky" not in unlucky


def test_a_guess_that_lost_the_round_is_not_called_lucky():
    lost = {"level": "hard", "secret": "2345", "guesses": ["1111"] * 7 + ["1345"]}
    (round,) = (each | lost for each in rounds(1))
    tab = Tab(storage_of([round]))
    tab.send("open", id=round["id"])
    last = tab.press("review").wait().all("review-turn")[-1]
    assert last["data-luck"] > 90
    assert "lucky" not in tab.press(last).text


def test_each_bar_divides_the_possible_codes_by_the_feedback_that_they_would_give():
    tab = reviewed("3632", "1122 1344 3526 1462 3632", turn=3)
    possible = oracle.possible("easy", tab.rows[:2])
    coachs = digits(last_turn("3632", "1122 1344 3526").advice)
    assert [code["data-code"] for code in tab.all("possible-code")] == possible
    for whose, guess in (("player", "3526"), ("coach", coachs)):
        assert groups(tab, whose) == Counter(oracle.feedback(code, guess) for code in possible)
    (came,) = (part for part in tab.all("split-part") if part["data-came"])
    assert came.text.endswith("7 codes were left, because your guess earned one black and 2 white.")


def test_a_tap_on_a_group_names_its_feedback_and_the_button_goes_through_them_all():
    tab = reviewed("2345", "1111")
    tab.press(tab.all("split-part")[1])
    caption = "500 codes would be left if the guess earned one black."
    assert tab.find("split-caption").text == caption
    count = len(tab.all("split-part"))
    visited = []
    for _ in range(count):
        parts = tab.press("next-group").all("split-part")
        visited += [at for at, part in enumerate(parts) if part["data-tapped"]]
    assert visited == [*range(2, count), 0, 1]


def test_there_are_no_bars_where_they_would_make_a_weak_guess_look_better_than_the_coachs():
    assert not reviewed("1132", "1111 5566 5621", turn=3).find("split-part")


def test_the_possible_codes_come_fifty_at_a_time_and_stay_folded_on_a_wide_screen():
    tab = reviewed("3632", "1122 1344", turn=2)
    tab.press(*tab.find("possible-codes").tags("button"))
    assert len(tab.all("possible-code")) == 100
    request = tab.request({"type": "sync"})
    request["moment"]["is_wide"] = True
    tab._play(request)
    assert tab.find("numbers")["open"]
    assert "open" not in tab.find("possible-codes").attributes


def test_the_coachs_guess_does_not_repeat_what_the_bars_say():
    tab = reviewed("3632", "1234 3333", turn=2).press("show-best")
    assert (tab.text.count("A better guess would leave"), tab.text.count("at most")) == (1, 0)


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
    assert "A lucky win" in tab.text
    assert "Another guess would have found the secret sooner" in remark_on(tab)
    assert "A miss could have left 3 codes." in tab.text


def test_a_better_guess_with_a_worse_worst_case_says_so():
    round, turn = played("1132", "1111 5566 5621"), last_turn("1132", "1111 5566 5621")
    assert max(turn.split) < max(turn.advice_split)
    assert "With bad luck it leaves more codes than yours" in remarks.reason(round, turn)


def test_advice_with_a_color_that_is_out_says_why():
    tab = reviewed("2134", "1122 3344 5566 1234 2143", turn=3).press("show-best")
    assert "purple is not in the secret, and uses it" in tab.find("coachs-guess").text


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
            "told you nothing new": len(set(own)) == 1,
            "more kinds of feedback": len(set(coachs)) > len(set(own)),
            " bar": False,
        }
        assert all(holds for words, holds in claims.items() if words in f"{remark} {reason}")
        if worst := re.search(r"at most (\d+) code.* could leave (\d+)", reason):
            largest = (max(map(each.count, set(each))) for each in (coachs, own))
            assert worst.groups() == tuple(map(str, largest))
        if reason and len(left) > 1 and turn.number < 12:
            absent = [color for color in advice if not any(color in code for code in left)]
            named = re.findall(r"knows that (\w+) is not", in_words(reason))
            assert named == [color_name(int(color)) for color in absent[:1]]
        assert remarks.fault(round, turn) in {None, *RELEASED_LESSONS}
        left = [code for code, got in zip(left, own, strict=True) if got == turn.feedback]
