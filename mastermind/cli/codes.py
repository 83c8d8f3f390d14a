"""Reads a code from the command line.

Besides what `parse_code` accepts, a code can be the initials of its colors, such as `RRBB`. That
needs the level, which decides what colors a letter can stand for.
"""

import re

from mastermind.game.notation import parse_code, plain, require_short
from mastermind.game.rules import HOLES, Code, IllegalMoveError, Level, legal_code
from mastermind.text import color_name, listing, say

_INITIALS = re.compile(rf"(?:[a-z][\s,]*){{{HOLES}}}")


def read_code(level: Level, text: str) -> Code:
    require_short(text)
    written = plain(text).strip().lower()
    is_one_name = written in map(color_name, range(1, Level.HARD.colors + 1))
    if _INITIALS.fullmatch(written) and not is_one_name:
        return tuple(_color_of(letter, level) for letter in re.findall("[a-z]", written))
    if "0" in written:
        raise ValueError(say("cli.zero"))
    code = parse_code(text)
    try:
        return legal_code(level, code)
    except IllegalMoveError as error:
        fitting = next(each for each in Level if each.colors >= max(code))
        raise IllegalMoveError(say("cli.other_level", cause=error, name=fitting.value)) from None


def _color_of(initial: str, level: Level) -> int:
    names = {color: color_name(color) for color in range(1, level.colors + 1)}
    alike = [color for color, name in names.items() if name.startswith(initial)]
    if not alike:
        raise ValueError(
            say("cli.no_initial", letter=initial.upper(), colors=listing(names.values()))
        )
    if len(alike) > 1:
        both = listing(names[color] for color in alike)
        raise ValueError(say("cli.two_initials", letter=initial.upper(), colors=both))
    return alike[0]
