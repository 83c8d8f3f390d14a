"""Converts between codes and the text that people write, such as `1122` or `red red blue blue`."""

import re

from mastermind.game.rules import COLORS, Code, MalformedCodeError, as_code
from mastermind.text import color_name, excerpt, listing, say

_COLOR_BY_WORD = {word: color for color in COLORS for word in (str(color), color_name(color))}
# The Arabic, ideographic, small, full-width and half-width commas.
_COMMAS = "\u060c\u3001\ufe50\ufe51\uff0c\uff64"
# Direction marks, characters of no width and the byte order mark.
_INVISIBLE = (
    "\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff"
)
_LONGEST_TEXT = 1000
_PLAIN = str.maketrans(_COMMAS, "," * len(_COMMAS), _INVISIBLE)


def plain(text: str) -> str:
    """Returns the text with all digits and commas turned into ASCII, and no invisible marks."""
    return "".join(str(int(sign)) if sign.isdecimal() else sign for sign in text.translate(_PLAIN))


def require_short(text: str) -> None:
    """Refuses text that is far longer than any code, since parsing it could use much memory."""
    if len(text) > _LONGEST_TEXT:
        raise MalformedCodeError(say("code.too_long", limit=_LONGEST_TEXT))


def _unbracketed(text: str) -> str:
    """Strips the brackets and quotes from a code that a program printed, such as `[1, 1, 2, 2]`."""
    bare = text.strip()
    return re.sub("['\"]", "", bare[1:-1]) if bare[:1] + bare[-1:] in ("[]", "()") else text


def parse_code(text: str) -> Code:
    """Reads a code written as `1122`, `1 1 2 2`, `[1, 1, 2, 2]` or `red red blue blue`.

    Letter case is ignored. Raises `MalformedCodeError` if the text is not four colors.
    """
    if not isinstance(text, str):
        raise MalformedCodeError(say("code.not_text", kind=type(text).__name__))
    require_short(text)
    words = re.findall(r"\d|[^\d\s,]+", _unbracketed(plain(text)).lower())
    for word in words:
        if word not in _COLOR_BY_WORD:
            raise MalformedCodeError(say("code.not_a_color", peg=excerpt(word)))
    return as_code([_COLOR_BY_WORD[word] for word in words])


def format_code(code: Code) -> str:
    return "".join(map(str, code))


def spell_code(code: Code) -> str:
    return listing(map(color_name, code), with_and=False)
