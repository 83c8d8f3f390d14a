"""Reads a guess with its feedback, such as `1122=1,0`, for the commands `solve` and `explain`.

Many ways of writing a row are accepted, but text that could mean two things is refused.
"""

import re
import unicodedata
from collections.abc import Sequence

from mastermind.cli.codes import read_code
from mastermind.coach.solving import require_few
from mastermind.game.notation import plain, require_short
from mastermind.game.rules import Code, Feedback, Level
from mastermind.text import excerpt, say

# Matches a row as `play`, `riddle` and `review` print it, with the figures that `review` adds.
_PRINTED = re.compile(r"(\d{4})\s+(\w.*?)(?:\s+left [\d,]+\s+skill \S+\s+luck \d+)?")
# Printed puzzles number their rows, and put an arrow or a dash before the feedback.
_NUMBER = re.compile(r"^\d{1,2}[.:)]\s*")
_TYPED = re.compile(r"(.+?)(?:[-=]+>|[=:→⇒]|\s[-\u2013\u2014]\s)(.*)", re.DOTALL)
_INITIALS = re.compile(r"([A-Za-z]{4})\s+(\d.*)")

_BLACK_SIGNS, _WHITE_SIGNS = "⚫●⬤•⬛■◼◾▪★◆🖤🔴", "⚪○◯◦⬜□◻◽▫☆◇🤍"
_GAP = r"[\s,.;:=/\\|&+*~·。؛'\"()\[\]]"
_DASH = r"[-\u2010-\u2015\u2212]"
# Matches two counts, such as `1,2`, `1-2` or `1 - 2`. It does not match `1 -2`, where the dash
# reads as a minus sign.
_PAIR = re.compile(
    rf"[(\[]?(\d)\s*[{_BLACK_SIGNS}]?(?:{_GAP}*|(?<=\d){_DASH}|{_DASH}\s+)"
    rf"(\d)\s*[{_WHITE_SIGNS}]?[\s,.;:!?/|。؛'\")\]}}]*"
)
# Some people write one black and two white as `1+2-`.
_PLUS_MINUS = re.compile(rf"(\d)\+[\s,]*(\d){_DASH}")
_NOTHING = ("none", "nothing", "0", "-")
_WORDS = {
    **dict.fromkeys(["black", "blacks", "dark"], "b"),
    **dict.fromkeys(["white", "whites", "light"], "w"),
    **dict.fromkeys(["and", "peg", "pegs"], ""),
    **{"no": "0", "zero": "0", "one": "1", "two": "2", "three": "3", "four": "4"},
}


def read_rows(level: Level, texts: Sequence[str]) -> list[tuple[Code, Feedback]]:
    """Returns the guess and the feedback in each text. A `ValueError` says which row is wrong."""
    require_few(len(texts))
    rows = []
    for turn, written in enumerate(texts, 1):
        try:
            require_short(written)
            # NFKC turns full-width characters into ordinary ones. U+FE0F is dropped, since it only
            # asks for a symbol to be drawn as an emoji.
            text = unicodedata.normalize("NFKC", plain(written)).replace("\ufe0f", "").strip()
            found = _as_a_row(_NUMBER.sub("", text)) or _as_a_row(text)
            if not found:
                raise ValueError(say("cli.not_a_row"))
            rows.append((read_code(level, found[1]), _read_feedback(found[2].strip().lower())))
        except ValueError as error:
            raise ValueError(say("solve.bad_row", turn=turn, cause=error)) from None
    return rows


def _as_a_row(text: str) -> re.Match[str] | None:
    """Matches the text as a row. Group 1 of the match is the guess, and group 2 the feedback."""
    return _PRINTED.fullmatch(text) or _TYPED.fullmatch(text) or _INITIALS.fullmatch(text)


def _read_feedback(text: str) -> Feedback:
    if text in _NOTHING:
        return Feedback(0, 0)
    if found := _PAIR.fullmatch(text) or _PLUS_MINUS.fullmatch(text):
        return Feedback(int(found[1]), int(found[2]))
    if re.search(rf"(?<!\w){_DASH}\d", text):
        cause = "cli.feedback.negative"
    elif any(sign in text for sign in _BLACK_SIGNS + _WHITE_SIGNS):
        cause = "cli.feedback.signs"
    elif named := _read_named(text):
        return named
    else:
        cause = "cli.feedback.unknown"
    raise ValueError(say(cause, text=excerpt(text)))


def _read_named(text: str) -> Feedback | None:
    """Reads feedback that names its colors, such as "one black, two white", or returns None.

    The words are first shortened to letters and digits, which leaves three forms to read: `bww`,
    `1b2w` and `b1w2`.
    """
    letters = re.sub("[a-z]+", lambda word: _WORDS.get(word[0], word[0]), text)
    letters = re.sub(_GAP, "", letters)
    if letters == "0":  # The text was something like "no pegs".
        return Feedback(0, 0)
    if re.fullmatch("[bw]+", letters):
        return Feedback(letters.count("b"), letters.count("w"))
    if re.fullmatch(r"([bw]\d)+", letters):
        letters = letters[::-1]
    if re.fullmatch(r"\db(\dw)?|\dw(\db)?", letters):
        counts = dict(zip(letters[1::2], map(int, letters[::2]), strict=True))
        return Feedback(counts.get("b", 0), counts.get("w", 0))
    return None
