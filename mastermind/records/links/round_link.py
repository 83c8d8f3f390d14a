"""Writes and reads the links that give a friend the same secret to play.

The part after `#` holds the level, the secret in a scrambled form, and usually the sender's result.
docs/formats.md gives the layout.
"""

import hashlib
import re
from typing import NamedTuple

from mastermind.game.rules import Code, Level, code_at, rank_of
from mastermind.records.fields import DataError
from mastermind.text import say

# The part after `#` is treated as a link to a round only if it begins with this pattern.
OURS = "c[0-9]+-"

# Links write hexadecimal with consonants. Digits could be mistaken for pegs, and vowels could spell
# a word by accident.
_HEX, _LETTERS = "0123456789abcdef", "bcdfghjklmnpqrst"
_SALT_BYTES, _RANK_BYTES, _TAG_BYTES, _CHECK_BYTES = 3, 2, 2, 4
_PUZZLE_BYTES = _SALT_BYTES + _RANK_BYTES + _CHECK_BYTES
_LENGTHS = {
    "1": _PUZZLE_BYTES,
    "2": _PUZZLE_BYTES + 1 + _CHECK_BYTES,
    "3": _PUZZLE_BYTES + 1 + _TAG_BYTES + _CHECK_BYTES,
}
_WON = 0x10
_LEVELS = "|".join(level.value for level in Level)
# The pattern allows text after the link, because chat apps append punctuation and parameters.
_LINK = re.compile(f"c([123])-({_LEVELS})-((?:[{_LETTERS}]{{2}})+)(?![a-z0-9])")
_NEWER = re.compile(f"c[4-9]-({_LEVELS})-")


class Rival(NamedTuple):
    """The result of the player who sent a link: whether they won, and their number of guesses."""

    has_won: bool
    guesses: int


class Link(NamedTuple):
    """The contents of a link to a round.

    `whole` is the link's full text. `puzzle` is the same link without the sender's result (format
    1), so it identifies the puzzle whoever sent it.
    """

    whole: str
    puzzle: str
    level: Level
    secret: Code
    rival: Rival | None


def write_link(level: Level, secret: Code, seed: str) -> str:
    """Returns a link to this secret, without a result.

    The secret is scrambled differently for each `seed`, so nobody can recognize a secret by its
    link.
    """
    salt = _salt(level, seed)
    body = salt + (rank_of(level, secret) ^ _mask(level, salt)).to_bytes(_RANK_BYTES, "big")
    return _spell(1, level, _sealed(level, body))


def with_result(puzzle: str, result: Rival, play: str) -> str:
    _, level_name, letters = puzzle.split("-")
    level, byte = Level(level_name), result.guesses + _WON * result.has_won
    tag = _hash("tag", level, play.encode())[:_TAG_BYTES]
    return _spell(3, level, _sealed(level, _bytes(letters) + bytes([byte]) + tag))


def may_come_from(link: Link, seed: str) -> bool:
    """Returns whether `write_link` may have made this link with this seed.

    Only the salt is compared, which is quick but can give a false match.
    """
    return link.puzzle.startswith(_spell(1, link.level, _salt(link.level, seed)))


def link_pattern(level: Level) -> str:
    """Returns a regular expression for the beginning of a link to a round of this level."""
    return f"c[{''.join(_LENGTHS)}]-{level.value}-"


def read_link(text: str) -> Link:
    found = _LINK.match(text.lower())
    if found and len(token := _bytes(found[3])) == _LENGTHS[found[1]]:
        level, puzzle = Level(found[2]), token[:_PUZZLE_BYTES]
        salt, masked = puzzle[:_SALT_BYTES], puzzle[_SALT_BYTES:-_CHECK_BYTES]
        rank = int.from_bytes(masked, "big") ^ _mask(level, salt)
        is_intact = all(each == _sealed(level, each[:-_CHECK_BYTES]) for each in (puzzle, token))
        rival = _rival(token[_PUZZLE_BYTES]) if token != puzzle else None
        is_possible = rival is None or rival.has_won <= rival.guesses <= level.guesses
        if is_intact and is_possible and rank < level.code_count:
            return Link(found[0], _spell(1, level, puzzle), level, code_at(level, rank), rival)
    raise DataError(say("link.newer" if _NEWER.match(text.lower()) else "link.damaged"))


def _rival(byte: int) -> Rival:
    return Rival(bool(byte & _WON), byte & ~_WON)


def _spell(version: int, level: Level, data: bytes) -> str:
    return f"c{version}-{level.value}-{data.hex().translate(str.maketrans(_HEX, _LETTERS))}"


def _bytes(letters: str) -> bytes:
    return bytes.fromhex(letters.translate(str.maketrans(_LETTERS, _HEX)))


def _salt(level: Level, seed: str) -> bytes:
    return _hash("salt", level, seed.encode())[:_SALT_BYTES]


def _mask(level: Level, salt: bytes) -> int:
    return int.from_bytes(_hash("mask", level, salt)[:_RANK_BYTES], "big")


def _sealed(level: Level, body: bytes) -> bytes:
    return body + _hash("check", level, body)[:_CHECK_BYTES]


def _hash(purpose: str, level: Level, data: bytes) -> bytes:
    return hashlib.sha256(f"mastermind:{purpose}:{level.value}:".encode() + data).digest()
