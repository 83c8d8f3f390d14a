"""Looks up the texts that a player reads or hears, and formats numbers, dates and lists.

Every sentence has a key in the catalog, and is fetched with `say(key)`. The English catalog is in
`english/` and `terminal.py`. The translations in `locales/` are gettext catalogs, which use the key
as the message's context (`msgctxt`). See docs/languages.md.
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
    """How a language writes dates, numbers and lists. The build takes this data from Babel.

    `dates`, `days` and `months` each have twelve patterns, one for each month. `week_starts` has an
    entry for each weekday from Monday, with the regions whose week begins on that day. Monday's
    entry is empty, because Monday is the default.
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
    """Switches all texts and formats to a language, and returns its `Locale`.

    `compiled` is one line of JSON with the locale, followed by the translations in gettext's binary
    format. For English there is only the line of JSON.
    """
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
    """Returns the text with this key in the current language, with its placeholders filled in.

    If the text has plural forms, the value `count` chooses among them.
    """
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
    """Returns the text with this key with its placeholders left in, for the page to fill."""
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
    """Returns the day on which the week begins, where Monday is 0.

    The region in a language tag such as `en-GB` decides. Without one, the current language does.
    """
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
    """Joins the items as the current language does: "1", "1 and 2" or "1, 2, and 3"."""
    *others, text = map(str, items)
    for index, item in enumerate(reversed(others)):
        last = "2" if len(others) == 1 else "end"
        text = _locale.lists[last if with_and and index == 0 else "middle"].format(item, text)
    return text


def is_right_to_left() -> bool:
    return _locale.direction == "rtl"


def excerpt(value: object) -> str:
    """Returns a short, printable form of untrusted input, for quoting in an error message."""
    shown = repr(value)
    return shown if len(shown) <= _EXCERPT_LENGTH else f"{shown[:_EXCERPT_LENGTH]}…"
