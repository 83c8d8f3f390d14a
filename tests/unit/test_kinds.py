"""Each row of the table of kinds has all that it needs."""

from mastermind.game.rules import Level
from mastermind.records.kinds import ARCHIVED, COUNTED, DEDUCED, REPEATS, SCORED, Kind
from mastermind.text import CATALOG
from tests.support.tab import Tab


def test_each_kind_has_its_texts():
    for kind in Kind:
        needs = {
            "title": True,
            "caption": kind is not Kind.PLAIN,
            "note": not (kind.has(SCORED) or kind.has(DEDUCED)),
            "instruction": not kind.has(COUNTED) and kind is not Kind.LESSON,
            "again": kind.has(REPEATS),
        }
        keys = {f"kind.{kind.value}.{name}" for name, is_needed in needs.items() if is_needed}
        assert keys - CATALOG.keys() == set()


def test_each_kind_that_counts_is_kept():
    assert all(kind.has(ARCHIVED) for kind in Kind if kind.has(COUNTED))


def test_each_kind_can_begin():
    # These two begin from a link and from a finished round, which their own tests cover.
    for kind in set(Kind) - {Kind.CHALLENGE, Kind.PRACTICE}:
        assert Tab().start(Level.EASY.value, kind=kind.value).id.startswith(kind.value)
