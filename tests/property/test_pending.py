"""The page's echo of an edit, in JavaScript, gives the same answer as the engine."""

import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind.page.first_views import first_views
from tests.support.strategies import edits, levels
from tests.support.tab import Tab


@pytest.fixture(scope="module")
def preview():
    command = ["node", Path(__file__).with_name("preview.mjs")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:
        print(json.dumps(first_views()), file=node.stdin, flush=True)

        def ask(view, events):
            print(json.dumps([view, events]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


@settings(max_examples=200)
@given(levels, st.integers(0, 2), st.lists(edits, min_size=5, max_size=25))
def test_the_echo_of_edits_is_the_engines_answer(preview, level, sent, moves):
    tab = Tab().start(level).miss(sent)
    view, events = tab.view, []
    for move in moves:
        events.append(tab.stamp(**move))
        reply, shown = tab.send(**move), preview(view, events)
        assert shown["view"]["board"] == tab.board
        assert shown["spoken"] == reply["spoken"]


@given(levels, st.lists(edits, max_size=12))
def test_the_echo_of_a_start_and_a_check_is_the_engines_answer(preview, level, moves):
    tab = Tab()
    view, events = tab.view, []
    for move in [{"type": "start", "level": level}, *moves]:
        events.append(tab.stamp(**move))
        tab.send(**move)
    assert preview(view, events)["view"]["board"] == tab.board

    shown = preview(view, [*events, tab.stamp("check")])
    assert shown["hint"] == tab.check()["hint"]
    assert shown["sent"] == [row["guess"] for row in tab.board["rows"]]
    if "draft" in tab.board:
        assert shown["view"]["board"]["draft"] == tab.board["draft"]
