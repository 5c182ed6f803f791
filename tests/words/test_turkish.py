"""A Turkish suffix depends on the word before it, so none may follow a name or a number."""

import re

import pytest

from kingclub.refusal import Refusal
from kingclub.words import own_words, say
from tests.support.cup import Party
from tests.words.test_catalogues import catalogue

# A closing quote or bracket does not part a suffix from its word. Nor does the space before the
# particles "mi" and "de", which also change their vowel.
SUFFIXED = re.compile(r"""\{\w+\}["”)]?(['’]|[^\W\d]| (m[ıiuü](\b|[sdy][ıiuü])|[dt][ae]\b))""")
ENGLISH = re.compile(r"\b(the|and|you|your|is|of|with)\b", re.IGNORECASE)


def keys_with(pattern, tidied=str):
    messages = catalogue("tr", own_words).items()
    return [key for key, texts in messages if any(pattern.search(tidied(text)) for text in texts)]


def test_no_placeholder_takes_a_suffix():
    assert keys_with(SUFFIXED) == []


@pytest.mark.parametrize(
    "text", ["{name}’nin", "{name}'a", "{count}ü", "“{contract}”ı", "{name} de", "{name} misiniz?"]
)
def test_a_suffix_would_be_noticed(text):
    assert SUFFIXED.search(text)


def test_no_sentence_was_left_in_english():
    assert keys_with(ENGLISH, lambda text: re.sub(r"\{\w+\}", "", text)) == []


def test_a_card_is_named_as_at_a_turkish_table():
    names = [
        say("tr", "cards.name", rank=say("tr", f"cards.rank.{rank}"), suit=say("tr", suit))
        for rank, suit in (("K", "cards.of_suit.H"), ("2", "cards.of_suit.D"))
    ]
    assert names == ["kupa papazı", "karo ikilisi"]


@pytest.mark.parametrize(("known", "typed"), [("İpek", "ipek"), ("Işık", "IŞIK"), ("Ali", "ALİ")])
def test_the_cup_knows_a_name_in_either_case(known, typed):
    party = Party(players=0, start=False)
    party.send("add", name=known)
    with pytest.raises(Refusal, match=known):
        party.send("add", name=typed)
