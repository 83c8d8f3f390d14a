"""The site's languages: English, and one for each file in `mastermind/text/locales/`."""

import contextlib
import sys
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mastermind.text import Locale, english_locale, use_language
from web.bundle.memo import remembered
from web.bundle.tools import BUNDLE, CACHE, LOCALES, pinned_wheel, provide


class Language(NamedTuple):
    """One of the site's languages. `compiled` is the data that `use_language` loads."""

    code: str
    locale: Locale
    compiled: bytes

    @property
    def folder(self) -> str:
        return "" if self.code == "en" else f"{self.code}/"

    @property
    def home(self) -> str:
        """Returns the relative path from this language's page to the site's root."""
        return "../" if self.folder else "./"


def languages() -> list[Language]:
    sources = [*(BUNDLE / "translation").glob("*.py"), *LOCALES.parent.rglob("*.py")]
    inputs = [BUNDLE / "requirements.txt", *sorted(sources)]
    compiled = {"en": english_locale()} | {
        path.stem: remembered([path, *inputs], partial(_compile, path))
        for path in sorted(LOCALES.glob("*.po"))
    }
    found = []
    for code, data in compiled.items():
        with speaking(data) as locale:
            found.append(Language(code, locale, data))
    return found


@contextlib.contextmanager
def speaking(compiled: bytes) -> Iterator[Locale]:
    try:
        yield use_language(compiled)
    finally:
        use_language(english_locale())


def _compile(path: Path) -> bytes:
    """Compiles a PO file with Babel, whose wheel must be unpacked for it to read its data files."""
    wheel, folder = pinned_wheel("babel"), CACHE / "babel"

    def unpack() -> None:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)

    if str(provide(folder, wheel.name.encode(), unpack)) not in sys.path:
        sys.path.insert(0, str(folder))
    from web.bundle.translation.catalogs import compile_language

    return compile_language(path)
