"""Whatever a link, a record or a file holds, only our own errors come out."""

import json
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.page.flow.navigation import PAGES
from mastermind.text import say
from tests.support.strategies import json_values
from tests.support.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
EXPORT = (FIXTURES / "export.json").read_text()
STORAGE = json.loads((FIXTURES / "storage.json").read_text())
LINK = "c1-hard-fhsrlhghkqdkmrmktb"
FAILED = say("error", cause="")

fuzz = settings(max_examples=70)


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    noise = draw(st.text(max_size=4) | st.text('0189-e"[]{},\\', max_size=4))
    return text[:start] + noise + text[start + draw(st.integers(0, 6)) :]


@st.composite
def with_a_value_replaced(draw, value):
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 0:
        return draw(json_values)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed = value.copy()
    changed[key] = draw(with_a_value_replaced(value[key]))
    return changed


def damaged(text):
    return spliced(text) | with_a_value_replaced(json.loads(text)).map(json.dumps)


@fuzz
@given(spliced(LINK) | st.text())
def test_a_link_opens_its_own_puzzle_or_says_why_not(link):
    tab = Tab()
    toast = tab.send("follow", link=link)["toast"]
    assert "link" in toast or link in PAGES if tab.record is None else tab.secret == "3832"


@fuzz
@given(damaged(EXPORT).map(str.encode) | st.binary())
def test_a_file_is_imported_or_refused_whole(data):
    tab = Tab()
    if tab.import_(data).startswith(FAILED):
        assert tab.storage == {}
    else:
        assert not Tab().import_(tab.export()).startswith(FAILED)


@fuzz
@given(st.data())
def test_the_game_opens_and_saves_beside_any_damaged_key(data):
    key = data.draw(st.sampled_from([key for key in STORAGE if "theme" not in key]))
    tab = Tab(STORAGE | {key: data.draw(damaged(STORAGE[key]))})
    played = tab.stat("played")
    assert played >= 3
    tab.start("hard", kind="daily").win()
    assert Tab(tab.storage).stat("played") == played + 1
