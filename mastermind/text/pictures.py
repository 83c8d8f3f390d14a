"""Pegs and feedback that stand in a sentence.

A picture travels in the text as a token, so that a translation needs only a blank for it. A screen
draws the tokens. For a terminal or a screen reader, `in_words` spells them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mastermind.text import color_name, listing, say

# A token is framed by two of Unicode's private-use characters, which occur in no translation.
_TOKEN = re.compile("\ue000([a-z]+)([0-9]*)\ue001")


class Picture(NamedTuple):
    """`kind` tells which function below made it, and so what its `numbers` mean."""

    kind: str
    numbers: tuple[int, ...]

    @property
    def token(self) -> str:
        return f"\ue000{self.kind}{''.join(map(str, self.numbers))}\ue001"

    @property
    def words(self) -> str:
        if self.kind == "feedback":
            return _feedback_words(*self.numbers)
        if self.kind == "code":
            return "".join(map(str, self.numbers))
        if self.kind == "holes":
            placed = ((hole, color) for hole, color in enumerate(self.numbers, 1) if color)
            return listing(say("claim.place", color=color_name(c), hole=hole) for hole, c in placed)
        return listing(_color_words(*counted) for counted in Counter(self.numbers).items())


def pegs(*colors: int) -> str:
    """Some pegs side by side. The picture says nothing about their holes."""
    return Picture("pegs", colors).token


def holes(colors: Iterable[int]) -> str:
    """Pegs in their holes: a color for each hole, or 0 for a hole that stays empty."""
    return Picture("holes", tuple(colors)).token


def crossed_out(color: int) -> str:
    """A peg that the sentence rules out."""
    return Picture("out", (color,)).token


def code(colors: Iterable[int]) -> str:
    return Picture("code", tuple(colors)).token


def feedback(dark: int, light: int) -> str:
    return Picture("feedback", (dark, light)).token


def pieces(text: str) -> Iterator[str | Picture]:
    """The text between the pictures, and the pictures, in order."""
    end = 0
    for token in _TOKEN.finditer(text):
        yield text[end : token.start()]
        yield Picture(token[1], tuple(map(int, token[2])))
        end = token.end()
    yield text[end:]


def in_words(text: str) -> str:
    """Replaces each picture by its name, with a capital if it begins a sentence."""
    spelt = ""
    for piece in pieces(text):
        if isinstance(piece, str):
            spelt += piece
        elif not spelt or spelt.endswith(". "):
            spelt += piece.words[:1].upper() + piece.words[1:]
        else:
            spelt += piece.words
    return spelt


def _color_words(color: int, times: int) -> str:
    name = color_name(color)
    return name if times == 1 else say("claim.times", color=name, times=times)


def _feedback_words(dark: int, light: int) -> str:
    counts = {"feedback.dark": dark, "feedback.light": light}
    named = [say(key, count=count) for key, count in counts.items() if count]
    return listing(named) if named else say("feedback.none")
