"""Reads and compiles the PO files."""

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
    """For `use_language`. An entry with a gap or a fault is left out, and so stays English."""
    catalog, compiled = read_catalog(path), io.BytesIO()
    for message in catalog:
        if message.id and (gap_of(message) or any(faults_of(message, catalog))):
            message.flags.add("fuzzy")
    write_mo(compiled, catalog)
    return locale_line(babel.Locale.parse(catalog.locale)) + compiled.getvalue()


def gap_of(message: Message) -> str | None:
    """Why the entry does not translate today's English, if it does not."""
    if message.id != TRANSLATED.get(message.context or ""):
        return "stale"
    if not any(_forms(message)):
        return "untranslated"
    return "fuzzy" if message.fuzzy else None


def faults_of(message: Message, catalog: Catalog) -> Iterator[str]:
    """What is broken in an entry that has no gap."""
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
    """Such a form can't spell its number out. Hindi's singular, for example, is also used for 0."""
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
    """With any conversion or format, which none may have. Raises `ValueError` for a stray brace."""
    parts = Formatter().parse(text if isinstance(text, str) else " ".join(text))
    return {f"{name}{spec}{how or ''}" for _, name, spec, how in parts if name is not None}
