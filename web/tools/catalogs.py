"""Checks the translations' PO files, and updates them to match the English texts."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import babel
from babel.messages import Catalog
from babel.messages.pofile import write_po

from mastermind.text import FORMATS_FILE, TRANSLATED, english_locale
from web.bundle.tools import LOCALES, BuildError
from web.bundle.translation.catalogs import faults_of, gap_of, read_catalog
from web.bundle.translation.locale_data import locale_line
from web.tools.checks import WARNING
from web.tools.extract import template


def check(paths: list[Path]) -> None:
    """Fails if an entry is broken. Missing or outdated entries only get a warning.

    They do no harm, because the game shows them in English.
    """
    faults = []
    for path in paths:
        catalog = read_catalog(path)
        if gaps := _gaps(catalog):
            counts = ", ".join(f"{count} {gap}" for gap, count in sorted(gaps.items()))
            print(f"{WARNING}{path.name} falls back to English: {counts}.")
        faults += [f"{path.name}: {fault}" for fault in _faults(catalog)]
    if english_locale() != _english_formats():
        faults.append(f"{FORMATS_FILE} is stale. `python build.py texts` updates it.")
    if faults:
        raise BuildError("\n".join(faults))


def _gaps(catalog: Catalog) -> Counter[str]:
    entries = [message for message in catalog if message.id]
    missing = TRANSLATED.keys() - {message.context for message in entries}
    return Counter(filter(None, map(gap_of, entries))) + Counter(missing=len(missing))


def _faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and not gap_of(message):
            for fault in faults_of(message, catalog):
                yield f"{message.context} {fault}"


def update(new_locales: list[str]) -> None:
    """Updates each PO file to match the English texts, and creates one for each new locale."""
    (LOCALES.parent / FORMATS_FILE).write_bytes(_english_formats())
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
        write_catalog(path, catalog)


def write_catalog(path: Path, catalog: Catalog) -> None:
    """Writes a PO file, leaving out the entries that the English texts don't have."""
    with path.open("wb") as file:
        write_po(file, catalog, width=100, no_location=True, ignore_obsolete=True)


def _sign(catalog: Catalog) -> None:
    """Replaces the sample names and addresses that Babel puts in a PO file's header."""
    catalog.project, catalog.version, catalog.msgid_bugs_address = "Mastermind", "", ""
    catalog.last_translator = catalog.language_team = "the Mastermind contributors"
    if "FIRST AUTHOR" in catalog.header_comment:
        catalog.header_comment = "# The words for peg, hole, guess, feedback and secret:"


def _follow(catalog: Catalog, english: Catalog) -> None:
    """Updates a catalog to match the English one, pairing the entries by their key.

    An entry whose English has changed keeps its translation, but is marked as fuzzy.
    """
    before = {message.context: message for message in catalog if message.id}
    catalog.update(english, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalog:
        old = before.get(message.context)
        if old and old.id != message.id and old.pluralizable == message.pluralizable:
            message.string = old.string
            message.flags.add("fuzzy")


def _english_formats() -> bytes:
    return locale_line(babel.Locale("en"))


if __name__ == "__main__":
    try:
        if sys.argv[1:2] == ["update"]:
            update(sys.argv[2:])
        else:
            check([*map(Path, sys.argv[1:])] or sorted(LOCALES.glob("*.po")))
    except BuildError as error:
        sys.exit(str(error))
