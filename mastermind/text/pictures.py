"""Puts small pictures of pegs and feedback into sentences.

A picture is written into the text as a token, so a translation needs only an ordinary placeholder
for it. A screen draws the tokens as pictures. For a terminal or a screen reader, `in_words`
replaces them with words.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mastermind.text import color_name, listing, say

# A token is framed by two of Unicode's private-use characters, which occur in no translation.
_TOKEN = re.compile("\ue000([a-z]+)([0-9]*)\ue001")


class Picture(NamedTuple):
    """A picture in a sentence.

    `kind` is "pegs", "holes", "out", "code" or "feedback". `numbers` has the colors of the pegs or,
    for feedback, the dark and the light count.
    """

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
    """Returns the token for some pegs side by side, without saying which holes they are in.

    A 0 stands for a peg whose color is not known.
    """
    return Picture("pegs", colors).token


def holes(colors: Iterable[int]) -> str:
    """Returns the token for pegs in their holes, given each hole's color or 0 for an empty one."""
    return Picture("holes", tuple(colors)).token


def crossed_out(color: int) -> str:
    """Returns the token for a crossed-out peg, which shows that a color is ruled out."""
    return Picture("out", (color,)).token


def code(colors: Iterable[int]) -> str:
    return Picture("code", tuple(colors)).token


def feedback(dark: int, light: int) -> str:
    return Picture("feedback", (dark, light)).token


def pieces(text: str) -> Iterator[str | Picture]:
    """Splits a text into its plain strings and its pictures, and yields them in order."""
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
    if not color:
        return say("claim.unknown", count=times)
    name = color_name(color)
    return name if times == 1 else say("claim.times", color=name, times=times)


def _feedback_words(dark: int, light: int) -> str:
    counts = {"feedback.dark": dark, "feedback.light": light}
    named = [say(key, count=count) for key, count in counts.items() if count]
    return listing(named) if named else say("feedback.none")
