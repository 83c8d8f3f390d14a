"""Plays riddles in a `Tab`."""

from tests.support import oracle

LINK = "r1-hard-338602-421211-377411-458801"
ROWS = [("3386", 0, 2), ("4212", 1, 1), ("3774", 1, 1), ("4588", 0, 1)]
SECRET = "6234"


def riddles(tab):
    return tab.leave().press("riddles")


def begin(tab, level="easy", difficulty=None):
    riddles(tab)
    if difficulty:
        tab.press(f"difficulty-{difficulty}")
    return tab.press(f"level-{level}")


def of_the_day(tab):
    return riddles(tab).press("daily-riddle")


def chosen(tab):
    page = tab.menu().press("riddles")
    (pressed,) = (each for each in range(1, 6) if page.find(f"difficulty-{each}")["aria-pressed"])
    return pressed


def solved(tab):
    return tab.menu().press("riddles").find("riddles-solved")["data-value"]


def answer_wrongly(tab, count=1):
    for code in [code for code in oracle.codes("easy")[:5] if code != tab.secret][:count]:
        tab.guess(code)
    return tab


def crossed_out(tab):
    notes = (node for node in tab.screen.walk() if node.selector == "button.note")
    return [note["data-testid"] for note in notes if note["data-mark"] == "out"]


def lit(tab):
    rows = tab.screen.having("data-pointed-at")
    return [number for number, row in enumerate(rows, 1) if row["data-pointed-at"]]


def play(tab, outcomes):
    """A digit is a win after so many wrong answers, and `x` gives up. The levels take turns."""
    for at, outcome in enumerate(outcomes):
        begin(tab, list(oracle.LEVELS)[at % 3])
        tab.give_up() if outcome == "x" else answer_wrongly(tab, int(outcome)).win()
    return tab
