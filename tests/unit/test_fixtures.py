"""What a release has stored or exported must open in every later one. Never edit a fixture."""

import json
from pathlib import Path

import pytest

from tests.support import oracle, riddles
from tests.support.tab import Tab

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
FORMAT_3 = FORMAT_1.with_name("format-3")


def assert_history_is_whole(tab):
    assert [tab.stat(name) for name in ("played", "won", "streak")] == [4, 2, 1]
    assert "damaged" not in tab.statistics().text
    kept = json.loads((FORMAT_1 / "export.json").read_bytes())["rounds"]
    for old, new in zip(kept, json.loads(tab.export())["rounds"], strict=True):
        assert old.items() <= new.items()
    assert Tab(tab.storage).view["best"] == 380


def test_storage_of_format_1_opens():
    tab = Tab(json.loads((FORMAT_1 / "storage.json").read_bytes()))
    assert (tab.level, len(tab.guesses), tab.row) == ("medium", 2, "7100")
    assert tab.marks[2] == "out"
    assert_history_is_whole(tab)


def test_an_export_of_format_1_imports():
    tab = Tab()
    tab.import_((FORMAT_1 / "export.json").read_bytes())
    assert_history_is_whole(tab)


def test_links_of_each_format_open_their_rounds():
    for folder in (FORMAT_1, FORMAT_2, FORMAT_3):
        for link, known in json.loads((folder / "links.json").read_bytes()).items():
            tab = Tab()
            tab.send("follow", link=link)
            assert tab.secret == known["secret"]
            assert tab.id == known["round"] or not known["round"].startswith("daily")
            rival = tab.find("rival")
            assert (rival and rival["data-guesses"]) == known.get("guesses")


def test_storage_and_an_export_of_format_2_open():
    stored, imported = Tab(json.loads((FORMAT_2 / "storage.json").read_bytes())), Tab()
    imported.import_((FORMAT_2 / "export.json").read_bytes())
    for tab in (stored, imported):
        assert (tab.stat("played"), tab.stat("streak")) == (2, 1)
    assert (stored.row, stored.find("rival")["data-guesses"]) == ("5000", 2)
    assert stored.peg_marks[:2] == ["none", "out"]


def figures(tab):
    counts = [tab.stat(name) for name in ("played", "won", "streak")]
    return (*counts, tab.view["best"], tab.riddles_solved())


# As the release that wrote them counted: played, won, streak, best and riddles solved.
FIGURES = {
    FORMAT_1: (4, 2, 1, 380, [0, 0, 0]),
    FORMAT_2: (2, 2, 1, 660, [0, 0, 0]),
    FORMAT_3: (3, 2, 1, 660, [1, 0, 3]),
}


@pytest.mark.parametrize("folder", list(FIGURES), ids=lambda folder: folder.name)
def test_the_storage_and_export_of_each_format_keep_their_figures(folder):
    kept = json.loads((folder / "storage.json").read_bytes())
    stored, imported, moved = Tab(dict(kept)), Tab(), Tab()
    imported.import_((folder / "export.json").read_bytes())
    moved.import_(stored.export())
    for tab in (stored, Tab(stored.storage), imported, moved):
        assert figures(tab) == FIGURES[folder]
    assert all(stored.storage[key] == text for key, text in kept.items() if ":round:" in key)


def test_format_3_keeps_what_waits_and_a_friends_result():
    stored, imported = Tab(json.loads((FORMAT_3 / "storage.json").read_bytes())), Tab()
    assert (stored.level, stored.row, len(stored.paused())) == ("medium", "5000", 2)
    imported.import_((FORMAT_3 / "export.json").read_bytes())
    for tab in (stored, imported):
        tab.send("open", id="challenge-c1-medium-hsdfmkpmphgdmdprdm")
        assert tab.find("rival")["data-guesses"] == 2


def test_ones_own_link_of_format_2_shows_no_friend():
    tab = Tab(json.loads((FORMAT_2 / "storage.json").read_bytes()))
    assert tab.follow("c2-hard-rhkpdgqrjqdqdncqskcftrjbjchh").find("result")
    assert not tab.find("rival")


def left_by(folder, name):
    kept = json.loads((folder / f"{name}.json").read_bytes())
    storage, session = kept.get("localStorage", {}), kept["sessionStorage"]
    # The page hands the writes that were refused to the engine as if they were stored.
    for key, write in json.loads(session.get("mastermind:refused", "{}")).get("snapshot", []):
        storage[key] = write["value"]
    stored = {key: text for key, text in storage.items() if text is not None}
    return stored, session["mastermind:tab"]


LEFT = [
    (FORMAT_1, "refused-writes", ("hard", ["1234"], "1200")),
    (FORMAT_2, "waiting-events", ("hard", ["1278"], "5000")),
    (FORMAT_2, "waiting-on-a-round", ("easy", ["1234", "3456"], "0000")),
    (FORMAT_2, "tab-state", ("easy", ["1234"], "2500")),
    (FORMAT_2, "riddle-with-a-wrong-answer", ("easy", ["5543", "5446", "3412"], "0000")),
]


