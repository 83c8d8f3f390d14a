"""The guard against deep JSON tells brackets from the text in a string, as the parser does."""

import json

import pytest

from mastermind.records.fields import MAX_DEPTH, DataError, parse

SIGNS = ["•", '"', "\\", '\\"', "]"]


@pytest.mark.parametrize("sign", SIGNS)
def test_no_character_hides_depth(sign):
    with pytest.raises(DataError, match="nested more than"):
        parse(f'{{"a":{json.dumps(sign, ensure_ascii=False)},"b":' + "[" * 100_000)


@pytest.mark.parametrize("sign", SIGNS)
def test_no_character_adds_depth(sign):
    values = {"a": sign + "[" * (MAX_DEPTH + 1)}
    assert parse(json.dumps(values, ensure_ascii=False)).values == values
