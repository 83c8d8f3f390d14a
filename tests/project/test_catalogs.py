import ast
import datetime
import re

import pytest
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages.pofile import write_po
from babel.numbers import format_decimal

from mastermind.text import CATALOG, date_name, first_weekday, listing, number, say
from tests.support.pseudo_language import pseudo_catalog
from web.bundle.languages import languages, speaking
from web.bundle.tools import ROOT
from web.bundle.translation.catalogs import placeholders
from web.tools.catalogs import faults


def entry(catalog, key):
    return next(message for message in catalog if message.context == key)


SPOILS = {
    "ui.menu is missing": lambda catalog: catalog.delete("Menu", "ui.menu"),
    "ui.gone is stale": lambda catalog: catalog.add("Gone", "x", context="ui.gone"),
    "ui.menu is stale": lambda catalog: setattr(entry(catalog, "ui.menu"), "id", "Old menu"),
    "ui.menu is not translated": lambda catalog: setattr(entry(catalog, "ui.menu"), "string", ""),
    "ui.hole must have": lambda catalog: setattr(entry(catalog, "ui.hole"), "string", "{hole} {c}"),
    "board.left needs": lambda catalog: setattr(entry(catalog, "board.left"), "string", ["x", ""]),
}


@pytest.mark.parametrize("fault", list(SPOILS))
def test_the_check_names_a_catalogs_fault(tmp_path, fault):
    catalog = pseudo_catalog()
    SPOILS[fault](catalog)
    with (tmp_path / "xx.po").open("wb") as file:
        write_po(file, catalog)
    (found,) = faults(tmp_path / "xx.po")
    assert fault in found


def test_dates_numbers_and_lists_are_what_babel_would_write():
    for language in languages():
        locale, date = language.locale.tag.replace("-", "_"), datetime.date(2027, 3, 14)
        with speaking(language.compiled):
            assert date_name(date) == format_skeleton("yMMMd", date, locale=locale)
            assert number(1234567.5, 1) == format_decimal(1234567.5, locale=locale)
            for items in ("12", "1234"):
                assert listing(items) == format_list(list(items), locale=locale)


def test_plurals_and_the_first_weekday_follow_the_language():
    spoken = {language.code: language.compiled for language in languages()}
    with speaking(spoken["ru"]):
        forms = [re.sub(r"\d+", "", say("board.left", count=count)) for count in (1, 2, 5, 21)]
        assert (len(set(forms)), forms[0], first_weekday()) == (3, forms[3], 0)
    with speaking(spoken["ja"]):
        assert first_weekday() == 6


def test_python_says_only_keys_that_exist_with_the_values_that_they_need():
    checked = 0
    for path in (ROOT / "mastermind").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            is_say = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "say"
            if is_say and isinstance(call.args[0], ast.Constant):
                given = {keyword.arg for keyword in call.keywords}
                assert placeholders(CATALOG[call.args[0].value]) <= given or None in given, path
                checked += 1
    assert checked > 100
