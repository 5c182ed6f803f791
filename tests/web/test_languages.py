"""A browser gets its language, its country's words and numbers, and its own King first."""

import re

import pytest

from kingclub.king.moves import MalformedMove
from kingclub.king.rulebook import rule_set_names
from kingclub.records.notation import read_card
from kingclub.words import LANGUAGES, entry, say, topic
from kingclub.words.amounts import amount
from kingclub.words.languages import best_language


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        (["tr-TR", "en"], "tr"),
        (["pt-BR", "pt"], "pt"),
        (["pt"], "pt"),
        (["PT-pt", "pt"], "pt-PT"),
        (["pt-AO"], "pt-PT"),
        (["de", "tr-CY", "en"], "tr"),
        (["en-GB", "pt-PT"], "en"),
        (["", "*", "ja"], None),
    ],
)
def test_the_first_known_wish_is_granted(wanted, language):
    assert best_language(wanted) == language


def test_the_switch_offers_every_other_language_and_outranks_the_browser(visit):
    reader = visit(headers={"accept-language": "tr"})
    offered = re.findall(r'name="language" value="([\w-]+)"', reader.get("/").text)
    assert sorted([*offered, "tr"]) == sorted(LANGUAGES)
    for language in offered:
        page = reader.post("/language", data={"language": language, "back": "/daily"})
        assert f'<html lang="{language}">' in page.text


def test_each_country_writes_its_own_numbers():
    written = [amount(language, -12345) for language in ("en", "tr", "pt", "pt-PT")]
    assert written == ["−12,345", "−12.345", "−12.345", "−12\u00a0345"]


def test_portugal_s_words_lie_over_brazil_s():
    assert say("pt", "site.language_name") != say("pt-PT", "site.language_name")
    assert say("pt", "cards.suit.H") == say("pt-PT", "cards.suit.H") == "copas"


def test_no_english_form_shows_through_a_turkish_message():
    assert entry("en", "rules.move.bid").keys() == {"one", "other"}
    assert say("tr", "rules.move.bid", count=1) == "1 el"


@pytest.mark.parametrize(
    ("wishes", "played", "scored"),
    [
        ("en", "dos", "international"),
        ("ru", "dos", "russian"),
        ("tr-TR", "rifki", "rifki"),
        ("pt-BR", "brazilian", "brazilian"),
        ("pt-PT", "portuguese", "portuguese"),
    ],
)
def test_a_language_is_offered_its_own_king_first(visit, wishes, played, scored):
    reader = visit(headers={"accept-language": wishes})
    for path, picked in (("/new", played), ("/pad", scored)):
        radios = re.findall(r'name="rules" value="([\w-]+)"([^>]*)', reader.get(path).text)
        assert radios[0][0] == played
        assert [name for name, rest in radios if "checked" in rest] == [picked]
    assert re.findall(r'href="/rules/([\w-]+)"', reader.get("/rules").text)[0] == played
    with reader.at_table(reader.post("/play").url.path.rpartition("/")[2]) as line:
        assert line.view["rules"]["name"] == played


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_s_own_rule_sets_exist(language):
    assert set(topic(language, "site")["own_rules"]) <= set(rule_set_names())


def test_a_record_s_letters_keep_their_meaning():
    """Portugal's D is the queen and its C is copas, but records have always meant suits by them."""
    assert [read_card(text) for text in ("D5", "AC", "KD")] == ["5D", "AC", "KD"]
    for text in ("DC", "D♥", "RH", "VS", "PK"):
        with pytest.raises(MalformedMove):
            read_card(text)
