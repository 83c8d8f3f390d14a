"""A list of codes that could be the secret. A long list is shown one page at a time."""

from itertools import islice

from mastermind.coach.codes import CodeSet, members, space_of
from mastermind.game.notation import format_code, spell_code
from mastermind.game.rules import Code, Level
from mastermind.page.protocol.events import Event
from mastermind.page.protocol.nodes import Node, node
from mastermind.page.screens.parts.controls import button, unseen
from mastermind.page.screens.parts.pegs import pegs
from mastermind.text import say

_CODES_TO_A_PAGE = 50


def possible_codes(level: Level, codes: CodeSet, pages: int, show_more: Event) -> Node:
    """Lists the first `pages` pages of codes. If more remain, a button sends `show_more`."""
    count = min(max(pages, 1) * _CODES_TO_A_PAGE, codes.bit_count())
    items = (_item(space_of(level).codes[rank]) for rank in islice(members(codes), count))
    more = button(say("review.more"), show_more) if count < codes.bit_count() else None
    return node("div", node("ul.codes", *items), more)


def _item(code: Code) -> Node:
    spelled = unseen(spell_code(code))
    return node("li", pegs(code), spelled, hook="possible-code", data_code=format_code(code))
