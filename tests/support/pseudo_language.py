"""A made-up language: longer than English, right to left, with no plain letter, and with markup."""

import re
import string

from babel.messages import Catalog

from web.tools.extract import template

MARKUP = "<i>"
_LETTERS = "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž"
_ACCENTED = str.maketrans(string.ascii_letters, _LETTERS * 2)


def pseudo_catalog():
    catalog = Catalog("he", fuzzy=False)
    for message in template():
        if message.id and message.pluralizable:
            forms = [_translated(message.id[-1])] * catalog.num_plurals
            catalog.add(message.id, forms, context=message.context)
        elif message.id:
            catalog.add(message.id, _translated(message.id), context=message.context)
    return catalog


def _translated(text):
    if not re.search("[a-z]", text):
        return text.translate(_ACCENTED)
    parts = re.split(r"(\{\w+\})", text)
    accented = "".join(
        part if part.startswith("{") else part.translate(_ACCENTED) for part in parts
    )
    return f"{accented}{' ééé' * (len(text) // 12)}{MARKUP if ' ' in text else ''}"
