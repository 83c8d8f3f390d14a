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


def test_pegs_are_dragged_by_finger_and_fast_or_overlapping_taps_all_count(new_player):
    player = new_player(has_touch=True, is_mobile=True, motion=True).visit().start()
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

    # The second finger lands before the first has lifted; then the same, but it lifts first.
    player["hole-1"].tap()
    for first, second, lifts, holes in [(1, 2, (1, 2), "1206"), (4, 5, (5, 4), "1245")]:
        fingers = {key: player.middle(f"color-{key}") | {"id": key} for key in (first, second)}
        steps = [("touchStart", [fingers[first]]), ("touchStart", [*fingers.values()])]
        for phase, points in steps + [("touchEnd", [fingers[key]]) for key in lifts]:
            screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
        player.expect_holes(holes)
    assert player.page.evaluate("[visualViewport.scale, scrollY]") == [1, 0]


def test_enter_sends_a_clicked_row_which_can_then_be_copied_and_cleared(player):
    player.deal(secret="6543")
    player.tap("1234")
    player.press("Enter")
    expect(player["row"]).to_have_attribute("data-guess", "1234")
    player.expect_holes("0000")
    player.guess("2255")
    player["row"].first.click()
    player.expect_holes("1234")
    player.press("c")
    player.expect_holes("2255")
    player["row"].first.focus()
    player.press("Space")
    player.expect_holes("1234")
    for _ in range(4):
        player["clear"].click()
    player.expect_holes("0000", selected=1)


def test_digits_work_on_any_layout_and_can_be_turned_off_with_the_other_shortcuts(player):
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

    player.choose("Keyboard shortcuts", "Off")
    player.press("4", "p", "c", "ArrowLeft")
    player.expect_holes("1230", selected=3)
    expect(player["pencil"]).to_have_attribute("aria-pressed", "false")
    player.tap("56")
    player.press("Enter")
    expect(player["row"]).to_have_attribute("data-guess", "1256")


