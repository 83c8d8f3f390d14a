"""Turns Babel's formats for dates, numbers and lists into patterns that the engine fills in."""

import datetime
import json
from functools import cache

import babel
from babel.core import get_global
from babel.dates import DateTimeFormat, get_day_names, parse_pattern
from babel.localedata import locale_identifiers
from babel.numbers import get_decimal_symbol, get_group_symbol

from mastermind.text import Locale

_WIDEST_WEEKDAY = 3  # This many letters fit in a column of the calendar.
# These languages write 1000 with no separator. CLDR records that as minimumGroupingDigits, but
# Babel leaves it out.
_NO_GROUP_IN_FOUR_DIGITS = "be", "bg", "es", "et", "hu", "it", "lv", "pl", "sl", "sq"


def locale_line(locale: babel.Locale) -> bytes:
    short, narrow = (get_day_names(width, "stand-alone", locale) for width in ("short", "narrow"))
    weekdays = short if max(map(len, short.values())) <= _WIDEST_WEEKDAY else narrow
    name = locale.get_display_name(locale) or str(locale)
    # The first day of the week depends on the country. For a locale with no country, use the
    # language's likeliest one.
    likely = get_global("likely_subtags")[locale.language]
    first_weekday = (locale if locale.territory else babel.Locale.parse(likely)).first_week_day
    data = Locale(
        tag=str(locale).replace("_", "-"),
        name=name[0].upper() + name[1:],
        direction=locale.text_direction,
        dates=_by_month(locale, "yMMMd"),
        days=_by_month(locale, "MMMd"),
        months=_by_month(locale, "yMMMM"),
        first_weekday=first_weekday,
        week_starts=_week_starts(),
        weekdays=[weekdays[day] for day in range(7)],
        # Every language uses the digits 0 to 9 and their separators, to match the pegs.
        decimal=get_decimal_symbol(locale, numbering_system="latn"),
        group=get_group_symbol(locale, numbering_system="latn"),
        grouping=list(locale.decimal_formats[None].grouping),
        least_grouped=5 if locale.language in _NO_GROUP_IN_FOUR_DIGITS else 4,
        lists=dict(locale.list_patterns["standard"]),
    )
    return json.dumps(data._asdict(), ensure_ascii=False).encode() + b"\n"


@cache
def _week_starts() -> list[str]:
    starts: dict[str, int] = {}
    for name in sorted(locale_identifiers()):
        if (
            (region := name.rpartition("_")[2]).isupper()
            and len(region) == 2
            and region not in starts
        ):
            starts[region] = babel.Locale.parse(name).first_week_day
    return [
        " ".join(sorted(each for each in starts if starts[each] == day > 0)) for day in range(7)
    ]


def _by_month(locale: babel.Locale, skeleton: str) -> list[str]:
    pattern = parse_pattern(locale.datetime_skeletons[skeleton])
    return [
        str(pattern.format) % _Fields(datetime.date(2027, month, 1), locale)
        for month in range(1, 13)
    ]


class _Fields(DateTimeFormat):
    """Formats the month of a date, but leaves `{day}` and `{year}` as placeholders."""

    def __getitem__(self, name: str) -> str:
        return {"d": "{day}", "y": "{year}"}.get(name[0]) or super().__getitem__(name)
