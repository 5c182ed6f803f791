"""`pt` is Brazil's, and `pt-PT` lies over it, so a word left unchanged would show in Portugal."""

import re

import pytest

from kingclub.words import own_words, say
from tests.words.test_catalogues import catalogue

BRAZILIAN = re.compile(
    r"\b(celular(es)?|telas?|arquivos|salvar|senha|registros?|usuário|baixar|compartilhar|conexão"
    r"|carteador|você|est(á|ão|ou|amos) \w+[aei]ndo)\b",
    re.IGNORECASE,
)
EUROPEAN = re.compile(
    r"\b(telemóve(l|is)|ecrã|ficheiros?|registos?|utilizador|partilhar|dador"
    r"|est(á|ão) a \w+[aei]r)\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize(("language", "foreign"), [("pt", EUROPEAN), ("pt-PT", BRAZILIAN)])
def test_neither_country_is_given_the_others_words(language, foreign):
    messages = catalogue(language).items()
    assert [key for key, texts in messages if any(map(foreign.search, texts))] == []


def test_portugal_repeats_no_message_of_brazil():
    brazil, portugal = catalogue("pt"), catalogue("pt-PT", own_words)
    assert [key for key, texts in portugal.items() if texts == brazil[key]] == []


@pytest.mark.parametrize("language", ["pt", "pt-PT"])
def test_only_one_trick_is_singular(language):
    words = [say(language, "rules.count.tricks", count=count).split()[1] for count in (0, 1, 2)]
    assert words == ["vazas", "vaza", "vazas"]


@pytest.mark.parametrize(("language", "deal"), [("pt", "Mão 3"), ("pt-PT", "Jogo 3")])
def test_each_country_has_its_word_for_a_deal(language, deal):
    assert say(language, "coach.deal", number=3) == deal
