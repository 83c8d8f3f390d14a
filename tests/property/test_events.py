import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import oracle
from tests.support.strategies import colors, edits, event, json_values, kinds, levels
from tests.support.tab import Tab

FIELDS = ["type", "kind", "color", "hole", "row", "level", "turn", "id", "date", "place", "depth"]
PREMOVE_FIELDS = ["opens", "date", "entropy", "turn", "pegs", "selected", "sent"]

VERBS = {
    "edit": lambda tab, move, left: tab.edit(*move["edit"]),
    "check": lambda tab, move, left: tab.guess(tab.row),
    "premove": lambda tab, move, left: tab.play(premove=tab.premove(sent="1234") | move["change"]),
    "give_up": lambda tab, move, left: tab.give_up(),
    "guess": lambda tab, move, left: tab.guess(move["code"]),
    "miss": lambda tab, move, left: tab.miss(min(move["count"], left)),
    "miss_and_give_up": lambda tab, move, left: tab.miss().find("give-up") and tab.give_up(),
    "win": lambda tab, move, left: tab.win(),
    "win_on_the_last_guess": lambda tab, move, left: tab.win(after=left - 1),
}

sound = st.one_of(
    event("edit", edit=edits),
    event("premove", change=st.dictionaries(st.sampled_from(PREMOVE_FIELDS), json_values)),
    event("mark", color=colors),
    event("mark_peg", row=st.integers(1, 3), hole=st.integers(1, 4)),
    event("copy", row=st.integers(1, 3)),
    event("start", level=levels, kind=kinds),
    event("guess", code=st.text("12345678", min_size=4, max_size=4)),
    event("miss", count=st.integers(1, 12)),
    st.just({"type": "miss_and_give_up"}),
    st.just({"type": "win_on_the_last_guess"}),
    st.sampled_from(["check", "win", "give_up", "back", "sync"]).map(lambda type: {"type": type}),
)
garbled = st.tuples(sound, st.sampled_from(FIELDS), json_values).map(
    lambda parts: parts[0] | {parts[1]: parts[2], "garbled": True}
)


def play(tab, move):
    if move.get("garbled") or move["type"] not in VERBS:
        before = (tab.state, dict(tab.storage))
        if "error" in tab.play(move):
            assert (tab.state, tab.storage) == before
    elif tab.view["row"]:
        VERBS[move["type"]](tab, move, tab.view["row"]["turns"] - len(tab.guesses))


ENDINGS = {
    "won": {"type": "win"},
    "won on the last guess": {"type": "win_on_the_last_guess"},
    "out of guesses": {"type": "miss", "count": 12},
    "gave up": {"type": "miss_and_give_up"},
    "gave up at once": {"type": "give_up"},
}


@pytest.mark.parametrize("wanted", ENDINGS)
@settings(max_examples=5)
@given(level=levels, moves=st.lists(sound | garbled, min_size=10, max_size=30))
def test_the_rules_hold_after_any_events_and_however_a_round_ends(wanted, level, moves):
    """After the moves, whatever round locks the level is given up, and a new one played out."""
    start = {"type": "start", "level": level, "kind": "plain"}
    *_, last = check_the_rules(level, [*moves, start, {"type": "give_up"}, start, ENDINGS[wanted]])
    assert last == wanted


def ending(won, sent, turns):
    if won:
        return "won on the last guess" if sent == turns else "won"
    return {turns: "out of guesses", 0: "gave up at once"}.get(sent, "gave up")


def check_the_rules(level, moves):
    """Yields how each round ended."""
    tab = Tab().start(level)
    best, rows_by_round = 0, {}
    for move in moves:
        play(tab, move)
        if tab.name != "board":
            continue
        colors, turns, base = oracle.LEVELS[tab.level]
        result, row = tab.find("result"), tab.view["row"]
        for guess, dark, light in tab.rows:
            assert int(max(guess)) <= colors
            assert (dark, light) == oracle.feedback(tab.secret, guess)
        earlier = rows_by_round.get(tab.id, [])
        assert tab.guesses[: len(earlier)] == earlier
        rows_by_round[tab.id] = tab.guesses

        won = tab.secret in tab.guesses
        if won or len(tab.guesses) == turns:
            score = max(50, base - 20 * (len(tab.guesses) - 1)) if won else 0
            assert result["data-score"] == score
            best = max(best, score)
        if result:
            assert result["data-status"] == ("won" if won else "lost")
            yield ending(won, len(tab.guesses), turns)
        assert bool(result) != bool(row)
        assert tab.view["best"] == best
        if row:
            assert Tab(dict(tab.storage), state=tab.state).view["row"] == row
        if row and tab.id.startswith(("plain", "daily")) and (tab.guesses or any(row["pegs"])):
            assert Tab(dict(tab.storage)).view["row"] == row