@pytest.mark.parametrize(("folder", "name", "board"), LEFT)
def test_a_tab_of_a_release_reloads_into_its_round(folder, name, board):
    storage, state = left_by(folder, name)
    tab = Tab(storage, state=state)
    if name.startswith("riddle"):
        tab.press("resume")
    for each in (tab, Tab(storage, state=tab.state), Tab(storage).leave().press("resume")):
        assert (each.level, each.guesses, each.row) == board
    counts = (1, 1, 0, 160) if name == "refused-writes" else (0, 0, 0, 0)
    assert figures(tab) == (*counts, [2 * name.startswith("riddle"), 0, 0])
    assert "mastermind:waiting" not in storage


@pytest.mark.parametrize(("folder", "name", "board"), LEFT[1:])
def test_what_format_2_left_outlasts_its_tab_and_is_played_once(folder, name, board):
    storage, state = left_by(folder, name)
    tab = Tab(storage).leave().press("resume")
    assert (tab.level, tab.guesses, tab.row) == board
    assert Tab(storage, state=state).leave().press("resume").guesses == tab.guesses


def test_marks_and_riddles_of_format_2_are_kept():
    assert Tab(left_by(FORMAT_2, "tab-state")[0]).marks[2] == "out"
    tab = Tab(left_by(FORMAT_2, "riddle-with-a-wrong-answer")[0]).press("resume")
    assert (tab.record["wrong"], len(tab.rows)) == (["1234"], 3)
    assert "Your answer is not the secret." in tab.text
    tab.win()
    assert "It took 2 tries." in tab.text
    assert tab.riddles_solved() == [3, 0, 0]


def test_damaged_events_are_not_replayed():
    storage, state = left_by(FORMAT_2, "waiting-events")
    storage = {key: text.replace('"color":5', '"color":6') for key, text in storage.items()}
    tab = Tab(storage, state=state.replace('"color":5', '"color":6'))
    assert (tab.name, tab.paused()) == ("menu", [])


def test_a_tabs_stack_of_format_3_reloads_into_its_walk():
    storage, state = left_by(FORMAT_3, "tab-stack")
    tab = Tab(storage, state=state).wait()
    assert (tab.find("step")["data-number"], tab.guesses) == (2, ["1111", "1111", "1123"])
    assert [tab.back().name for _ in range(4)] == ["review", "board", "statistics", "menu"]


def test_practice_whose_drill_was_kept_in_the_tab_opens_as_a_single_turn():
    storage, state = left_by(FORMAT_3, "drill")
    tab = Tab(storage, state=state)
    assert tab.row == "1200"
    tab.guess("1234")
    assert tab.wait().find("verdict")


def test_a_stored_drill_hints_lessons_and_the_ladder_open():
    stored, imported = Tab(json.loads((FORMAT_3 / "drill-and-hints.json").read_bytes())), Tab()
    imported.import_((FORMAT_3 / "drill-and-hints-export.json").read_bytes())
    for tab in (stored, imported):
        assert figures(tab) == (4, 4, 1, 640, [2, 1, 1])
        assert riddles.chosen(tab) == 4
        assert [riddles.riddles(tab).find(f"lesson-{n}")["data-done"] for n in (2, 3)] == [1, 0]
    assert "2 of" in stored.menu().find("resume").text
    assert riddles.crossed_out(riddles.begin(stored, "hard"))
    assert stored.record["hints"] == 1


def test_a_riddle_of_format_2_is_one_riddle_in_storage_in_an_export_and_by_its_link():
    file = (FORMAT_3 / "riddle-of-format-2-export.json").read_bytes()
    (entry,) = json.loads(file)["rounds"]
    rows = (
        f"{guess}{dark}{light}"
        for guess in entry["guesses"][:3]
        for dark, light in [oracle.feedback(entry["secret"], guess)]
    )
    link = "-".join(["r1-easy", *rows])
    copy = entry | {"ended": entry["ended"] + 1}
    old = {
        f"mastermind:exercise:riddle-easy{spare}": json.dumps({"v": 1, **play})
        for spare, play in (("", entry), ("~2", copy))
    }
    for tab, plays in ((Tab(), 1), (Tab(old), 2)):
        tab.import_(file)
        assert len(json.loads(tab.export())["rounds"]) == plays
        assert "riddle-easy" not in str(tab.storage)
        assert (tab.riddles_solved(), riddles.chosen(tab)) == ([3, 0, 0], 2)
        assert tab.follow(link).find("result")["data-status"] == "won"


def test_a_level_press_returns_to_a_running_riddle_of_format_2():
    tab = riddles.begin(Tab(left_by(FORMAT_3, "riddle-of-format-2")[0]))
    assert (tab.record["wrong"], riddles.crossed_out(tab)) == (
        ["1234", "5611"],
        ["note-1-1", "note-2-3"],
    )


def test_the_state_of_a_tab_of_format_1_is_no_longer_read():
    storage, state = left_by(FORMAT_1, "waiting-row")
    assert Tab(storage, state=state).name == "menu"
