from collections import Counter

import pytest
from playwright.sync_api import expect

from mastermind import explain
from mastermind.game.lessons import lesson
from tests.support import oracle
from tests.support.histories import storage_of

SLOPPY = {
    "id": "plain-1",
    "level": "hard",
    "date": "2027-03-14",
    "ended": 1,
    "secret": "8181",
    "guesses": ["3333", "4455", "2266", "3333", "7181", "8181"],
}


def open_past_round(player, round=SLOPPY):
    player.store(storage_of([round]))
    player.open_statistics()["past-rounds"].locator("summary").click()
    player["past-round"].click()


def open_review(player):
    player["review"].click()
    expect(player["coachs-round"]).to_be_visible()
    return player


def data(player, testid):
    return player[testid].evaluate_all("all => all.map(each => ({...each.dataset}))")


def test_the_board_is_the_reviews_index_and_each_turn_shows_how_it_split_the_codes(player):
    knuths = ["1122", "1344", "3526", "1462", "3632"]
    open_past_round(player, SLOPPY | {"level": "easy", "secret": "3632", "guesses": knuths})
    open_review(player)["review-turn"].nth(2).click()
    expect(player["review-turn"].nth(2)).to_have_attribute("aria-pressed", "true")
    assert [turn["left"] for turn in data(player, "review-turn")] == ["256", "44", "7", "1", "1"]

    possible = oracle.possible("easy", player.rows()[:2])
    assert [code["code"] for code in data(player, "possible-code")] == possible
    own, coachs = (
        {
            (int(p["dark"]), int(p["light"])): int(p["count"])
            for p in data(player, "split-part")
            if p["whose"] == whose
        }
        for whose in ("player", "coach")
    )
    assert own == Counter(oracle.feedback(code, "3526") for code in possible)
    assert sum(coachs.values()) == 44
    counts = [int(part["count"]) for part in data(player, "split-part")]
    player["numbers"].locator("summary").click()
    heights = [bar.bounding_box()["height"] for bar in player["split-part"].all()]
    assert heights == pytest.approx([2 + 32 * count / max(counts) for count in counts], abs=0.1)
    came = player.page.locator("li[data-came=true]")
    expect(came).to_contain_text("1 black and 2 white: 7 codes. The feedback you got")
    player.back()
    expect(player["again"]).to_be_visible()


def test_the_turn_with_most_to_teach_is_practised_with_a_verdict_and_tried_again(player):
    open_past_round(player)
    open_review(player)
    expect(player["review-turn"].nth(3)).to_have_attribute("aria-pressed", "true")
    expect(player["row"].first).to_have_attribute("data-pointed-at", "true")
    player.double_tap("practice", touch=False)
    assert len(player.await_board().rows()) == 3
    player.guess("4455")
    expect(player.reload()["verdict"]).to_have_attribute("data-skill", "0")
    expect(player["coachs-guess"]).to_have_count(0)
    player["show-best"].click()
    expect(player["coachs-guess"]).to_be_visible()
    player.pause()
    player["try-again"].click()
    expect(player["row"]).to_have_count(3)
    player.win()
    expect(player["again"]).to_have_text("Try again")
    player.open_statistics().expect_value("stat-played", 1)
    player["drill"].click()
    expect(player["check"]).to_be_visible()


def test_a_riddle_shows_a_wrong_answer_its_row(player):
    player.open_page("riddles")["level-hard"].click()
    expect(player["check"]).to_be_visible()
    (secret,) = oracle.possible("hard", player.rows())
    given = player.rows()
    player.press(*("1111" if secret != "1111" else "2222"), "Enter")
    expect(player.page.locator(".reason")).to_contain_text("would have earned")
    assert player.rows() == given
    expect(player.page.locator("[data-pointed-at=true]")).to_have_count(1)
    player.press(*secret, "Enter")
    expect(player["result"]).to_contain_text("Solved!")
    player.expect_value("best", 0)
    player["again"].click()
    expect(player.page.locator(".target")).to_contain_text("Exactly one code")


def answer(player):
    expect(player["check"]).to_be_visible()
    (secret,) = oracle.possible("easy", player.rows())
    player.press(*secret, "Enter")
    expect(player["result"]).to_contain_text("Solved!")


def test_the_lessons_lead_to_an_easy_round(player):
    player["learn"].click()
    for _ in range(5):
        answer(player)
        player.pause()
        player["again"].click()
    expect(player["color-6"]).to_be_visible()
    expect(player["row"]).to_have_count(0)
    player.miss()


def test_a_walk_goes_by_key_and_each_step_is_announced(player):
    player["learn"].click()
    answer(player)
    player["explain"].press("Enter")
    expect(player["step"]).to_have_attribute("data-number", "1")
    expect(player.page.locator(":focus")).to_contain_text("Step 1 of")
    steps = explain("easy", lesson(1).rows).steps
    moves = [
        ("ArrowRight", 2),
        ("ArrowLeft", 1),
        *(("Enter", at + 1) for at in range(1, len(steps))),
    ]
    for key, number in moves:
        player.press(key)
        expect(player["step"]).to_have_attribute("data-number", str(number))
        said = player.page.locator("[aria-live]").filter(has_text=steps[number - 1].text)
        expect(said).to_have_count(1)
    player["done"].click()
    expect(player["result"]).to_be_visible()
