"""Dragging, copying, the pencil, and keyboards of every kind."""

from playwright.sync_api import expect


def focused(player):
    return player.page.evaluate(
        "document.activeElement.dataset.testid ?? document.activeElement.id"
    )


def key_down(player, **event):
    """Returns whether the key was left to the browser."""
    send = "event => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))"
    return player.page.evaluate(send, event | {"bubbles": True, "cancelable": True})


def test_pegs_are_dragged_by_mouse_and_moved_by_key(player):
    player.start()
    player["color-5"].drag_to(player["hole-3"])
    player.expect_holes("0050", selected=4)
    player["hole-3"].drag_to(player["hole-1"])
    player.expect_holes("5000", selected=1)
    player["color-2"].drag_to(player["best"])
    player.press("Shift+ArrowRight")
    player.expect_holes("0500", selected=2)


def test_pegs_are_dragged_by_finger_and_two_fast_taps_are_two_pegs(new_player):
    player = new_player(has_touch=True, is_mobile=True).visit().start()
    screen = player.page.context.new_cdp_session(player.page)

    def touch(phase, *testids):
        boxes = [player[testid].bounding_box() for testid in testids]
        points = [{"x": box["x"] + 22, "y": box["y"] + 22} for box in boxes]
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})

    for _ in range(2):
        touch("touchStart", "color-3")
        touch("touchEnd")
    player.expect_holes("3300")
    touch("touchStart", "color-6")
    touch("touchMove", "hole-2")
    touch("touchMove", "hole-4")
    touch("touchEnd")
    player.expect_holes("3306")
    assert player.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]


def test_a_sent_row_is_copied_by_tap_or_by_key(player):
    player.start().miss(2)
    (first, *_), (second, *_) = player.rows()
    player["row"].first.click()
    player.expect_holes(first)
    player.press("c")
    player.expect_holes(second)
    player["row"].first.focus()
    player.press("Space")
    player.expect_holes(first)


def test_enter_after_clicking_four_colors_sends_the_row(player):
    player.start().tap("1234")
    player.press("Enter")
    expect(player["row"]).to_have_attribute("data-guess", "1234")


def test_digits_work_on_any_layout_and_shortcuts_are_left_alone(player):
    player.start()
    assert not key_down(player, key="&", code="Digit1")
    assert not key_down(player, key="ArrowDown", code="Numpad2")
    player.press("Numpad3")
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        assert key_down(player, key="4", code="Digit4", **{modifier: True})
    key_down(player, key="5", code="Digit5", repeat=True)
    player["settings"].click()
    player.press("6", "Backspace", "Escape")
    player.expect_holes("1230", selected=4)


def test_a_held_or_doubled_enter_sends_one_row_and_the_result_stays(player):
    player.start().press(*player.peek(), "Enter", "Enter")
    expect(player["result"]).to_be_visible()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.settled()
    expect(player["result"]).to_have_attribute("data-score", "200")


def test_the_keyboard_alone_plays_and_the_focus_is_never_lost(player):
    def tab_to(testid):
        for _ in range(30):
            player.press("Tab")
            expect(player.page.locator(":focus")).to_have_css("outline-style", "solid")
            if focused(player) == testid:
                return player.press("Enter")
        raise AssertionError(f"{testid} cannot be reached")

    tab_to("level-medium")
    assert focused(player) == "anchor"
    player.win()
    assert focused(player) == "anchor"
    tab_to("again")
    player["give-up"].focus()
    player.press("Enter", "Escape")
    assert focused(player) == "give-up"
    player.press("Enter")
    tab_to("confirm")
    expect(player["result"]).to_have_attribute("data-status", "lost")
    assert focused(player) == "anchor"


def test_pencil_marks_are_saved_and_a_crossed_out_color_still_plays(player):
    player.start()["pencil"].click()
    player.tap("122")
    player["pencil"].click()
    player.tap("1")
    player.settled()
    player.reload().expect_holes("1000")
    expect(player["color-1"]).to_have_accessible_name("1 red, crossed out")
    expect(player["color-2"]).to_have_accessible_name("2 blue, certain")


def test_a_row_of_a_finished_round_explains_its_feedback(player):
    player.resume(secret="1234")
    player.guess("1122")
    player.give_up()
    player["row"].click()
    credits = (
        player["row"].locator(".peg").evaluate_all("all => all.map(peg => peg.dataset.credit)")
    )
    assert credits == ["dark", "none", "light", "none"]
    expect(player["result"]).to_contain_text("You played 2 red, but the secret has only one")


def test_play_goes_on_when_the_browser_translates_the_page(player):
    translate = """() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const font = Object.assign(document.createElement("font"), {textContent: "übersetzt"});
            if (text.data.trim()) text.replaceWith(font);
        }
    }"""
    player.page.evaluate(translate)
    player.start().miss()
    player.page.evaluate(translate)
    player.tap(player.peek())
    player["check"].click()
    expect(player["result"]).to_contain_text("Cracked in 2 guesses!")
    expect(player["best"]).to_have_text("180")
