"""Reads, checks and compiles the PO files, which hold the translations."""

import gettext
import io
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

import babel
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from mastermind.text import TRANSLATED
from web.bundle.tools import BuildError
from web.bundle.translation.locale_data import locale_line

_NUMBERS_TRIED = 200


def compile_language(path: Path) -> bytes:
    """Compiles a PO file and its locale's formats into the data that `use_language` loads.

    An entry that is untranslated, out of date or broken is left out, so it is shown in English.
    """
    catalog, compiled = read_catalog(path), io.BytesIO()
    for message in catalog:
        if message.id and (gap_of(message) or any(faults_of(message, catalog))):
            message.flags.add("fuzzy")
    write_mo(compiled, catalog)
    return locale_line(babel.Locale.parse(catalog.locale)) + compiled.getvalue()


def gap_of(message: Message) -> str | None:
    """Returns why an entry does not translate the current English text, or None if it does."""
    if message.id != TRANSLATED.get(message.context or ""):
        return "stale"
    if not any(_forms(message)):
        return "untranslated"
    return "fuzzy" if message.fuzzy else None


def faults_of(message: Message, catalog: Catalog) -> Iterator[str]:
    """Yields the errors in a translated entry, such as wrong placeholders or plural forms."""
    forms, plural_forms = _forms(message), catalog.num_plurals
    if message.pluralizable and (len(forms) != plural_forms or not all(forms)):
        yield f"needs {plural_forms} plural forms"
    english = message.id if isinstance(message.id, str) else message.id[-1]
    wanted, optional = placeholders(english), {"count"} if message.pluralizable else set()
    singular = wanted if isinstance(message.id, str) else placeholders(message.id[0]) & wanted
    for form in filter(None, forms):
        try:
            is_right = singular - optional <= placeholders(form) <= wanted | optional
        except ValueError:
            is_right = False
        if not is_right:
            yield f"must have the placeholders {sorted(wanted)}: {form!r}"
    if message.pluralizable and "count" in wanted:
        for index in _forms_for_several_numbers(catalog.plural_expr):
            if index < len(forms) and "{count}" not in forms[index]:
                yield f"needs {{count}} in form {index}, which stands for several numbers"


@cache
def _forms_for_several_numbers(plural_rule: str) -> list[int]:
    """Returns the indexes of the plural forms that are used for more than one number.

    Such a form must include `{count}`. For example, Hindi's singular is used for 0 as well as 1, so
    it can't just say "one".
    """
    uses = Counter(map(gettext.c2py(plural_rule), range(_NUMBERS_TRIED)))
    return sorted(index for index, count in uses.items() if count > 1)


def _forms(message: Message) -> list[str]:
    text = message.string or ""
    return [text] if isinstance(text, str) else list(text)


def read_catalog(path: Path) -> Catalog:
    try:
        text = io.StringIO(path.read_text(encoding="utf-8-sig"))
        catalog = read_po(text, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from None
    if catalog.locale is None:
        raise BuildError(f"{path.name} needs a header such as 'Language: pt_BR'.")
    return catalog


def placeholders(text: str | tuple[str, ...] | list[str]) -> set[str]:
    """Returns the names of a text's placeholders. Raises `ValueError` for a stray brace.

    Formats and conversions are not allowed. One such as `{count:3}` is added to the name, so that
    the name will not match the English one.
    """
    parts = Formatter().parse(text if isinstance(text, str) else " ".join(text))
    return {f"{name}{spec}{how or ''}" for _, name, spec, how in parts if name is not None}
