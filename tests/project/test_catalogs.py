import ast
import contextlib
import datetime
import re

import pytest
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_decimal

from mastermind.text import CATALOG, date_name, first_weekday, listing, number, say
from tests.support.pseudo_language import pseudo_catalog
from web.bundle.languages import languages, speaking
from web.bundle.tools import ROOT, BuildError
from web.bundle.translation.catalogs import compile_language, placeholders
from web.tools import catalogs


def entry(catalog, key):
    return next(message for message in catalog if message.context == key)


def change(key, **fields):
    return lambda catalog: vars(entry(catalog, key)).update(fields)


def spoiled(folder, *spoils):
    catalog = pseudo_catalog()
    for spoil in spoils:
        spoil(catalog)
    catalogs.write_catalog(folder / "xx.po", catalog)
    return folder / "xx.po"


def said(path, key):
    with speaking(compile_language(path)):
        return say(key, count=2)


@pytest.mark.parametrize(
    ("gap", "key", "spoil"),
    [
        ("missing", "menu", lambda catalog: catalog.delete("Menu", "menu")),
        ("untranslated", "menu", change("menu", string="")),
        ("untranslated", "board.left", change("board.left", string=["", ""])),
        ("fuzzy", "menu", change("menu", string="{old}", flags={"fuzzy"})),
        ("stale", "menu", change("menu", id="Old menu")),
        # gettext finds a plural by its singular alone.
        ("stale", "board.left", change("board.left", id=(CATALOG["board.left"][0], "{count} old"))),
    ],
)
def test_a_gap_is_counted_and_shown_in_english(tmp_path, capsys, gap, key, spoil):
    assert said(spoiled(tmp_path), key) != say(key, count=2)
    path = spoiled(tmp_path, spoil)
    catalogs.check([path])
    assert capsys.readouterr().out == f"Warning: xx.po falls back to English: 1 {gap}.\n"
    assert said(path, key) == say(key, count=2)


@pytest.mark.parametrize(
    ("fault", "spoil"),
    [
        ("menu must have the placeholders", change("menu", string="{colour}")),
        ("menu must have the placeholders", change("menu", string="{")),
        ("board.left needs 3 plural forms", change("board.left", string=["{count}", ""])),
    ],
)
def test_a_broken_entry_fails_the_check(tmp_path, fault, spoil):
    with pytest.raises(BuildError, match=f"xx.po: {fault}"):
        catalogs.check([spoiled(tmp_path, spoil)])


def test_an_unreadable_catalog_fails_the_check(tmp_path):
    (tmp_path / "xx.po").write_text("not a catalog")
    with pytest.raises(BuildError, match=r"xx\.po cannot be read"):
        catalogs.check([tmp_path / "xx.po"])


def test_updating_drops_what_is_gone_and_keeps_what_has_changed(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(catalogs, "LOCALES", tmp_path)
    path = spoiled(
        tmp_path,
        lambda catalog: catalog.add("Gone", "x", context="no_more"),
        change("menu", id="Old menu", string="Kept"),
    )
    catalogs.check([path])
    catalogs.update([])
    catalogs.check([path])
    assert re.findall("English: (.*)", capsys.readouterr().out) == ["2 stale.", "1 fuzzy."]
    assert (b"no_more" in path.read_bytes(), b"Kept" in path.read_bytes()) == (False, True)


def test_dates_numbers_and_lists_are_what_babel_would_write():
    for language in languages():
        locale, date = language.locale.tag.replace("-", "_"), datetime.date(2027, 3, 14)
        with speaking(language.compiled):
            assert date_name(date) == format_skeleton("yMMMd", date, locale=locale)
            assert number(1234567.5, 1) == format_decimal(1234567.5, locale=locale)
            for items in ("12", "1234"):
                assert listing(items) == format_list(list(items), locale=locale)


def test_spanish_groups_only_numbers_of_five_digits():
    (spanish,) = (language for language in languages() if language.code == "es")
    with speaking(spanish.compiled):
        assert (number(1296), number(12960)) == ("1296", "12.960")
    assert number(1296) == "1,296"


def test_plurals_and_the_first_weekday_follow_the_language():
    spoken = {language.code: language.compiled for language in languages()}
    with speaking(spoken["ru"]):
        forms = [re.sub(r"\d+", "", say("board.left", count=count)) for count in (1, 2, 5, 21)]
        assert (len(set(forms)), forms[0], first_weekday("")) == (3, forms[3], 0)
    with speaking(spoken["ja"]):
        assert first_weekday("") == 6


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


def test_a_plural_form_that_stands_for_several_numbers_must_keep_its_count(tmp_path):
    """Hindi's singular is also used for 0, where "one guess" would be untrue."""
    for locale, is_refused in (("hi", True), ("de", False)):
        catalog = Catalog(locale, fuzzy=False)
        catalog.add(CATALOG["board.left"], ("one guess", "{count} guesses"), context="board.left")
        catalogs.write_catalog(tmp_path / "xx.po", catalog)
        refusal = pytest.raises(BuildError, match="in form 0, which stands for several numbers")
        with refusal if is_refused else contextlib.nullcontext():
            catalogs.check([tmp_path / "xx.po"])
