"""Simulated players who heed each earlier row with some chance, and the skill that they show."""

import random

from mastermind.coach.codes import members, space_of
from mastermind.coach.review import review_turn
from mastermind.coach.search import finish
from mastermind.game.round import Round
from mastermind.game.rounding import average
from mastermind.records.progress.trend import GROUP, trend_of


def heeding_round(level, care, chance):
    space = space_of(level)
    round = Round(level, chance.choice(space.codes))
    while round.status == "playing":
        heeded = tuple(row for row in round.rows if chance.random() < care)
        round = round.play(space.codes[chance.choice(list(members(space.possible(heeded))))])
    return round


def skills(level, care, count):
    chance = random.Random(f"{level.value} {care}")
    played = (heeding_round(level, care, chance) for _ in range(count))
    return [
        average([finish(review_turn(round, at + 1)).skill for at in range(len(round.guesses))])
        for round in played
    ]


def told(verdict, before, now, histories=1000):
    """In how many of 100 histories, drawn from these skills, the trend is this verdict."""
    chance = random.Random(0)
    trends = (
        trend_of(chance.choices(before, k=GROUP), chance.choices(now, k=GROUP))
        for _ in range(histories)
    )
    return 100 * sum(trend == verdict for trend in trends) / histories
