"""Checks the PO files, and brings them up to the English catalog."""

import sys
from collections.abc import Iterator
from pathlib import Path

import babel
from babel.messages import Catalog
from babel.messages.pofile import write_po

from mastermind.text import FORMATS_FILE, english_locale
from web.bundle.tools import LOCALES, BuildError
from web.bundle.translation.catalogs import faults_of, read_catalog
from web.bundle.translation.locale_data import locale_line
from web.tools.extract import template


def faults(path: Path) -> Iterator[str]:
    catalog = read_catalog(path)
    wanted, found = (
        {each.context: each for each in source if each.id} for source in (template(), catalog)
    )
    for key in [*wanted, *sorted(found.keys() - wanted.keys(), key=str)]:
        if key not in found:
            causes = ["is missing"]
        elif key not in wanted or found[key].id != wanted[key].id or found[key].fuzzy:
            causes = ["is stale"]
        else:
            causes = list(faults_of(found[key], catalog.num_plurals))
        yield from (f"{path.name}: {key} {cause}" for cause in causes)
    if catalog.obsolete:
        yield f"{path.name}: the entries marked #~ are stale"


def update(new_locales: list[str]) -> None:
    """Brings each catalog up to the English one, and begins one for each new locale."""
    Path(FORMATS_FILE).write_bytes(_english_formats())
    catalogs = {path: read_catalog(path) for path in LOCALES.glob("*.po")}
    for name in new_locales:
        path = LOCALES / f"{name.partition('_')[0]}.po"
        try:
            catalogs.setdefault(path, Catalog(babel.Locale.parse(name), fuzzy=False))
        except (ValueError, babel.UnknownLocaleError):
            raise BuildError(f"{name!r} is not a locale, such as nl or pt_BR.") from None
    for path, catalog in catalogs.items():
        _follow(catalog, template())
        _sign(catalog)
        with path.open("wb") as file:
            write_po(file, catalog, width=100, no_location=True, ignore_obsolete=True)


def _sign(catalog: Catalog) -> None:
    """In place of Babel's sample names and addresses."""
    catalog.project, catalog.version, catalog.msgid_bugs_address = "Mastermind", "", ""
    catalog.last_translator = catalog.language_team = "the Mastermind contributors"
    if "FIRST AUTHOR" in catalog.header_comment:
        catalog.header_comment = "# The words for peg, hole, guess, feedback and secret:"


def _follow(catalog: Catalog, english: Catalog) -> None:
    """By key: an entry whose English has changed keeps its translation, marked as fuzzy."""
    before = {message.context: message for message in catalog if message.id}
    catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        old = before.get(message.context)
        if old and old.id != message.id and old.pluralizable == message.pluralizable:
            message.string = old.string
            message.flags.add("fuzzy")


def _english_formats() -> bytes:
    return locale_line(babel.Locale("en"))


def check(paths: list[Path]) -> None:
    found = [fault for path in paths for fault in faults(path)]
    if english_locale() != _english_formats():
        found.append(f"{Path(FORMATS_FILE).name} is stale")
    if found:
        raise BuildError("\n".join([*found, "`python build.py texts` updates the catalogs."]))


if __name__ == "__main__":
    try:
        if sys.argv[1:2] == ["update"]:
            update(sys.argv[2:])
        else:
            check([*map(Path, sys.argv[1:])] or sorted(LOCALES.glob("*.po")))
    except BuildError as error:
        sys.exit(str(error))
