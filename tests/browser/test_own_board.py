"""Crack my code and the solver, by touch and by keys alone."""

from playwright.sync_api import expect

from tests.support import oracle


def test_the_coach_cracks_a_code_by_keys_and_the_solver_keeps_its_rows_over_a_reload(player):
    player["more-games"].click()
    player["crack"].click()
    player["level-easy"].click()
    while not player["cracked"].count():
        rows = player["row"].count()
        feedback = oracle.feedback("3632", player["asked"].get_attribute("data-guess"))
        player.pause()
        player.press(*map(str, feedback), "Enter")
        expect(player["row"]).to_have_count(rows + 1)
    assert player.rows()[-1] == ("3632", 4, 0)

    player.follow("solver")
    player.start().press(*"1122", "Enter")
    expect(player["asked"]).to_have_attribute("data-guess", "1122")
    player["dark-3"].click()
    expect(player["light-1"]).to_be_disabled()
    player["dark-1"].click()
    player.double_tap("answer", touch=False)
    player.expect_value("codes-left", 256)
    player.tap("13")
    player.reload().expect_holes("1300")
    assert player.rows() == [("1122", 1, 0)]
