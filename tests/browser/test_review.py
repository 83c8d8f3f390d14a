import pytest
from playwright.sync_api import expect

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


def test_the_two_bars_are_equally_long_and_a_tap_on_a_group_names_its_feedback(player):
    knuths = ["1122", "1344", "3526", "1462", "3632"]
    open_past_round(player, SLOPPY | {"level": "easy", "secret": "3632", "guesses": knuths})
    open_review(player)["review-turn"].nth(2).click()
    expect(player["review-turn"].nth(2)).to_have_attribute("aria-pressed", "true")
    expect(player["possible-code"].first).to_be_hidden()

    spans = []
    for whose in ("player", "coach"):
        parts = player.page.locator(f"[data-whose={whose}]").all()
        boxes = [part.bounding_box() for part in parts]
        counts = [int(part.get_attribute("data-count")) for part in parts]
        widths = [box["width"] for box in boxes]
        assert widths == pytest.approx([sum(widths) * count / 44 for count in counts], abs=1)
        spans.append((boxes[0]["x"], boxes[-1]["x"] + widths[-1]))
    assert spans[0] == pytest.approx(spans[1], abs=1)

    player.page.locator("[data-came=true]").click()
    expect(player["split-caption"]).to_contain_text("7 codes were left")
    player["next-group"].press("Enter")
    expect(player["split-caption"]).to_contain_text("6 codes would be left")
    expect(player["next-group"]).to_be_focused()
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


def answer(player):
    expect(player["check"]).to_be_visible()
    (secret,) = oracle.possible("easy", player.rows())
    player.press(*secret, "Enter")
    expect(player["result"]).to_contain_text("Solved!")


def test_a_walk_goes_by_key_and_each_step_is_announced(player):
    player["learn"].click()
    answer(player)
    player["explain"].press("Enter")
    expect(player["step"]).to_have_attribute("data-number", "1")
    expect(player.page.locator(":focus")).to_contain_text("Step 1 of")
    total = int(player["step"].get_attribute("data-total"))
    moves = [("ArrowRight", 2), ("ArrowLeft", 1), *(("Enter", at + 1) for at in range(1, total))]
    for key, number in moves:
        player.page.evaluate("document.querySelector('#live').replaceChildren()")
        player.press(key)
        expect(player["step"]).to_have_attribute("data-number", str(number))
        expect(player.page.locator("#live p")).to_have_count(1)
    player["done"].click()
    expect(player["result"]).to_be_visible()
