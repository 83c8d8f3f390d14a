"""The trend finds a real change, and seldom reports one that is only chance."""

import functools

import pytest

from mastermind import Level
from mastermind.records.progress.trend import trend_of
from tests.support import players

skills = functools.cache(lambda level, care: players.skills(level, care, 100))


def test_a_player_who_learns_to_heed_the_rows_is_told_so():
    careless, careful = skills(Level.EASY, 0.7), skills(Level.EASY, 0.95)
    assert players.told("up", careless, careful) >= 90
    assert players.told("down", careful, careless) >= 90


@pytest.mark.parametrize("care", [0.7, 0.85, 0.95, 1])
def test_a_player_who_never_changes_is_steady(care):
    assert players.told("steady", skills(Level.EASY, care), skills(Level.EASY, care)) >= 90


def test_moving_from_easy_to_hard_is_no_change():
    assert players.told("steady", skills(Level.EASY, 0.85), skills(Level.HARD, 0.85)) >= 85


def test_a_difference_that_would_be_rounded_away_is_no_change():
    assert trend_of([100] * 20, [100] * 20) == "steady"
    assert trend_of([99] * 10 + [100] * 10, [100] * 20) == "steady"
