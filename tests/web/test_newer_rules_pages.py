"""The pages of the newer rule sets and of house rules say only what holds under those rules."""

import pytest

from kingclub.king.rulebook import load_rules
from kingclub.records.reading import read_record, read_record_file
from kingclub.web.rules_guide import guide_to
from kingclub.words import LANGUAGES, Phrase
from tests.support.club import end_game
from tests.support.games import EXAMPLES, newer_variants, random_game
from tests.support.house_rules import house, random_house_rules
from tests.web.test_rules_of_a_game import text_of


def sentences(rules, language="en"):
    parts = (part for part in guide_to(rules) if isinstance(part, list))
    return " ".join(Phrase.spoken(line, language) for part in parts for line in part)


def test_every_sentence_can_be_said_in_every_language():
    for rules in (*newer_variants(), *map(random_house_rules, range(33))):
        assert all("None" not in sentences(rules, language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            load_rules("rifki"),
            ["dealer’s right", "two of diamonds", "11 tricks", "one queen each", "çıktı"],
            ["left of the dealer", "no redeal", "first four"],
        ),
        (
            load_rules("rifki", {"redeals": "none", "king_at": "never", "early_trumps": False}),
            ["first four deals"],
            ["makes King", "one queen each", "automatic"],
        ),
        (load_rules("brazilian"), ["dealer leads", "scores 100, and the others 75"], ["nulos"]),
        (
            house("portuguese", prices={"trumps": 10}),
            ["scores 130, less 30", "scores 40, and the others 30", "pays the owner 10"],
            ["325"],
        ),
        (house("brazilian", contracts=["no-king"]), ["one deal"], ["auction", "selling", "order:"]),
        (house(players=3, deck=30), ["Three people", "30 cards, 10 each", "sevens"], []),
    ],
)
def test_a_page_follows_the_options_and_prices(rules, said, unsaid):
    text = sentences(rules)
    assert [part for part in said if part not in text] == []
    assert [part for part in unsaid if part in text] == []


def test_a_game_under_house_rules_has_a_page_of_them(club, visit):
    rules = house(contracts=["no-king", "take-boys", "no-king"], prices={"king": 50})
    game_id = end_game(club.database, random_game(rules, 1), {})
    page = visit().get(f"/games/{game_id}/rules")
    text = text_of(page)
    assert "Their base: Russian." in text and "The King: priced at 50 instead of 16." in text
    assert "add up to −84" in text and "stay out of the millionaires’ books" in text
    assert "<li>No King</li><li>Take boys</li><li>No King</li>" in page.text
    assert "Everything" not in text and text.count("Play these rules") == 1


def test_a_record_under_house_rules_is_uploaded_and_downloaded(club, visit):
    reader, file = visit(), EXAMPLES / "more" / "house-three.json"
    assert "Как у бабушки" in text_of(reader.post("/replay", files={"record": file.read_bytes()}))
    game = read_record_file(file).game
    downloaded = reader.get(f"/games/{end_game(club.database, game, {})}/record")
    assert read_record(downloaded.content).game == game
