from hypothesis import given
from hypothesis import strategies as st

from tests.support import oracle
from tests.support.strategies import edits, event, json_values, levels
from tests.support.tab import Tab, digits

FIELDS = [
    "type",
    "ticket",
    "color",
    "hole",
    "level",
    "turn",
    "pegs",
    "id",
    "now",
    "date",
    "entropy",
]

sound = st.one_of(
    edits,
    event("start", level=levels, daily=st.booleans()),
    event("guess", code=st.text("12345678", min_size=4, max_size=4)),
    st.sampled_from(["check", "win", "give_up", "leave", "sync"]).map(lambda type: {"type": type}),
)
garbled = st.tuples(sound, st.sampled_from(FIELDS), json_values).map(
    lambda parts: parts[0] | {parts[1]: parts[2], "garbled": True}
)


def play(tab, move):
    if move.get("garbled") or move["type"] not in ("guess", "check", "win"):
        before = (tab.seat, dict(tab.storage))
        if "error" in tab.send(**move):
            assert (tab.seat, tab.storage) == before
    elif tab.board and "draft" in tab.board:
        tab.check() if move["type"] == "check" else tab.guess(move.get("code", tab.secret))


@given(levels, st.lists(sound | garbled, min_size=10, max_size=40))
def test_the_rules_hold_after_any_events(level, moves):
    tab = Tab().start(level)
    best, rows_by_round = 0, {}
    for move in moves:
        play(tab, move)
        board = tab.board
        if board is None:
            continue
        colors, turns, base = oracle.LEVELS[board["level"]]
        for row in board["rows"]:
            assert max(row["guess"]) <= colors
            assert (row["dark"], row["light"]) == oracle.reply(tab.secret, digits(row["guess"]))
        earlier = rows_by_round.get(tab.id, [])
        assert tab.guesses[: len(earlier)] == earlier
        rows_by_round[tab.id] = tab.guesses

        won = tab.secret in tab.guesses
        if won or len(tab.guesses) == turns:
            score = max(50, base - 20 * (len(tab.guesses) - 1)) if won else 0
            assert board["result"]["score"] == score
            best = max(best, score)
        assert ("result" in board) != ("draft" in board)
        assert tab.view["best"] == best
        if "draft" in board:
            assert Tab(dict(tab.storage)).board["draft"] == board["draft"]
