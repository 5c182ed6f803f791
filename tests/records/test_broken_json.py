import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kingclub.club.floppy.document import read_floppy
from kingclub.records.document import parse_json
from kingclub.records.reading import read_record
from kingclub.refusal import Refusal


def latin_words(refusal):
    return set(re.findall("[A-Za-z]+", refusal.reason.spoken("ru"))) - {"JSON"}


@pytest.mark.parametrize("read", [read_record, read_floppy])
@pytest.mark.parametrize(
    ("text", "column", "english", "russian"),
    [
        ('{"a": oops}', 7, "a value is expected", "нужно значение"),
        ('{"a": 1 "b": 2}', 9, "a comma", "нужна запятая"),
        ('{"a" 1}', 6, "a colon", "нужно двоеточие"),
        ('{"a": 1, b: 2}', 10, "a key in double quotes", "нужен ключ"),
        ('{"a": "b}', 7, "never closed", "не закрыты"),
        (r'{"a": "C:\king"}', 10, "a backslash", "косую черту"),
        (r'{"a": "C:\users"}', 11, "a backslash", "косую черту"),
        ('{"a": 1} {}', 10, "more text follows", "текст продолжается"),
        ('{"a": [1, 2 ', 13, "the file ends", "файл кончается"),
    ],
)
def test_each_fault_is_explained_in_the_reader_s_language(read, text, column, english, russian):
    with pytest.raises(Refusal) as caught:
        read(text.encode())
    assert f"column {column}:" in str(caught.value)
    assert english in str(caught.value)
    assert russian in caught.value.reason.spoken("ru")
    assert not latin_words(caught.value)


@given(st.text('{}[]":,\\u1 \n', min_size=1, max_size=12))
def test_no_broken_json_gets_english_in_russian(text):
    with pytest.raises(Refusal) as caught:
        parse_json(f"{text} x".encode())
    assert not latin_words(caught.value)
