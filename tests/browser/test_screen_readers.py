from playwright.sync_api import expect

from tests.support.screens import SCROLLS_SIDEWAYS, STAND_IN, resize, show_every_screen
from web.bundle.tools import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async ({scope, rules}) => {
    const runOnly = rules ?? ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run(scope ?? document, {runOnly, resultTypes: ["violations"]});
    return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# The other rules read the markup, which is the same at every size and in both themes.
RULES_OF_SIGHT = [
    "color-contrast",
    "target-size",
    "link-in-text-block",
    "scrollable-region-focusable",
]
LISTEN = """window.heard = [];
    new MutationObserver(changes => {
        for (const {target, addedNodes} of changes)
            if (target.ariaLive) heard.push(...[...addedNodes].map(node => node.textContent));
    }).observe(document, {subtree: true, childList: true});"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""
# WebKit drops the role of a list that shows no markers.
LISTS_WITHOUT_A_ROLE = """[...document.querySelectorAll("ol:not([role]), ul:not([role])")]
    .filter(list => getComputedStyle(list).listStyleType === "none").map(list => list.outerHTML)"""
# The parts that some screens are visited for, and how many there are of each.
DETAILS = {
    "statistics": ("[data-testid=stat-played][data-value='47']", 1),
    "statistics, unfolded": ("[data-testid=skill]:not([data-trend=none])", 1),
    "practice": ("[data-testid=row]", 3),
    "menu after a win": ("[data-testid=daily] .day", 7),
    "riddle": (".reason:visible", 1),
    "table": ("[data-testid=way]", 3),
}


def test_axe_finds_no_violation_on_any_screen_and_lists_keep_their_role(new_player):
    player = new_player(script=STAND_IN + AXE)
    found = {}
    for name in show_every_screen(player):
        found[name] = player.page.evaluate(LISTS_WITHOUT_A_ROLE)
        if name in DETAILS:
            expect(player.page.locator(DETAILS[name][0])).to_have_count(DETAILS[name][1])
        # The manual stands under the menu alone.
        scope = None if name == "menu" else "#game, dialog"
        for size, shade, rules in [
            ((1280, 800), "dark", RULES_OF_SIGHT),
            ((320, 568), "light", None),
        ]:
            player.page.emulate_media(color_scheme=shade)
            resize(player, size)
            found[name] += player.page.evaluate(VIOLATIONS, {"scope": scope, "rules": rules})
            assert not player.page.evaluate(SCROLLS_SIDEWAYS), (name, size)
    assert DETAILS.keys() <= found.keys()
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_axe_finds_no_violation_while_loading_or_after_a_failure(new_player, server):
    server.faults = {".wasm": "held"}
    player = new_player(script=AXE).visit(engine="loading").start()
    player.press(*"1234", "Enter")
    for state in ("loading", "failed"):
        player.await_engine(state)
        for shade in ("light", "dark"):
            player.page.emulate_media(color_scheme=shade)
            assert player.page.evaluate(VIOLATIONS, {}) == [], (state, shade)
        server.faults = {".wasm": "missing"}
        player.reload(engine="failed")


def test_a_whole_round_is_read_row_by_row_and_each_step_is_said_once(new_player):
    player = new_player(script=LISTEN).resume(secret="3632")
    game = player.page.locator("#game")
    player.press("1", "1", "Enter", "2", "2", "Enter")
    expect(player["row"]).to_have_count(1)
    player.press("3")
    expect(game).to_match_aria_snapshot("""
        - strong: Easy
        - text: /guess 2 of 12/
        - region "Easy":
          - text: The secret is covered.
          - button "Give up"
          - list "Your guesses":
            - /children: equal
            - listitem:
              - 'button "Guess 1: red, red, blue, blue. 1 black, 0 white."'
            - listitem:
              - group "Current row":
                - 'button "Hole 1: green"'
                - 'button "Hole 2: empty"'
                - 'button "Hole 3: empty"'
                - 'button "Hole 4: empty"'
          - group "Colors":
            - button "1 red"
            - button "6 orange"
          - button "Clear hole"
          - button "Check"
    """)
    player.guess("632")
    expect(game).to_match_aria_snapshot("""
        - region "Easy":
          - text: The secret was green, orange, green, blue.
          - list "Your guesses":
            - /children: equal
            - listitem:
              - 'button "Guess 1: red, red, blue, blue. 1 black, 0 white."'
            - listitem:
              - 'button "Guess 2: green, orange, green, blue. 4 black, 0 white."'
          - group "Result":
            - heading "Cracked in 2"
          - button "Play again"
    """)
    player.settled()
    assert player.page.evaluate("heard") == [
        "Easy: colors 1 to 6. Guess 1 of 12.",
        "Placed red in hole 1.",
        "Placed red in hole 2.",
        "Fill all four holes first.",
        "Placed blue in hole 3.",
        "Placed blue in hole 4.",
        "Guess 1: red, red, blue, blue. 1 black, 0 white. 11 guesses left.",
        "Placed green in hole 1.",
        "Placed orange in hole 2.",
        "Placed green in hole 3.",
        "Placed blue in hole 4.",
        "Guess 2: green, orange, green, blue. 4 black, 0 white. Cracked in 2 guesses! "
        "The secret was green, orange, green, blue. You score 180. That is your best score.",
    ]


def test_blocked_storage_is_announced_once_and_the_game_plays(new_player):
    player = new_player(script=LISTEN + BLOCKED).visit()
    for page, way_back in [("daily", "back"), ("stats", "close"), ("level-easy", "leave")]:
        for control in (page, way_back):
            player[control].click()
            expect(player[way_back if control == page else "riddles"]).to_be_visible()
            player.expect_message("can't save")
    assert sum("can't save" in words for words in player.page.evaluate("heard")) == 1
    player.page.get_by_role("button", name="Dismiss").click()
    player.start().solve()
    expect(player["best"]).not_to_have_attribute("data-value", "0")
    expect(player.page.locator("#game .notice")).to_have_count(0)
