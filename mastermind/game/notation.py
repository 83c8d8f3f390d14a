"""Codes as people write them."""

import re

from mastermind.game.rules import COLORS, Code, MalformedCodeError, as_code
from mastermind.text import color_name, excerpt, say

_COLOR_BY_WORD = {word: color for color in COLORS for word in (str(color), color_name(color))}


def parse_code(text: str) -> Code:
    """Read `1122`, `1 1 2 2`, `1,1,2,2` or `red red blue blue`, in any letter case."""
    if not isinstance(text, str):
        raise MalformedCodeError(say("code.not_text", kind=type(text).__name__))
    words = re.findall(r"\d|[^\d\s,]+", text.lower())
    for word in words:
        if word not in _COLOR_BY_WORD:
            raise MalformedCodeError(say("code.not_a_color", peg=excerpt(word)))
    return as_code([_COLOR_BY_WORD[word] for word in words])


def format_code(code: Code) -> str:
    return "".join(map(str, code))


def spell_code(code: Code) -> str:
    return ", ".join(map(color_name, code))