def test_a_key_that_is_ahead_of_its_screen_does_not_act_on_the_dialog_that_is_closing(player):
    player.start()["settings"].click()
    player.page.get_by_label("Dark", exact=True).check()
    player.page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            Worker.prototype.postMessage = post;
            window.letThrough = () => this.postMessage(message);
        };
    }""")
    player.press("Escape", "ArrowRight")
    player.page.evaluate("letThrough()")
    player.expect_holes("0000", selected=2)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_space_never_scrolls_and_enter_sends_one_row_and_only_later_plays_again(new_player):
    player = new_player().visit()
    player.start()
    assert not key_down(player, key=" ", code="Space")
    player["help"].click()
    player.expect_dialog("How to Play")
    player.press("Escape")
    expect(player["help"]).to_be_focused()
    secret = player.peek()
    player.page.evaluate("window.now = performance.now(); performance.now = () => now; 0")
    player.press(*secret, "Enter", "Enter")
    expect(player["result"]).to_be_visible()
    player.page.keyboard.down("Enter")
    player.page.evaluate("now += 1000")
    for _ in range(2):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.settled()
    expect(player["result"]).to_have_attribute("data-score", "200")
    player.press("Enter")
    player.expect_holes("0000", selected=1)
    player.expect_dialog(None)


def test_a_list_that_is_browsed_by_key_waits_for_enter_or_for_the_focus_to_leave(new_player):
    player = new_player().visit()
    player.start().win()
    chart = player.open_statistics().page.locator("section.card", has_text="Guesses to win")
    chart.get_by_role("combobox").focus()
    player.press("ArrowDown", "ArrowDown")
    expect(chart.get_by_role("combobox")).to_have_value("Medium")
    expect(chart.get_by_role("listitem")).to_have_count(1)
    player.press("Tab")
    expect(chart).to_contain_text("not won a round")
    chart.get_by_role("combobox").select_option("Easy")
    expect(chart.get_by_role("listitem")).to_have_count(1)

    player["settings"].click()
    player["language"].focus()
    player.press("ArrowDown", "ArrowDown")
    code = player["language"].input_value()
    assert code != "en"
    assert "mastermind:language" not in player.storage()
    with player.page.expect_navigation(url=f"{player.url}{code}/"):
        player.press("Enter")


def test_the_keyboard_alone_plays_and_the_focus_is_never_lost(new_player):
    player = new_player().visit()

    def tab_to(testid):
        for _ in range(30):
            player.press("Tab")
            expect(player.page.locator(":focus")).to_have_css("outline-style", "solid")
            if focused(player) == testid:
                return player.press("Enter")
        raise AssertionError(f"{testid} cannot be reached")

    tab_to("level-medium")
    expect(player["check"]).to_be_visible()
    assert focused(player) == "anchor"
    player.win()
    assert focused(player) == "anchor"
    tab_to("again")
    expect(player["check"]).to_be_visible()
    player["give-up"].focus()
    player.press("Enter")
    expect(player["confirm"]).to_be_visible()
    player.press("Escape")
    expect(player["give-up"]).to_be_focused()
    player.press("Enter")
    expect(player["confirm"]).to_be_visible()
    tab_to("confirm")
    expect(player["result"]).to_have_attribute("data-status", "lost")
    assert focused(player) == "anchor"


def test_the_pencil_marks_colors_and_sent_pegs_until_check_and_forbids_nothing(new_player):
    player = new_player(has_touch=True, motion=True).resume(secret="6543")
    player.guess("1234")
    player["pencil"].tap()
    expect(player["pencil"]).to_have_attribute("aria-pressed", "true")
    player.tap("122")
    player.sent_peg(row=1, hole=4).tap()
    expect(player.sent_peg(1, 4)).to_have_attribute("data-mark", "out")
    expect(player.sent_peg(1, 4)).to_be_focused()
    player.press("ArrowLeft", "Space", "Space")
    expect(player.sent_peg(1, 3)).to_have_attribute("data-mark", "sure")
    player.expect_holes("0000")
    player["pencil"].tap()
    player.tap("1122")
    player["pencil"].tap()
    player["check"].tap()
    expect(player["row"].last).to_have_attribute("data-guess", "1122")
    expect(player["pencil"]).to_have_attribute("aria-pressed", "false")
    player.settled()
    player.reload()
    expect(player["color-1"]).to_have_accessible_name("1 red, crossed out")
    expect(player["color-2"]).to_have_accessible_name("2 blue, certain")
    # The first two have the marks of their colors, and so has the row that was sent later.
    for row, marks in enumerate(["out sure sure out", "out out sure sure"], 1):
        for hole, mark in enumerate(marks.split(), 1):
            expect(player.sent_peg(row, hole)).to_have_attribute("data-mark", mark)
    player.press("p", "ArrowUp", "ArrowUp")
    expect(player.sent_peg(1, 1)).to_be_focused()


def test_a_row_of_a_finished_round_explains_its_feedback(player):
    player.deal(secret="1234")
    player.guess("1122")
    player.give_up()
    player["row"].click()
    player.expect_caption("The peg in hole 1 earned black. The peg in hole 3 earned white.")
    credits = (
        player["row"].locator(".peg").evaluate_all("all => all.map(peg => peg.dataset.credit)")
    )
    assert credits == ["dark", "none", "light", "none"]


def test_play_goes_on_when_the_browser_translates_the_page(new_player):
    player = new_player().visit()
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
    expect(player["result"]).to_contain_text("Cracked in 2")
    expect(player["best"]).to_have_text("180")


def test_a_stray_tap_on_a_sent_row_costs_no_typed_peg(player):
    player.start().miss()
    player.tap("66")
    player["row"].click()
    player.expect_message("Tap that row again")
    player.expect_holes("6600")
    player["row"].click()
    player.expect_holes(player.rows()[0][0])


def test_the_tap_after_a_drag_that_ended_in_motion_counts(new_player):
    player = new_player(has_touch=True, is_mobile=True).visit().deal(secret="6543")
    player.press(*"123")
    screen = player.page.context.new_cdp_session(player.page)
    start, end, check = map(player.middle, ("color-4", "hole-4", "check"))
    began = player.page.evaluate("Date.now()") / 1000

    def touch(phase, seconds, *points):
        event = {"type": phase, "touchPoints": points, "timestamp": began + seconds}
        screen.send("Input.dispatchTouchEvent", event)

    touch("touchStart", 0, start)
    for step in range(1, 11):
        touch(
            "touchMove", step / 100, {a: start[a] + (end[a] - start[a]) * step / 10 for a in "xy"}
        )
    touch("touchEnd", 0.1)
    player.expect_holes("1234")
    touch("touchStart", 0.5, check)
    touch("touchEnd", 0.55)
    expect(player["row"]).to_have_attribute("data-guess", "1234")
