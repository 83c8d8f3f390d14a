"""The English catalog, with one module for each topic.

An entry is a text, or a pair of its singular and its plural. A comment that begins with "Note:"
is copied into the PO files, for translators.
"""

from mastermind.text.english import (
    coach,
    data,
    game,
    manual,
    own_board,
    reasoning,
    riddles,
    statistics,
    walk,
)

TOPICS = game, data, statistics, coach, riddles, walk, reasoning, own_board, manual
CATALOG = {key: entry for topic in TOPICS for key, entry in topic.CATALOG.items()}
