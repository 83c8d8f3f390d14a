"""Draws a sentence that has small pictures of pegs and feedback among its words.

A screen reader gets the name of each picture instead.
"""

import re

from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import unseen
from mastermind.page.screens.parts.pegs import peg, pin
from mastermind.text.pictures import Picture, pieces

_PUNCTUATION = re.compile("[.,:;!?\u060c\u0964\u3001\u3002\uff0c]*")


def pictured(text: str) -> Node:
    first, *rest = pieces(text)
    parts: list[Node | str] = [str(first)]
    for picture, following in zip(rest[::2], map(str, rest[1::2]), strict=True):
        assert isinstance(picture, Picture)
        # Put any punctuation that follows a picture into the same element, so that a line cannot
        # break between the two.
        words = _PUNCTUATION.sub("", following, count=1)
        stop = following.removesuffix(words)
        parts += [node("span.picture", unseen(picture.words), _drawn(picture), stop or None), words]
    return node("span.pictured", *filter(None, parts))


def _drawn(picture: Picture) -> Node:
    numbers = picture.numbers
    if picture.kind == "feedback":
        dark, light = numbers
        drawn = [pin("dark")] * dark + [pin("light")] * light or [node("span", "0")]
    else:
        empty = node("span.unknown", "?") if picture.kind == "pegs" else node("span.socket")
        drawn = [peg(color) if color else empty for color in numbers]
    mark = "out" if picture.kind == "out" else None
    return node("span.inline", *drawn, data_kind=picture.kind, data_mark=mark, aria_hidden=True)
