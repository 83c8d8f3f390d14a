"""One tap never destroys something that took thought."""

import json

from tests.support import riddles
from tests.support.histories import export_of, rounds, storage_of
from tests.support.tab import Tab

RIDDLE = "r1-easy-634101-363111-452401"
NOTES = ["note-1-6", "note-2-3", "note-3-4"]


def reloaded(tab):
    return Tab(tab.storage, tab.date, state=tab.state)


def test_undo_brings_cleared_notes_back_until_the_notes_next_change():
    tab = Tab().follow(RIDDLE).press(*NOTES, "pencil", "color-5", "pencil")
    notes, marks = riddles.crossed_out(tab), tab.marks
    tab = reloaded(tab.press("clear-notes", "clear-notes").fill("12").leave().press("resume"))
    assert riddles.crossed_out(tab) == []
    tab.press("undo")
    assert (riddles.crossed_out(tab), tab.marks, tab.row) == (notes, marks, "1200")
    assert not tab.find("undo")
    assert not tab.press("clear-notes", "note-1-1", "note-1-1").find("undo")


def test_a_dismissed_riddle_keeps_its_notes_and_stays_dismissed():
    tab = Tab().follow(RIDDLE).press(*NOTES)
    tab.send("discard", id=tab.id)
    assert Tab(tab.storage).paused() == []
    assert riddles.crossed_out(tab.leave().follow(RIDDLE)) == NOTES
    assert tab.paused() == [tab.id]


def test_a_hint_counts_once_while_the_player_crosses_out_what_it_found():
    tab = Tab().follow(RIDDLE).press("hint")
    for note in NOTES:
        tab = Tab(tab.press(note).storage).press("resume", "hint")
    assert tab.record["hints"] == 1
    assert tab.press("note-4-1", "hint").record["hints"] == 2


def at_the_third_position_of_a_drill():
    openings = ["1123", "1124", "1125", "1134", "1135"]
    played = [
        each | {"level": "easy", "secret": "3632", "guesses": [opening, opening, "3632"]}
        for each, opening in zip(rounds(5), openings, strict=True)
    ]
    tab = Tab(storage_of(played)).press("stats").wait().press("drill")
    for _ in range(2):
        tab.guess(tab.guesses[0])
        tab.wait().press("next-position")
    return tab


def test_a_drill_waits_while_another_turn_is_practiced():
    tab = at_the_third_position_of_a_drill()
    position = tab.id
    tab.send("practice", id=rounds(5)[0]["id"], turn=3)
    assert tab.paused() == [tab.id, position]
    tab.send("open", id=position)
    assert "3 of 5" in tab.text


def test_the_statistics_continue_a_drill_even_if_it_was_dismissed():
    tab = at_the_third_position_of_a_drill()
    tab.send("discard", id=tab.id)
    assert tab.paused() == []
    assert "Continue" in tab.leave().press("stats").wait().find("drill").text
    assert "3 of 5" in tab.press("drill").text


def test_a_daily_that_a_friend_sent_outlasts_midnight_as_a_late_one():
    friend = Tab().start(kind="daily")
    friend.win()
    tab = Tab(Tab().follow(friend.link).storage, date="2027-03-15").press("resume")
    assert tab.find("rival")
    tab.win()
    assert tab.daily_streak() == 0


def test_a_guess_that_waited_overnight_on_an_untouched_daily_is_played():
    tab = Tab().start(kind="daily")
    later = Tab(tab.storage, "2027-03-15", tab.state, premove=tab.premove(sent="1122"))
    assert (later.guesses, later.toast) == (["1122"], "")


def test_an_export_says_what_it_left_out_and_never_speaks_of_no_rounds():
    storage = storage_of(rounds(5))
    storage[min(storage)] = "{"
    tab = Tab(storage)
    tab.export()
    assert tab.toast.startswith("Exported 4 rounds. One saved round was left out, because")
    tab = riddles.play(Tab(), "0")
    tab.export()
    assert tab.toast == "Exported one riddle. Check that the file was saved."


class SmallStorage(Tab):
    QUOTA = 120_000

    def used(self):
        return sum(len(key + text) for key, text in self.storage.items())

    def commit_slice(self, writes):
        used = self.used()
        for write in writes:
            used += len(write["key"] + write["value"]) if write["value"] else 0
            if write["value"] and used > self.QUOTA:
                return "full"
            assert not super().commit_slice([write])
        return ""


def test_of_a_file_that_is_too_large_the_latest_rounds_are_imported():
    tab, played = SmallStorage(), rounds(1000)
    message = tab.import_(export_of(played[::-1]))
    kept = [each["id"] for each in json.loads(tab.export())["rounds"]]
    assert kept == [each["id"] for each in played[-len(kept) :]]
    assert f"Imported {len(kept)} rounds. The oldest {1000 - len(kept)} rounds" in message
    assert 45_000 < tab.QUOTA - tab.used() < 55_000


def test_after_a_lost_daily_the_menu_offers_a_level_that_can_save_the_streak():
    tab = Tab(date="2027-03-13").start("hard", kind="daily")
    tab.win()
    tab = Tab(tab.storage).press("play-daily").give_up().leave()
    assert tab.main_button["data-testid"] == "play-daily"
    tab.press("play-daily").win()
    assert (tab.level, tab.daily_streak()) == ("easy", 2)
