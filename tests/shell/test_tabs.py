"""Another tab writes while this one waits for the lock."""

import json

from tests.support.histories import export_of, rounds
from tests.support.shell import ShellTab


def test_a_move_is_answered_afresh_if_another_tab_wrote_meanwhile():
    first = ShellTab().press("level-easy")
    second = ShellTab(first.storage).press("level-easy").press("give-up")
    second.holding_lock = [lambda: first.guess(first.secret)]
    assert second.press("confirm").find("result")[0]["data-status"] == "won"
    assert ShellTab(first.storage).totals() == (1, 1, 200)


def test_an_import_does_not_write_over_what_another_tab_wrote_meanwhile():
    tab, winner = ShellTab(), ShellTab().press("level-hard")
    winner.guess(winner.secret)
    easy = rounds(1)[0] | {"level": "easy", "secret": "1234", "guesses": ["1234"]}
    # The lock is first taken for the press, and then for the import's writes.
    tab.holding_lock = [lambda: None, lambda: tab.storage.update(winner.storage)]
    tab.import_(export_of([easy]))
    assert json.loads(tab.storage["mastermind:best"])["score"] == 700
    assert tab.totals() == (2, 2, 700)


def test_a_tab_that_missed_a_move_cannot_undo_it():
    first = ShellTab().press("level-easy")
    stale = ShellTab(first.storage).press("level-easy")
    stale.fill("6665" if first.secret != "6665" else "6664")
    first.miss()
    assert stale.check().guesses == first.guesses
    assert stale.toast


def test_a_tab_that_opens_during_an_import_does_not_say_that_it_was_cut_off():
    importing = ShellTab().press("stats").late().import_(export_of(rounds(600)))
    importing.answer_until(lambda: "mastermind:job" in importing.storage)
    other = ShellTab(importing.storage, loading=True)
    other.held_locks = ["mastermind:job"]
    assert other.loaded().toast == ""
    assert importing.on_time().toast == "Imported 600 rounds."
