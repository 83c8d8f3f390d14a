"""Every sentence that a player reads or hears comes from the catalog, through `say`.

The English catalog is here. A translation is a gettext catalog, in which a key is a context.
"""

import datetime
import gettext
import io
import json
import pkgutil
import re
from collections.abc import Iterable
from typing import NamedTuple

from mastermind.text import english, terminal

TRANSLATED: dict[str, str | tuple[str, str]] = english.CATALOG
CATALOG = TRANSLATED | terminal.CATALOG
FORMATS_FILE = "formats.json"
_EXCERPT_LENGTH = 24


class Locale(NamedTuple):
    """What the build takes from Babel. `dates`, `days` and `months` have a pattern for each month.

    `week_starts` has the regions whose week begins on each day, from Monday, which has the rest.
    """

    tag: str
    name: str
    direction: str
    dates: list[str]
    days: list[str]
    months: list[str]
    first_weekday: int
    week_starts: list[str]
    weekdays: list[str]
    decimal: str
    group: str
    grouping: list[int]
    least_grouped: int
    lists: dict[str, str]


def use_language(compiled: bytes | memoryview) -> Locale:
    """A line of JSON with the locale, then the catalog as gettext compiles it. English has none."""
    global _locale, _translations
    locale, _, catalog = bytes(compiled).partition(b"\n")
    _locale = Locale(**json.loads(locale))
    _translations = (
        gettext.GNUTranslations(io.BytesIO(catalog)) if catalog else gettext.NullTranslations()
    )
    return _locale


def english_locale() -> bytes:
    return pkgutil.get_data(__name__, FORMATS_FILE) or b""


_translations: gettext.NullTranslations
_locale: Locale = use_language(english_locale())


def say(key: str, /, **values: object) -> str:
    """The catalog's entry, filled in. `count` picks its plural form."""
    entry, count = CATALOG[key], values.get("count")
    if isinstance(entry, str):
        template = _translations.pgettext(key, entry)
    else:
        assert isinstance(count, int)
        singular, plural = entry
        template = _translations.npgettext(key, singular, plural, count)
    shown = {name: number(value) if type(value) is int else value for name, value in values.items()}
    return template.format_map(shown)


def template(key: str) -> str:
    """The entry with its blanks, for the page to fill in."""
    return _translations.pgettext(key, str(CATALOG[key]))


def color_name(color: int) -> str:
    return say(f"color.{color}")


def date_name(date: datetime.date) -> str:
    return _locale.dates[date.month - 1].format(day=date.day, year=date.year)


def month_name(date: datetime.date) -> str:
    return _locale.months[date.month - 1].format(year=date.year)


def day_name(date: datetime.date) -> str:
    return _locale.days[date.month - 1].format(day=date.day)


def first_weekday(tag: str) -> int:
    """Monday is 0. By the region of a tag such as `en-GB`, else by the language."""
    if region := re.search(r"-([A-Z]{2})\b", tag):
        return next((day for day, each in enumerate(_locale.week_starts) if region[1] in each), 0)
    return _locale.first_weekday


def weekday_name(date: datetime.date) -> str:
    return _locale.weekdays[date.weekday()]


def number(value: float, decimals: int = 0) -> str:
    whole, _, fraction = f"{value:.{decimals}f}".partition(".")
    last, others = _locale.grouping
    if len(whole) >= _locale.least_grouped:
        whole = re.sub(rf"(?<=\d)(?=(\d{{{others}}})*\d{{{last}}}$)", _locale.group, whole)
    return whole + _locale.decimal + fraction if fraction else whole


def listing(items: Iterable[object], with_and: bool = True) -> str:
    """`1`, `1 and 2`, `1, 2, and 3`."""
    *others, text = map(str, items)
    for place, item in enumerate(reversed(others)):
        last = "2" if len(others) == 1 else "end"
        text = _locale.lists[last if with_and and place == 0 else "middle"].format(item, text)
    return text


def is_right_to_left() -> bool:
    return _locale.direction == "rtl"


def excerpt(value: object) -> str:
    """Foreign input, short and printable enough to quote in a message."""
    shown = repr(value)
    return shown if len(shown) <= _EXCERPT_LENGTH else f"{shown[:_EXCERPT_LENGTH]}…"
