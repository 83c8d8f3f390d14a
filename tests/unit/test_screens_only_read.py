"""Drawing a screen changes nothing in storage."""

import datetime
import json
from typing import get_args

from mastermind.game.own_board import Tool
from mastermind.game.rules import Level
from mastermind.page.protocol import places
from mastermind.page.protocol.messages import Moment, Slice
from mastermind.page.protocol.tab import read_tab
from mastermind.page.screens.parts.scene import Scene
from mastermind.page.screens.view import view
from mastermind.page.tasks import runs
from mastermind.records.storage.saved import Saved
from mastermind.records.storage.store import Store
from tests.support.histories import rounds, storage_of
from tests.support.tab import Tab

# What could be worked out from the rounds, and so might be written in passing.
DERIVED = "mastermind:streak", "mastermind:best"


def stacks_and_storage():
    tab = Tab(storage_of(rounds(2)))
    tab.start(kind="daily").win(after=2)
    (won,) = read_tab(tab.state)
    (riddle,) = read_tab(tab.leave().start(kind="riddle").state)
    (solved,) = read_tab(tab.give_up().state)
    (running,) = read_tab(tab.leave().start().miss().state)
    stacks = [(), (won,), (riddle,), (solved,), (won, places.Walk(2)), (places.TextToCopy(""),)]
    stacks += [(places.OwnLevels(tool),) for tool in Tool]
    stacks += [(places.Own(tool, Level.EASY),) for tool in Tool]
    for place in get_args(places.Page | places.Overlay):
        if len(place._fields) == len(place._field_defaults):
            stacks.append((won if place is places.Review else running, place()))
    return stacks, {key: text for key, text in tab.storage.items() if key not in DERIVED}


def test_no_screen_writes_and_nor_does_its_long_work():
    stacks, storage = stacks_and_storage()
    assert {type(stack[-1]) for stack in stacks if stack} == set(get_args(places.Place))
    moment = Moment(0, datetime.date(2027, 3, 14), 0, "", "")
    for stack in stacks:
        is_busy = True
        while is_busy:
            scene = Scene(stack, Saved(Store(storage)), moment)
            assert json.dumps(view(scene))
            assert scene.saved.store.writes == [], stack
            runs.drop_tasks_but(scene.tasks)
            is_busy, request = runs.is_busy(), Slice()
            while runs.is_busy():
                response = runs.advance(request)
                assert "writes" not in response, stack
                request = Slice(response.get("resumes"), storage if "resumes" in response else None)
