"""The guard against deep JSON sees the same text as the parser, in every encoding."""

import json

import pytest

from mastermind.records.fields import MAX_DEPTH, DataError, parse

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
# In UTF-16 and UTF-32 these have the byte of a quote, a backslash, `[` and `]`.
SIGNS = ["•", "Ŝ", "ś", "ŝ"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("sign", SIGNS)
def test_no_character_hides_depth(encoding, sign):
    with pytest.raises(DataError, match="nested more than"):
        parse((f'{{"a":"{sign}","b":' + "[" * 100_000).encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("sign", SIGNS)
def test_no_character_adds_depth(encoding, sign):
    values = {"a": sign + "[" * (MAX_DEPTH + 1)}
    assert parse(json.dumps(values, ensure_ascii=False).encode(encoding)).values == values


def test_bytes_that_are_not_text_are_refused():
    with pytest.raises(DataError, match="text"):
        parse(b'{"a":"\xff"}')
