"""Made-up finished rounds, in the documented formats."""

import datetime
import functools
import json
import random

from mastermind.game.rules import Level
from mastermind.records.links.round_link import write_link
from tests.support import oracle
from tests.support.tab import Tab


def rounds(count, seed=0):
    games = [_game(f"{seed} {number}") for number in range(min(count, 30))]
    day = datetime.date(2026, 1, 1)
    return [
        {
            "id": f"plain-{seed:08x}{number:08x}",
            "date": (day + datetime.timedelta(number // 40)).isoformat(),
            "ended": 1_767_225_600_000 + number * 2_160_000,
            **games[number % len(games)],
        }
        for number in range(count)
    ]


@functools.cache
def _game(seed):
    chance = random.Random(seed)
    level = chance.choice(list(oracle.LEVELS))
    secret, guesses = sloppy_round(level, chance)
    return {"level": level, "secret": secret, "guesses": guesses}


def sloppy_round(level, chance, care=0.6):
    """`care` is how often the player guesses a code that is still possible."""
    left = codes = oracle.codes(level)
    secret, guesses = chance.choice(codes), []
    while secret not in guesses and len(guesses) < oracle.LEVELS[level][1]:
        guess = chance.choice(left if chance.random() < care else codes)
        left = [
            code for code in left if oracle.feedback(code, guess) == oracle.feedback(secret, guess)
        ]
        guesses.append(guess)
    return secret, guesses


def export_of(rounds):
    return json.dumps({"format": "mastermind-rounds", "version": 1, "rounds": rounds}).encode()


def storage_of(rounds):
    return {
        f"mastermind:round:{round['id']}": json.dumps(
            {"v": 1} | {name: value for name, value in round.items() if name != "id"},
            separators=(",", ":"),
        )
        for round in rounds
    }


def links(count):
    return [write_link(Level.EASY, (6, 5, 4, 3), str(number)) for number in range(count)]


def left_waiting(count, guesses=()):
    """The storage in which format 2 left this many challenges."""
    round = {"level": "easy", "date": "2027-03-14", "secret": "6543", "guesses": guesses}
    ids = [f"challenge-{link}" for link in links(count)]
    listing = json.dumps({"v": 1, "rounds": ids, "last_end": 0})
    return storage_of([round | {"id": id} for id in ids]) | {"mastermind:in-progress": listing}


def listed(count):
    """The same storage in today's format, as another tab could write it."""
    tab = Tab(left_waiting(count))
    return {key: text for key, text in tab.storage.items() if key != "mastermind:best"}
